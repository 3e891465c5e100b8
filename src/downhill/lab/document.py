"""Results as the JSON of `downhill sim`."""

from downhill.formats.tunables import differences
from downhill.lab import findings
from downhill.lab.results import Results, Tally
from downhill.lab.statistics import Estimate
from downhill.lab.study import Study


def document(results: Results) -> dict[str, object]:
    study, compared = results.study, results.differences()
    return {
        "game": study.game,
        "edition": study.edition,
        "seed": study.seed,
        "rules": _rules(study, 0),
        "interrupted": results.played < study.total,
        "decisions": results.decisions,
        "cpu_seconds": results.cpu_seconds,
        **_figures(study, results.overall),
        "tracks": {key: _figures(study, tally) for key, tally in results.tracks.items()},
        "comparisons": [
            {
                "rules": _rules(study, variant),
                **_figures(study, results.variants[variant]),
                "verdict": findings.verdict(results, variant, found),
                "differences": {
                    each.measure.key: {**_estimate(each.change), "beyond_noise": each.real}
                    for each in found
                },
            }
            for variant, found in compared.items()
        ],
        "warnings": findings.warnings(results),
        "faults": list(results.faults.values()),
    }


def _rules(study: Study, variant: int) -> dict[str, object]:
    name, rules = study.variants[variant]
    changes = differences(study.plugin.standard_rules(study.edition), rules)
    return {"name": name, "changes": {key: new for key, (_, new) in changes.items()}}


def _figures(study: Study, tally: Tally) -> dict[str, object]:
    return {
        "races": tally.races,
        "mean_rounds": tally.values()["rounds"],
        "riders": [
            {"bot": bot, **tally.values(f"riders.{n}")} for n, bot in enumerate(study.riders, 1)
        ],
        "athletes": tally.values("athletes"),
        "starts": list(tally.values("starts").values()),
        "measures": {
            measure.key: _estimate(found) if (found := tally.estimate(measure.key)) else None
            for measure in tally.measures
        },
    }


def _estimate(estimate: Estimate) -> dict[str, float]:
    return {"value": estimate.value, "low": estimate.low, "high": estimate.high}
