"""All the tables: opening new ones, loading stored ones, and unloading idle ones."""

import asyncio
from contextlib import suppress
from time import monotonic
from weakref import WeakValueDictionary

from downhill.server.errors import DamagedError, ForbiddenError, NotFoundError, StorageError
from downhill.server.players.keys import Keys
from downhill.server.players.limits import Client
from downhill.server.storage.store import MISSING
from downhill.server.tables.heartbeat import Heartbeat
from downhill.server.tables.scheduler import BotScheduler
from downhill.server.tables.state import TableState
from downhill.server.tables.table import Services, Table


class TableRegistry:
    def __init__(self, services: Services) -> None:
        self.services = services
        self.heartbeat = Heartbeat(services.store, services.world)
        self.scheduler = BotScheduler(self.heartbeat)
        self._loaded: dict[str, Table] = {}
        self.damaged: dict[str, str] = {}
        """The error of each table that failed to load, by id."""
        # A request may still hold a table that was unloaded; there must never be two.
        self._in_memory: WeakValueDictionary[str, Table] = WeakValueDictionary()
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    @property
    def in_memory(self) -> dict[str, Table]:
        """The tables that are loaded, or that a request still holds, by id."""
        return dict(self._in_memory)

    async def open(self, id: str, state: TableState, sponsor: Client) -> None:
        """Store a new table, unless an earlier copy of the same request has."""
        async with self._lock_for(id):
            if not self.services.store.has(id):
                sponsor.tables.take()
                await self.services.save((id, None, state))
                self._keep(id, state).bots.sponsor = sponsor

    async def find(self, id: str, client: Client) -> Table:
        table = self._in_memory.get(id) or await self._load(id, client)
        if table.removed:
            raise NotFoundError(MISSING)
        table.used = monotonic()
        self._loaded[id] = table
        return table

    async def relatives(self, table: Table, client: Client) -> list[Table]:
        """Return the other tables that share its secrets: its rematches, and those before it."""
        found = []
        for id in self.services.store.hosted_by(table.state.config.host):
            with suppress(DamagedError, NotFoundError):
                found.append(await self.find(id, client))
        return [each for each in found if each is not table]

    def disconnect(self, keys: Keys) -> None:
        """Close every socket that holds one of the keys, so that it has to prove them again."""
        for table in self._in_memory.values():
            for listener in table.audience.listeners:
                if not keys.isdisjoint(listener.keys):
                    listener.dismiss(401, "Say who you are again.")

    def check_host(self, id: str, keys: Keys) -> None:
        """Raise unless the keys are the host's. This works on a damaged table too."""
        if self.services.store.host(id) not in keys:
            raise ForbiddenError("Only the host can do that.")

    async def remove(self, id: str) -> None:
        async with self._lock_for(id):
            table = self._in_memory.get(id)
            await (table.remove() if table else self.services.store.remove(id))
            self._loaded.pop(id, None)
            self.damaged.pop(id, None)
        for table in [each for each in self._in_memory.values() if each.state.config.rematch == id]:
            await table.forget_deleted_rematch()

    async def tick(self) -> None:
        """Load and schedule every table that has fallen due, and unload idle ones."""
        with suppress(StorageError):
            await self.heartbeat.beat()
        due = set(self.services.store.due(self.services.world.now()))
        for id in due.difference(self.damaged):
            with suppress(DamagedError, NotFoundError):
                self.scheduler.schedule(await self.find(id, Client()))
        idle = [t for t in self._loaded.values() if not t.audience.listeners and t.id not in due]
        idle.sort(key=lambda table: table.used, reverse=True)
        limits = self.services.limits
        for place, table in enumerate(idle):
            if place >= limits.idle_tables or table.used + limits.idle_seconds <= monotonic():
                del self._loaded[table.id]

    def _lock_for(self, id: str) -> asyncio.Lock:
        """Return the lock that is held while a table enters memory or leaves storage."""
        return self._locks.setdefault(id, asyncio.Lock())

    async def _load(self, id: str, client: Client) -> Table:
        async with self._lock_for(id):
            if table := self._in_memory.get(id):
                return table
            if id in self.damaged:
                raise DamagedError(self.damaged[id])
            stored, workers = self.services.store.read(id), self.services.workers
            try:
                config, match = await workers.run(stored.load, "quick", client, id)
            except DamagedError as error:
                self.damaged[id] = str(error)
                raise
            table = self._keep(id, TableState(self.services.world, config, match))
            if table.state.config.rematch:
                await table.forget_deleted_rematch()
            return table

    def _keep(self, id: str, state: TableState) -> Table:
        table = Table(id, state, self.services, self.scheduler.schedule)
        self._loaded[id] = self._in_memory[id] = table
        self.scheduler.schedule(table)
        return table
