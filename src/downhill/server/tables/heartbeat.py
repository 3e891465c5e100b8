"""Notices and stores the server's outages."""

from downhill.server.storage.store import Store
from downhill.server.world import Outage, World

HEARTBEAT_SECONDS = 5
"""While a turn clock runs, the time is stored this often. A crash gives players that much extra."""


class Heartbeat:
    def __init__(self, store: Store, world: World) -> None:
        self._store, self._world = store, world
        self._last: float | None = None
        self._stored = self._resumed = 0.0

    @property
    def seconds_up(self) -> float:
        """How long the server has run without a break: 0 until `beat` has stored the last break."""
        return 0 if self._interrupted else self._world.now() - self._resumed

    async def beat(self) -> None:
        """Record an outage that has just ended, or else that the server still runs."""
        now = self._world.now()
        if self._interrupted:
            outage = Outage(self._last or self._store.last_alive(), now)
            if self._store.clocks_are_running() and outage.began < now:
                await self._store.add_outage(outage)
            self._world.outages[:] = self._store.outages()
            self._resumed = now
        self._last = now
        if now >= self._stored + HEARTBEAT_SECONDS:
            await self.store_time()

    async def store_time(self) -> None:
        self._stored = self._world.now()
        if self._store.clocks_are_running() and not self._interrupted:
            await self._store.mark_alive(self._stored)

    @property
    def _interrupted(self) -> bool:
        return self._last is None or self._world.now() - self._last > self._world.longest_gap
