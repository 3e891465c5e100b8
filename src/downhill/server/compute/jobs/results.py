"""What results and records need of a stored table, which has to be played again first."""

from collections.abc import Sequence

from downhill.engine.replay import replay
from downhill.games import GAMES
from downhill.server.results.digests import Digest, digest
from downhill.server.results.summary import Summary, summarise
from downhill.server.storage.store import StoredTable
from downhill.server.world import World


def summary(table: StoredTable, owners: Sequence[str]) -> Summary | None:
    return summarise(table.state(World()), owners)


def digests(table: StoredTable, seat: int) -> list[Digest]:
    """Return the seat's review of each leg, boiled down."""
    state = table.state(World())
    coach = state.plugin.coach
    if state.phase != "over" or not coach or not coach.review:
        return []
    # A table forgets its old states, and a review needs them all.
    match = replay(state.match.record(), GAMES)
    return [digest(coach.review(match, seat, leg)) for leg in range(coach.legs(match))]
