"""Filing each finished table: packing its rows, and noting its results and their ratings."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator

from downhill.server.errors import (
    ConflictError,
    DamagedError,
    NotFoundError,
    StorageError,
    WorkerError,
)
from downhill.server.players.limits import Client
from downhill.server.results.rows import owners_of, result_statements
from downhill.server.results.summary import summarise
from downhill.server.storage.archives import pack
from downhill.server.storage.store import Store, StoredTable
from downhill.server.storage.writer import Statement
from downhill.server.tables.registry import TableRegistry
from downhill.server.tables.state import TableState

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
                due += _results(self._store, id, state)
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


def _results(store: Store, id: str, state: TableState) -> Iterator[Statement]:
    """Yield what stores a finished game's results. Once a game has been rated, they stand."""
    query = "SELECT 1 FROM races WHERE table_id = ? AND (unrated IS NULL OR entries = ?)"
    if not store.rows(query, id, len(state.match.entries)):
        owners = owners_of(store, id)
        if summary := summarise(state, [owner.player for owner in owners.values()]):
            yield from result_statements(store, id, summary, owners)
