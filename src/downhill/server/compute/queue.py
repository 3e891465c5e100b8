"""Whose job gets the next free worker."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Hashable
from contextlib import asynccontextmanager
from time import perf_counter
from typing import Literal, NamedTuple

Lane = Literal["quick", "play", "long"]
"""What a page is drawn from; bots, hints and set-ups; reviews, kits and the builder's Test."""


class Ticket(NamedTuple):
    lane: Lane
    client: Hashable
    table: str = ""
    due: float | None = None
    """By `perf_counter`, the time at which it counts as having joined its client's line."""


class FairQueue:
    """Lanes take turns; in a lane, clients do; and for a client, its tables do.

    A job with a `due` time keeps that place, so that a series of them can end sooner.
    Long jobs hold at most half of the workers. With three or more, one is kept for quick jobs.
    """

    def __init__(self, workers: int) -> None:
        self._workers = workers
        self._running: Counter[Lane] = Counter()
        self._waiting: dict[asyncio.Future[None], Ticket] = {}
        self._places: dict[tuple[Hashable, ...], float] = {}
        """For each lane, client and table with a job waiting, when it joined the line."""

    @asynccontextmanager
    async def turn(self, ticket: Ticket) -> AsyncIterator[None]:
        """Wait for the right to use one worker, and hold it for the block."""
        called: asyncio.Future[None] = asyncio.Future()
        self._waiting[called] = ticket
        for group in _groups(ticket):
            self._places.setdefault(group, perf_counter())
        self._call_next()
        try:
            await asyncio.shield(called)
            yield
        finally:
            if called.done():
                self._running[ticket.lane] -= 1
            else:
                del self._waiting[called]
            self._call_next()

    def _call_next(self) -> None:
        while ready := [job for job, it in self._waiting.items() if self._has_room(it.lane)]:
            first = min(ready, key=self._place_of)
            ticket = self._waiting.pop(first)
            self._places |= dict.fromkeys(_groups(ticket), perf_counter())
            self._running[ticket.lane] += 1
            first.set_result(None)
        groups = {group for ticket in self._waiting.values() for group in _groups(ticket)}
        self._places = {group: self._places[group] for group in groups}

    def _place_of(self, job: asyncio.Future[None]) -> tuple[float, float, float]:
        ticket = self._waiting[job]
        lane, client, table = (self._places[group] for group in _groups(ticket))
        return lane, client, table if ticket.due is None else ticket.due

    def _has_room(self, lane: Lane) -> bool:
        running = self._running
        if running.total() >= self._workers:
            return False
        if lane == "long" and running["long"] >= self._workers // 2:
            return False
        return lane == "quick" or running["play"] + running["long"] < max(self._workers - 1, 2)


def _groups(ticket: Ticket) -> list[tuple[Hashable, ...]]:
    return [ticket[:1], ticket[:2], ticket[:3]]
