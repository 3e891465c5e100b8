"""What is remembered of a finished chase."""

from collections.abc import Sequence
from math import inf

from downhill.engine.match import AnyMatch
from downhill.games.toboggan.course.catalogue import courses
from downhill.games.toboggan.game import Result, Setup
from downhill.games.toboggan.table.wording import counting
from downhill.plugin.results import Placing, Results, has_bots


def placings(match: AnyMatch) -> Sequence[Placing]:
    """Return the sleds' places. All that made it share the first, and then the furthest leads."""
    rows = [row for row in match.standings if isinstance(row, Result)]
    reach = [inf if row.won else row.row for row in rows]
    return [
        Placing(row.seat, 1 + sum(it > own for it in reach), row.won, None, _summary(row))
        for own, row in zip(reach, rows, strict=True)
    ]


def _summary(row: Result) -> str:
    return f"Down in {counting(row.turns, 'turn')}" if row.won else row.status.capitalize()


def unrated(match: AnyMatch) -> str | None:
    setup: Setup = match.setup
    if setup.real_dice:
        return "The dice were typed in."
    if len(set(setup.drivers)) > 1:
        return "The sleds had different numbers."
    if has_bots(match) and setup.layout not in courses().values():
        return "Bots are rated only on the ready-made courses, as they come."
    return None


RESULTS = Results(
    title=lambda match: match.setup.layout.title,
    placings=placings,
    anchors={"random": 355, "rookie": 1000, "pro": 1085, "ace": 1085},
    unrated=unrated,
)
