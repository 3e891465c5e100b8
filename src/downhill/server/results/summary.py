"""All that a finished table's results take from its record."""

from collections.abc import Sequence
from typing import NamedTuple

from downhill.plugin.results import Placing
from downhill.server.results.eligibility import stage_attempted, why_unrated
from downhill.server.tables.config import Seat
from downhill.server.tables.state import TableState


class Summary(NamedTuple):
    game: str
    title: str
    at: float
    entries: int
    unrated: str | None
    stage: str | None
    """The one in a career that it won."""
    placings: Sequence[Placing]
    seats: Sequence[Seat]


def summarise(state: TableState, owners: Sequence[str]) -> Summary | None:
    """Return the summary, or None for a game that is unfinished, imported or for practice."""
    config, results = state.config, state.plugin.results
    if state.phase != "over" or config.imported or config.practice:
        return None
    match = state.match
    placings = results.placings(match)
    won = any(it.place == 1 and it.finished and not config.seat(it.seat).bot for it in placings)
    return Summary(
        game=config.game,
        title=results.title(match),
        at=round(match.ended, 2),  # As its archive keeps it.
        entries=len(match.entries),
        unrated=why_unrated(state, owners),
        stage=stage_attempted(state) if won else None,
        placings=placings,
        seats=config.taken,
    )
