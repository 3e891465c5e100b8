"""The pool of workers: running a job on one, charging for it, and replacing those that end."""

import asyncio
import logging
import pickle
from collections.abc import Callable
from time import monotonic
from typing import Any, TypeVar, cast

from downhill.engine.errors import SetupError
from downhill.lab.pools import cores
from downhill.server.compute.child import Outcome
from downhill.server.compute.process import Worker, WorkerProcess
from downhill.server.compute.queue import FairQueue, Lane, Ticket
from downhill.server.errors import LateError, WorkerError
from downhill.server.players.limits import Client

T = TypeVar("T")

LONGEST_SECONDS = 120
GRACE_SECONDS = 2
"""A job that nobody waits for may run on for this long, since a new worker costs about as much."""
_TRIES = 3
_RESTART_SECONDS = 2
_MOST_BY_DEFAULT = 6

_log = logging.getLogger(__name__)


class Workers:
    def __init__(
        self, count: int | None = None, new_worker: Callable[[], Worker] = WorkerProcess
    ) -> None:
        # Every core can be kept thinking while one worker does a long job and one stands by.
        self.count = max(count or min(cores() + 2, _MOST_BY_DEFAULT), 2)
        self._new_worker = new_worker
        self._queue = FairQueue(self.count)
        self._idle: list[Worker] = []
        self._freed = asyncio.Event()
        self._starting = asyncio.Semaphore(cores())
        self._ready: set[Worker] = set()
        self._tasks: set[asyncio.Task[Any]] = set()

    def start(self) -> None:
        """Start the workers, without waiting for them."""
        self._tasks |= {asyncio.create_task(self._keep_a_worker()) for _ in range(self.count)}

    async def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def run(
        self,
        work: Callable[[], T],
        lane: Lane,
        client: Client,
        table: str = "",
        seconds: float = LONGEST_SECONDS,
        due: float | None = None,
    ) -> T:
        """Return what the work returns in a worker, or raise what it raises, and charge the client.

        It is pickled, and done again if its worker dies. After `seconds` of running, which leaves
        out time in the queue, it is stopped with `LateError`. For `due`, see `Ticket`.
        """
        job, begun = _pickled(work), asyncio.Event()

        async def in_turn() -> Outcome:
            async with self._queue.turn(Ticket(lane, client, table, due)):
                # Checked here, so that work queued earlier can't outlast the allowance.
                client.cpu.take(0)
                begun.set()
                reply = await self._ask_until_answered(job, lane, client, seconds)
            # A reply can hold a new track, which is too slow to lay on the event loop.
            outcome: Outcome = await asyncio.to_thread(pickle.loads, reply)
            client.cpu.charge(outcome.cpu_seconds)
            return outcome

        task = asyncio.create_task(in_turn())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        try:
            outcome = await asyncio.shield(task)
        except asyncio.CancelledError:
            task.get_loop().call_later(GRACE_SECONDS if begun.is_set() else 0, task.cancel)
            raise
        if outcome.error:
            raise outcome.error
        return cast("T", outcome.result)

    async def _ask_until_answered(
        self, job: bytes, lane: Lane, client: Client, seconds: float
    ) -> bytes:
        for _ in range(_TRIES):
            try:
                return await self._ask(await self._idle_worker(lane), job, client, seconds)
            except TimeoutError:
                raise LateError(f"That takes over {seconds:g} s, so it was stopped.") from None
            except (OSError, EOFError):
                _log.warning("A worker ended in the middle of a job.")
        raise WorkerError("The server's workers keep ending, perhaps for lack of memory.")

    async def _ask(self, worker: Worker, job: bytes, client: Client, seconds: float) -> bytes:
        began = monotonic()
        try:
            async with asyncio.timeout(seconds):
                reply = await worker.ask(job)
        except BaseException:
            worker.kill()
            client.cpu.charge(monotonic() - began)
            raise
        self._offer(worker)
        return reply

    async def _idle_worker(self, lane: Lane) -> Worker:
        """Return the one that worked last, whose caches are warmest. It may have to start first."""
        try:
            async with asyncio.timeout(LONGEST_SECONDS):
                while len(self._idle) <= self._kept_from(lane):
                    self._freed.clear()
                    await self._freed.wait()
        except TimeoutError:
            raise WorkerError("The server can't start its workers. Its log says why.") from None
        return self._idle.pop()

    def _kept_from(self, lane: Lane) -> int:
        """Return how many idle workers to leave. The queue counts on those still starting too."""
        return int(lane != "quick" and self.count > 2 and len(self._ready) < self.count)

    def _offer(self, worker: Worker) -> None:
        self._idle.append(worker)
        self._freed.set()

    async def _keep_a_worker(self) -> None:
        while True:
            worker = self._new_worker()
            try:
                # One for each core at a time, so that the first is ready sooner.
                async with self._starting:
                    await worker.start()
                self._ready.add(worker)
                self._offer(worker)
                await worker.wait()
            except (OSError, EOFError) as error:
                _log.error("A worker didn't start: %r", error)
                await asyncio.sleep(_RESTART_SECONDS)
            finally:
                self._ready.discard(worker)
                self._idle = [each for each in self._idle if each is not worker]
                worker.kill()
                await worker.wait()


def _pickled(work: Callable[[], object]) -> bytes:
    try:
        return pickle.dumps(work)
    except RecursionError:  # JSON can be read to a greater depth than it can be pickled.
        raise SetupError("That can't be worked out: it is nested too deeply.") from None
