"""What is remembered of a finished race or tour."""

from collections.abc import Sequence

from downhill.engine.match import AnyMatch
from downhill.games.road.course.catalogue import courses
from downhill.games.road.editions import NEWEST_EDITION
from downhill.games.road.game import Result, Setup, TourResult
from downhill.plugin.results import Placing, Results, has_bots, minutes


def title(match: AnyMatch) -> str:
    setup: Setup = match.setup
    return f"Tour from {setup.course.name}" if setup.tour else setup.course.name


def placings(match: AnyMatch) -> Sequence[Placing]:
    """Return the teams' places, which go by their best riders."""
    rows = [row for row in match.standings if isinstance(row, Result)]
    return [
        Placing(row.seat, place, True, row.time, minutes(row.time))
        if isinstance(row, TourResult)
        else Placing(row.seat, place, True, None, f"Led by the {row.rider}")
        for place, row in enumerate(rows, start=1)
    ]


def unrated(match: AnyMatch) -> str | None:
    """Return the reason if it has bots where they weren't measured."""
    setup: Setup = match.setup
    if not has_bots(match):
        return None
    if setup.rules.edition != NEWEST_EDITION:
        return "Bots are rated only in the newest edition."
    stages = setup.course, *(setup.tour.later_stages if setup.tour else ())
    if any(course not in courses().values() for course in stages):
        return "Bots are rated only on the ready-made courses."
    return None


RESULTS = Results(
    title=title,
    placings=placings,
    anchors={"random": 320, "rookie": 1000, "pro": 1135, "ace": 1160},
    unrated=unrated,
    competitions=True,
)
