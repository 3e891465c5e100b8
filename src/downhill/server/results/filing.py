"""Filing each finished table: packing its rows, and noting its results and their ratings."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator, Sequence

from downhill.server.errors import (
    ConflictError,
    DamagedError,
    NotFoundError,
    StorageError,
    WorkerError,
)
from downhill.server.players.limits import Client
from downhill.server.results.eligibility import why_unrated
from downhill.server.results.ratings import Finisher, Rating, rate
from downhill.server.storage.archives import pack
from downhill.server.storage.store import Store, StoredTable
from downhill.server.storage.writer import Statement
from downhill.server.tables.registry import TableRegistry
from downhill.server.tables.state import TableState

_NONE = None, None, None
_RACE = "(SELECT id FROM races WHERE table_id = ?)"
_OWNERS = """SELECT seat, player_id, name FROM members JOIN owned_keys USING (key)
    JOIN players ON id = player_id WHERE table_id = ? AND seat IS NOT NULL"""

_log = logging.getLogger(__name__)


class Filer:
    def __init__(self, tables: TableRegistry) -> None:
        self.lock = asyncio.Lock()
        """Held while ratings are read and written, since two races may share a player."""
        self.listeners: list[Callable[[str], Awaitable[None]]] = []
        """Each is awaited with the id of every table that has been filed."""
        self._tables = tables
        self._failed: set[str] = set()
        self._store = tables.services.store

    async def file_all(self) -> None:
        """File every table that waits, the oldest first."""
        for (id,) in self._store.rows("SELECT table_id FROM unfiled ORDER BY at"):
            try:
                if id not in self._failed:
                    await self.file(id)
            except (DamagedError, NotFoundError):
                self._failed.add(id)
            except (StorageError, WorkerError, ConflictError):
                return  # The next round tries again.
            except Exception:
                _log.exception("Table %.6s can't be filed.", id)
                self._failed.add(id)

    async def file(self, id: str) -> None:
        """File the table now, if it waits for that."""
        if not self._waits(id):
            return
        table = await self._tables.find(id, Client())
        async with self.lock, table.unchanging() as state:
            if not self._waits(id):
                return
            due: list[Statement] = [("DELETE FROM unfiled WHERE table_id = ?", (id,))]
            # A game master can take back the turn that ended it.
            if state.phase == "over":
                due += await asyncio.to_thread(_archived, id, self._store.read(id))
                due += result_statements(self._store, id, state)
            await self._store.write(*due)
        for listener in self.listeners:
            await listener(id)

    def _waits(self, id: str) -> bool:
        return bool(self._store.rows("SELECT 1 FROM unfiled WHERE table_id = ?", id))


def _archived(id: str, stored: StoredTable) -> list[Statement]:
    _, began, opening, entries, _ = stored.unpacked()
    assert began is not None
    assert opening is not None
    return [
        ("REPLACE INTO archives VALUES (?, ?)", (id, pack((began, opening, entries)))),
        ("DELETE FROM openings WHERE table_id = ?", (id,)),
        ("DELETE FROM entries WHERE table_id = ?", (id,)),
    ]


def result_statements(store: Store, id: str, state: TableState) -> Iterator[Statement]:
    """Yield what stores a finished game's results. Once a game has been rated, they stand."""
    config, match, results = state.config, state.match, state.plugin.results
    query = "SELECT 1 FROM races WHERE table_id = ? AND (unrated IS NULL OR entries = ?)"
    if config.imported or config.practice or store.rows(query, id, len(match.entries)):
        return
    found = store.rows(_OWNERS, id)
    owners = {seat: player for seat, player, _ in found}
    unrated = why_unrated(state, list(owners.values()))
    alone = len(config.people) == 1 and not config.people[0].covered
    stage = results.stage(match) if alone else None
    race = id, config.game, results.title(match), match.ended, len(match.entries), unrated, stage
    yield "DELETE FROM races WHERE table_id = ?", (id,)
    yield "INSERT INTO races VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", race
    own = _own_seats(state, found)
    placings = results.placings(match)
    field = [
        Finisher(it.place, seat.bot, own.get(it.seat), seat.covered)
        for it in placings
        for seat in [config.seat(it.seat)]
    ]
    before = {player: rating_of(store, player, config.game) for player in own.values()}
    after = {} if unrated else rate(field, before, results.anchors)
    for (number, *placing), (_, bot, player, covered) in zip(placings, field, strict=True):
        seat = config.seat(number)
        who = seat.name, bot, None if number in owners else seat.key, player
        change = (player, before[player].points, after[player].points) if player in after else _NONE
        row = id, number, *who, *placing, covered, *change
        yield f"INSERT INTO results VALUES ({_RACE}{', ?' * (len(row) - 1)})", row
    for player, rating in after.items():
        yield "REPLACE INTO ratings VALUES (?, ?, ?, ?, ?)", (player, config.game, *rating)


def rating_of(store: Store, player: str, game: str) -> Rating:
    query = "SELECT mu, sigma, races FROM ratings WHERE player_id = ? AND game = ?"
    return Rating(*next(iter(store.rows(query, player, game)), ()))


def _own_seats(state: TableState, owned: Sequence[tuple[int, str, str]]) -> dict[int, str]:
    """Return each player by their seat: of several, the one with their name, or else the first."""
    seats: dict[str, int] = {}
    for seat, player, name in sorted(owned):
        if player not in seats or state.config.seat(seat).name == name:
            seats[player] = seat
    return {seat: player for player, seat in seats.items()}
