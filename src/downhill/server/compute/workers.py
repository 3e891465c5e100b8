"""Slow work, kept off the event loop and charged to the client that asked for it."""

from collections.abc import Callable
from time import thread_time
from typing import TypeVar

from anyio import CapacityLimiter, to_thread

from downhill.server.players.limits import Client

T = TypeVar("T")


class Lane:
    def __init__(self, threads: int) -> None:
        self._threads = CapacityLimiter(threads)

    async def run(self, client: Client, work: Callable[[], T]) -> T:
        def metered() -> T:
            # Checked here, so that work queued earlier can't outlast the allowance.
            client.cpu.take(0)
            start = thread_time()
            try:
                return work()
            finally:
                client.cpu.charge(thread_time() - start)

        return await to_thread.run_sync(metered, abandon_on_cancel=True, limiter=self._threads)


class Workers:
    """Each kind of work has its own threads, so that a long review never holds up a prompt."""

    def __init__(self) -> None:
        self.pages = Lane(4)
        self.bots = Lane(8)
        self.coach = Lane(2)
