"""What is remembered of a finished race or tour."""

from collections.abc import Sequence

from downhill.engine.match import AnyMatch
from downhill.games.road.game import Result, TourResult
from downhill.plugin.results import Placing, Results, minutes


def title(match: AnyMatch) -> str:
    is_tour = isinstance(match.standings[0], TourResult)
    return f"Tour from {match.setup.course.name}" if is_tour else str(match.setup.course.name)


def placings(match: AnyMatch) -> Sequence[Placing]:
    """Return the teams' places, which go by their best riders."""
    rows = [row for row in match.standings if isinstance(row, Result)]
    return [
        Placing(row.seat, place, True, row.time, minutes(row.time))
        if isinstance(row, TourResult)
        else Placing(row.seat, place, True, None, f"Best rider: {row.place}")
        for place, row in enumerate(rows, start=1)
    ]


RESULTS = Results(
    title=title,
    placings=placings,
    anchors={"rookie": 800, "pro": 1100, "ace": 1250},
    competitions=True,
)
