"""The rules editor's Compare: a short run of house rules beside the standard, in words."""

from collections.abc import Sequence
from time import monotonic

from msgspec import Struct

from downhill.formats.house_rules import HouseRules
from downhill.lab import findings, pools
from downhill.lab.results import Difference, Results
from downhill.lab.study import BATCH, Study, Variant
from downhill.lab.track_report import RIDERS

MOST_RACES = 1000
"""Under each ruleset."""
MOST_SECONDS = 25
"""After this, the comparison is made from the races that have finished."""


class ComparedFigure(Struct):
    name: str
    before: str
    after: str
    change: str
    """With its 95 % interval."""
    whisker: tuple[float, float, float]
    """The interval's low end, the change and the high end, scaled to lie between -1 and 1."""
    real: bool
    leading: bool
    """Whether it is about the race as a whole, or beyond noise."""


class Comparison(Struct, kw_only=True):
    races: int
    riders: Sequence[str]
    track: str
    verdict: str
    figures: Sequence[ComparedFigure]
    new_figures: Sequence[tuple[str, str, str]]
    """The name, value and 95 % interval of each figure that only the house rules have."""


def compare(game: str, track: object, house: HouseRules) -> Comparison:
    """Race both rulesets in this thread, in turns, on the same fixed seeds."""
    variants = Variant("standard", house.standard), Variant(house.name, house.rules)
    study = Study(game, RIDERS, {"": track}, variants, MOST_RACES)
    study.check(timed=True)
    results, deadline = Results(study), monotonic() + MOST_SECONDS

    def late() -> bool:
        return monotonic() > deadline

    with pools.this_process(late) as pool:
        for batch in study.batches(rows=False, stretch=BATCH):
            if late():
                break
            results.add(batch, pool.submit(batch).result())
    # With less than a batch, an interval would be too rough to show.
    enough = results.paired_races(1) >= BATCH
    found = results.differences()[1] if enough else []
    leading = findings.worth_showing(found)
    return Comparison(
        races=results.paired_races(1),
        riders=RIDERS,
        track=study.track_name(track),
        verdict=findings.verdict(results, 1, found),
        figures=[_compared(each, each in leading) for each in found],
        new_figures=findings.new_figures(results, 1) if enough else [],
    )


def _compared(difference: Difference, leading: bool) -> ComparedFigure:
    row, (value, low, high, _) = findings.row(difference), difference.change
    reach = max(abs(low), abs(high)) or 1
    whisker = low / reach, value / reach, high / reach
    words = row["figure"], row["before"], row["after"], row["change"]
    return ComparedFigure(*words, whisker, difference.real, leading)
