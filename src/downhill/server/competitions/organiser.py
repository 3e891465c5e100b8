"""Running the server's competitions. Every change is drafted, then stored, and then announced."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from weakref import WeakValueDictionary

from downhill.engine.errors import DownhillError, SetupError
from downhill.server.competitions import entries, schedule, storage
from downhill.server.competitions.announcements import announce
from downhill.server.competitions.competition import Competition
from downhill.server.competitions.draft import Draft
from downhill.server.competitions.standings import standings
from downhill.server.competitions.tables import CompetitionTables
from downhill.server.errors import DamagedError, LimitError, NotFoundError, StorageError
from downhill.server.notifications.notifier import Notifier
from downhill.server.players.directory import Directory
from downhill.server.players.limits import Client
from downhill.server.results.filing import Filer
from downhill.server.storage.changes import statements
from downhill.server.tables.registry import TableRegistry

_REST_SECONDS = 2
"""How long a competition that stays due, or that fails, is left alone."""

_log = logging.getLogger(__name__)


class Competitions:
    def __init__(
        self, tables: TableRegistry, players: Directory, filer: Filer, notifier: Notifier
    ) -> None:
        self._registry, self._players, self._filer = tables, players, filer
        self._notifier, self._tables = notifier, CompetitionTables(tables, players)
        self._store, self._world = tables.services.store, tables.services.world
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._sponsors: dict[str, Client] = {}
        """Who pays for what a competition does by itself: the client that last organised it."""
        self._resting: dict[str, float] = {}

    async def create(self, competition: Competition, client: Client) -> None:
        """Check and store a new competition, unless an earlier copy of the same request has."""
        async with self._lock_for(competition.id):
            if not storage.exists(self._store, competition.id):
                await self._draft(competition, client).set_terms(competition.terms)
                client.tables.take()
                await self._store.write(*storage.saving(competition))
                self._sponsors[competition.id] = client

    async def read(self, id: str) -> Competition:
        """Return the competition, with the result of every table that is over."""
        # With the disk full, the standings as they were are better than none.
        with suppress(StorageError):
            if ended := storage.ended_tables(self._store, id):
                for table in ended:
                    with suppress(DamagedError, NotFoundError):
                        await self._filer.file(table)
                async with self.changing(id):
                    pass
        return storage.load(self._store, id)

    @asynccontextmanager
    async def changing(self, id: str, sponsor: Client | None = None) -> AsyncIterator[Draft]:
        """Yield a draft that has every result so far. It is stored, or else never happened."""
        async with self._lock_for(id):
            old, new = storage.load(self._store, id), storage.load(self._store, id)
            client = sponsor or self._sponsors.get(id) or Client()
            draft = self._draft(new, client)
            await draft.collect_results()
            yield draft
            self._sponsors[id] = client
            if new != old:
                await self._commit(draft, client)
                announce(old, new, self._players, self._notifier)
            if schedule.phase(new) == "over":
                del self._sponsors[id]

    async def delete(self, id: str) -> None:
        """Delete a competition, and its tables that haven't finished."""
        async with self._lock_for(id):
            tables = storage.awaited_tables(self._store, id)
            await self._store.write(storage.deleting(id))
            self._sponsors.pop(id, None)
            for table, phase in storage.phases(self._store, tables).items():
                if table and phase != "over":
                    await self._registry.remove(table)

    async def tick(self) -> None:
        """Do whatever has fallen due."""
        now = self._world.now()
        self._resting = {id: until for id, until in self._resting.items() if until > now}
        due = storage.due(self._store, now) | storage.with_ended_tables(self._store)
        for id in due.difference(self._resting):
            try:
                await self._attend(id)
            except DownhillError:
                self._resting[id] = now + _REST_SECONDS
            except Exception:
                _log.exception("Competition %.6s can't go on.", id)
                self._resting[id] = now + 30 * _REST_SECONDS

    def of_player(self, player: str) -> list[Competition]:
        """Return those that the player organises or has entered, the newest first."""
        found = []
        for id in storage.of_player(self._store, player):
            with suppress(DamagedError):
                found.append(storage.load(self._store, id))
        return found

    def export(self, player: str) -> list[object]:
        """Return all that competitions hold of the player."""
        keys = self._players.keys_of(player)
        return [
            {
                "id": it.id,
                "name": it.name,
                "game": it.game,
                "format": it.format,
                "organiser": it.host in keys,
                "entries": [
                    {
                        "name": entrant.name,
                        "withdrawn": entrant.withdrawn,
                        "rank": row.rank,
                        "points": row.points,
                        "places": [score and score.place for score in row.scores],
                    }
                    for row in standings(it)
                    if (entrant := it.entrants[row.entrant]).key in keys
                ],
            }
            for it in self.of_player(player)
        ]

    async def forget(self, player: str) -> None:
        """Take a player who is being deleted out of every competition, though not yet its tables.

        One that they organise goes too, unless others are racing in it. Then it runs by itself.
        """
        keys = self._players.keys_of(player)
        for found in self.of_player(player):
            others = {entrant.key for entrant in found.entrants.values()} - keys - {None}
            if found.host in keys and not (others and found.rounds):
                await self.delete(found.id)
                continue
            async with self.changing(found.id) as draft:
                competition = draft.competition
                if competition.host in keys:
                    competition.held = None
                    if competition.terms.opens == "by-hand":
                        competition.terms = replace(competition.terms, opens="when-done")
                for number in [n for n, it in competition.entrants.items() if it.key in keys]:
                    entries.erase(competition, number)

    async def _attend(self, id: str) -> None:
        """Take results in, enforce the deadlines, and open the next round if it is time."""
        async with self.changing(id) as draft:
            await draft.enforce_deadlines()
        if self._is_time_to_open(draft.competition):
            try:
                async with self.changing(id) as draft:
                    if self._is_time_to_open(draft.competition):
                        await draft.open_round()
            except (SetupError, LimitError) as error:
                async with self.changing(id) as draft:
                    draft.competition.held = f"The round couldn't open. {error}"
        now, due = self._world.now(), schedule.due(draft.competition)
        if due is not None and due <= now:
            self._resting[id] = now + _REST_SECONDS

    def _is_time_to_open(self, competition: Competition) -> bool:
        opening = schedule.next_opening(competition)
        return opening is not None and opening <= self._world.now()

    async def _commit(self, draft: Draft, client: Client) -> None:
        opening = [each for id, it in draft.opened.items() for each in statements(id, None, it)]
        await self._store.write(*storage.saving(draft.competition), *opening)
        self._resting.pop(draft.competition.id, None)
        for id, state in draft.opened.items():
            for watcher in self._registry.services.watchers:
                asyncio.get_running_loop().call_soon(watcher, id, None, state)
        for id, state in draft.opened.items():
            if state.started:
                # Loading is free, since a refusal now would wrongly say that nothing had changed.
                with suppress(DownhillError):
                    (await self._registry.find(id, Client())).bots.sponsor = client
        for id in draft.closed:
            await self._registry.remove(id)

    def _draft(self, competition: Competition, client: Client) -> Draft:
        return Draft(competition, self._registry, self._tables, client)

    def _lock_for(self, id: str) -> asyncio.Lock:
        return self._locks.setdefault(id, asyncio.Lock())
