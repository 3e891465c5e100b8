"""Results in plain words."""

from collections.abc import Iterable, Iterator, Sequence

from downhill.formats.bidi import isolated
from downhill.lab.results import Difference, Results, Tally
from downhill.lab.statistics import FEWEST_RACES, Estimate, beyond_noise, chance_of_share
from downhill.plugin.analyst import HEADLINE, Measure

_ENOUGH_CHANCES = 200
_HARDLY_EVER = 0.02
_DOMINANT = 0.95


def figure(measure: Measure, value: float) -> str:
    if measure.unit == "share":
        return f"{100 * value:.1f} %"
    return f"{value:.1f} s" if measure.unit == "seconds" else f"{value:.2f}"


def interval(measure: Measure, estimate: Estimate) -> str:
    return f"{figure(measure, estimate.low).rstrip(' %s')} to {figure(measure, estimate.high)}"


def change(difference: Difference) -> str:
    """Return a change with its 95 % interval. Shares change by percentage points."""
    value, _, high, _ = difference.change
    units = {"share": (100, 1, " pts"), "seconds": (1, 1, " s"), "count": (1, 2, "")}
    scale, places, unit = units[difference.measure.unit]
    text = f"{scale * value:+.{places}f} ± {scale * (high - value):.{places}f}{unit}"
    return text.replace("-", "−")


def full_name(measure: Measure) -> str:
    return measure.label if measure.group == HEADLINE else f"{measure.group}: {measure.label}"


def figures(tally: Tally, measures: Iterable[Measure]) -> list[tuple[str, str, str]]:
    """Return the name, value and interval of each measure that had anything to count."""
    found = ((m, tally.estimate(m.key)) for m in measures)
    return [(full_name(m), figure(m, it.value), interval(m, it)) for m, it in found if it]


def new_figures(results: Results, variant: int) -> list[tuple[str, str, str]]:
    """Return the figures of whatever the variant has and the first lacks, such as a new card."""
    old = {measure.key for measure in results.study.own_measures()}
    return figures(results.variants[variant], (m for m in results.measures if m.key not in old))


def row(difference: Difference) -> dict[str, str]:
    """Return a difference as a row of a table, by column."""
    measure, before = difference.measure, difference.before
    return {
        "figure": full_name(measure),
        "before": figure(measure, before),
        "after": figure(measure, before + difference.change.value),
        "change": change(difference),
        "verdict": "real" if difference.real else "noise",
    }


def worth_showing(differences: Sequence[Difference]) -> list[Difference]:
    headline = [each for each in differences if each.measure.group == HEADLINE]
    return headline + [each for each in differences if each.real and each not in headline]


def verdict(results: Results, variant: int, differences: Sequence[Difference]) -> str:
    races, real = results.paired_races(variant), sum(each.real for each in differences)
    if races < FEWEST_RACES:
        return f"{races} paired races are too few to tell a difference from noise."
    if not real:
        return (
            f"Every difference is only noise in {races:,} paired races. "
            "More races could still find a small one."
        )
    return (
        f"In {races:,} paired races, {real} of {len(differences)} figures "
        f"differ{'s' * (real == 1)} beyond noise. The other differences are only noise."
    )


def warnings(results: Results) -> list[str]:
    """Return what looks unfair or unused under the first ruleset, in sentences."""
    study, found = results.study, [*_unfair(results), *_lopsided(results)]
    for key, tally in results.tracks.items():
        track = study.tracks[key]
        where = f"{isolated(study.track_name(track))}: " * (len(study.tracks) > 1)
        found += [where + text for text in study.analyst.warnings(track, tally.counts)]
    return found


def fair_share(results: Results) -> float:
    """Return the share of races that each rider would win by luck. Some races have no winner."""
    riders, tally = len(results.study.riders), results.overall
    wins = sum(tally.sums(f"starts.{n + 1}")[0] for n in range(riders))
    return wins / max(tally.races, 1) / riders


def _unfair(results: Results) -> Iterator[str]:
    tally, fair = results.overall, fair_share(results)
    if len(results.study.riders) == 1:
        return
    tested = [each for each in results.measures if each.key.startswith(("athletes.", "starts."))]
    chances = [chance_of_share(*tally.sums(each.key), fair) for each in tested]
    for measure, real in zip(tested, beyond_noise(chances), strict=True):
        if real and (found := tally.estimate(measure.key)):
            yield (
                f"{measure.label} wins too {'often' if found.value > fair else 'seldom'}: "
                f"{figure(measure, found.value)}, where {figure(measure, fair)} would be fair. "
                "That is beyond noise."
            )


def _lopsided(results: Results) -> Iterator[str]:
    for measure in results.measures:
        used, chances = results.overall.sums(measure.key)
        if not measure.name or chances < _ENOUGH_CHANCES:
            continue
        share = figure(measure, used / chances)
        if not used:
            yield f"{measure.name} is never {measure.verb}."
        elif used < _HARDLY_EVER * chances:
            yield f"{measure.name} is hardly ever {measure.verb}: {share}."
        elif used > _DOMINANT * chances:
            yield f"{measure.name} is nearly always {measure.verb}: {share}."
