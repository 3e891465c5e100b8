"""All the tables: opening new ones, waking stored ones, and letting idle ones sleep."""

import asyncio
from contextlib import suppress
from functools import partial
from time import monotonic
from weakref import WeakValueDictionary

from downhill.server.errors import DamagedError, ForbiddenError, NotFoundError, StorageError
from downhill.server.heartbeat import Heartbeat
from downhill.server.keys import Keys
from downhill.server.limits import Client
from downhill.server.position import Position
from downhill.server.steward import Steward
from downhill.server.store import MISSING
from downhill.server.table import House, Table


class Tables:
    def __init__(self, house: House) -> None:
        self.house = house
        self.heartbeat = Heartbeat(house.store, house.world)
        self.steward = Steward(house.world.now, self.heartbeat)
        self.awake: dict[str, Table] = {}
        self.damaged: dict[str, str] = {}
        """Why each table that wouldn't wake didn't."""
        # A request may still hold a table that was put to sleep; there must never be two.
        self._held: WeakValueDictionary[str, Table] = WeakValueDictionary()
        self._doors: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def open(self, id: str, position: Position, sponsor: Client) -> None:
        """Store a new table, unless an earlier copy of the same request has."""
        async with self._door(id):
            if not self.house.store.has(id):
                sponsor.tables.take()
                await self.house.store.save((id, None, position))
                self._seat(id, position).bots.sponsor = sponsor

    async def find(self, id: str, client: Client) -> Table:
        table = self._held.get(id) or await self._wake(id, client)
        if table.removed:
            raise NotFoundError(MISSING)
        table.used = monotonic()
        self.awake[id] = table
        return table

    def check_host(self, id: str, keys: Keys) -> None:
        """Needs nothing of the table but its row, so that it works on a damaged one."""
        if self.house.store.host(id) not in keys:
            raise ForbiddenError("Only the host can do that.")

    async def remove(self, id: str) -> None:
        async with self._door(id):
            table = self._held.get(id)
            await (table.remove() if table else self.house.store.remove(id))
            self.awake.pop(id, None)
            self.damaged.pop(id, None)
        for table in [each for each in self._held.values() if each.position.sheet.rematch == id]:
            await table.forget_deleted_rematch()

    async def make_rounds(self) -> None:
        """See to every table that has fallen due, awake or not, and let idle ones sleep."""
        with suppress(StorageError):
            await self.heartbeat.beat()
        due = set(self.house.store.due(self.house.world.now()))
        for id in due.difference(self.damaged):
            with suppress(DamagedError, NotFoundError):
                self.steward.attend(await self.find(id, Client()))
        idle = [t for t in self.awake.values() if not t.audience.listeners and t.id not in due]
        idle.sort(key=lambda table: table.used, reverse=True)
        limits = self.house.limits
        for place, table in enumerate(idle):
            if place >= limits.idle_tables or table.used + limits.idle_seconds <= monotonic():
                del self.awake[table.id]

    def _door(self, id: str) -> asyncio.Lock:
        """Held while a table enters memory or leaves storage."""
        return self._doors.setdefault(id, asyncio.Lock())

    async def _wake(self, id: str, client: Client) -> Table:
        async with self._door(id):
            if table := self._held.get(id):
                return table
            if id in self.damaged:
                raise DamagedError(self.damaged[id])
            stored = self.house.store.read(id)
            wake = partial(stored.position, self.house.world)
            try:
                table = self._seat(id, await self.house.workers.pages.run(client, wake))
            except DamagedError as error:
                self.damaged[id] = str(error)
                raise
            if table.position.sheet.rematch:
                await table.forget_deleted_rematch()
            return table

    def _seat(self, id: str, position: Position) -> Table:
        table = Table(id, position, self.house, self.steward.attend)
        self.awake[id] = self._held[id] = table
        self.steward.attend(table)
        return table
