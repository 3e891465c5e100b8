"""Messages on their way out: short queues, a few retries, and no waiting on the event loop."""

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable
from concurrent.futures import Future
from dataclasses import dataclass, field
from threading import Thread
from typing import NamedTuple, TypeVar

from downhill.engine.errors import DownhillError
from downhill.server.errors import LimitError

T = TypeVar("T")
Send = Callable[[], Awaitable[None]]
"""Makes one attempt, and raises `DeliveryError` if it fails."""

MOST_QUEUED = 20
"""For one recipient."""
MOST_AT_ONCE = 4
"""For one service."""
RETRY_SECONDS = 10, 60, 600
LONGEST_PAUSE = 60 * 60
ATTEMPT_SECONDS = 30
TEST_SECONDS = 5

_log = logging.getLogger(__name__)


class DeliveryError(DownhillError):
    """A service didn't take a message. The words go in the log, so they hold no address."""


class TryLaterError(DeliveryError):
    """The service is busy or out of reach."""

    def __init__(self, reason: str, seconds: float = 0) -> None:
        super().__init__(reason)
        self.seconds = seconds
        """How long it asked to be left alone."""


class Recipient(NamedTuple):
    service: str
    """Its name, as the log shows it."""
    id: str


@dataclass
class _Queue:
    messages: dict[object, Send] = field(default_factory=dict)
    """By topic, the oldest first."""
    failures: int = 0
    paused_until: float = 0


class Outbox:
    """Sends each recipient one message at a time. A service that hangs holds up only its own."""

    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._queues: dict[Recipient, _Queue] = {}
        self._sending: dict[Recipient, asyncio.Task[None]] = {}

    def add(self, recipient: Recipient, topic: object, send: Send) -> None:
        """Queue a message in place of any on that topic. A full queue loses its oldest."""
        messages = self._queues.setdefault(recipient, _Queue()).messages
        messages[topic] = send
        if len(messages) > MOST_QUEUED:
            del messages[next(iter(messages))]

    def send_due(self) -> None:
        """Start every attempt that may start now."""
        now, busy = self._now(), Counter(recipient.service for recipient in self._sending)
        for recipient, queue in list(self._queues.items()):
            if recipient in self._sending or queue.paused_until > now:
                continue
            if not queue.messages:
                del self._queues[recipient]
            elif busy[recipient.service] < MOST_AT_ONCE:
                busy[recipient.service] += 1
                self._sending[recipient] = asyncio.create_task(self._work(recipient, queue))

    async def test(self, recipient: Recipient, send: Send) -> None:
        """Make one attempt at once, and raise whatever it does."""
        queue = self._queues.setdefault(recipient, _Queue())
        if (left := queue.paused_until - self._now()) > 0:
            raise LimitError(f"That is too soon. Try again in {left + 0.5:.0f} s.")
        self._pause(recipient, TEST_SECONDS)
        try:
            await send()
        except TryLaterError as error:
            self._pause(recipient, error.seconds)
            raise

    async def stop(self) -> None:
        self._queues.clear()
        for task in self._sending.values():
            task.cancel()
        await asyncio.gather(*self._sending.values(), return_exceptions=True)

    async def _work(self, recipient: Recipient, queue: _Queue) -> None:
        try:
            if queue.messages:
                await self._attempt(recipient, queue)
        finally:
            del self._sending[recipient]
        self.send_due()

    async def _attempt(self, recipient: Recipient, queue: _Queue) -> None:
        topic, send = next(iter(queue.messages.items()))
        try:
            await send()
        except TryLaterError as error:
            if queue.failures < len(RETRY_SECONDS):
                self._pause(recipient, max(error.seconds, RETRY_SECONDS[queue.failures]))
                queue.failures += 1
                return
            self._pause(recipient, error.seconds)
            _log.warning("A notification was given up. %s", error)
        except DownhillError as error:
            _log.warning("A notification wasn't sent. %s", error)
        except Exception as error:
            # A library's own words may quote the address.
            _log.error("A notification to %s failed: %s.", recipient.service, type(error).__name__)
        queue.failures = 0
        if queue.messages.get(topic) is send:
            del queue.messages[topic]

    def _pause(self, recipient: Recipient, seconds: float) -> None:
        queue = self._queues.setdefault(recipient, _Queue())
        queue.paused_until = max(queue.paused_until, self._now() + min(seconds, LONGEST_PAUSE))


async def in_thread(service: str, work: Callable[[], T]) -> T:
    """Return the result of a call that blocks, or raise `TryLaterError` if it takes too long."""
    outcome: Future[T] = Future()

    def run() -> None:
        if outcome.set_running_or_notify_cancel():
            try:
                outcome.set_result(work())
            except Exception as error:
                outcome.set_exception(error)

    # Python waits for a pool's threads when it exits, so a service that hangs would hold that up.
    Thread(target=run, name="notification", daemon=True).start()
    try:
        return await asyncio.wait_for(asyncio.wrap_future(outcome), ATTEMPT_SECONDS)
    except TimeoutError:
        raise TryLaterError(f"{service} didn't answer.") from None
