"""One table that is awake. Every change is drafted, then stored, and only then announced."""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from time import monotonic
from typing import NamedTuple

from msgspec.structs import replace

from downhill.core.game import MASTER
from downhill.core.title import Json
from downhill.server.audience import Audience
from downhill.server.errors import ConflictError, NotFoundError, StorageError
from downhill.server.keys import Keys
from downhill.server.limits import Limits
from downhill.server.messages import ChatLine
from downhill.server.position import Position
from downhill.server.store import MISSING, Store
from downhill.server.thinking import Bots
from downhill.server.workers import Workers
from downhill.server.world import World

UNDO_PAUSE = 10
"""The most seconds that bots wait for a page which may want to undo."""


class House(NamedTuple):
    """What all the tables of a server share."""

    store: Store
    workers: Workers
    limits: Limits
    address: str
    """Where friends reach the server, ending in a slash."""
    world: World


class Table:
    def __init__(
        self, id: str, position: Position, house: House, on_change: Callable[["Table"], None]
    ) -> None:
        self.id = id
        self.position = position
        """Always what is on disk."""
        self.house = house
        self.audience = Audience(id, f"{house.address}#/table/{id}", house.world.now)
        self.bots = Bots(house.workers, house.limits.bot_seconds)
        self.reviews: dict[tuple[int, int], Json] = {}
        """By seat and leg."""
        self.used = monotonic()
        self.removed = False
        self._on_change = on_change
        self._lock = asyncio.Lock()

    @asynccontextmanager
    async def changing(
        self, founding: dict[str, Position] | None = None
    ) -> AsyncIterator[Position]:
        """Yields a draft. It becomes the position once it is on disk, or else never happened.

        New tables that are put in `founding` meanwhile are stored in the same transaction.
        """
        async with self._lock:
            self._check_present()
            old, draft = self.position, self.position.draft()
            yield draft
            # After an undo, a standing choice would only make the same decision again.
            if draft.sheet.epoch == old.sheet.epoch:
                draft.settle()
            new_tables = [(id, None, position) for id, position in (founding or {}).items()]
            await self.house.store.save((self.id, old, draft), *new_tables)
            self.position, self.used = draft, monotonic()
            self.audience.announce(old, draft)
            if draft.begun is not None:
                draft.begun.forget()
        self._on_change(self)

    async def act(
        self, keys: Keys, seat: int, decision: str, plan: Sequence[Json], *, pause: bool = False
    ) -> None:
        """Play a person's actions in turn, for as long as things go as they planned."""
        async with self.changing() as draft:
            draft.check_decision(keys, seat, decision)
            match = draft.play.match
            first, *rest = map(match.read_action, plan)
            start = len(draft.play)
            draft.take_back(seat)
            draft.apply(seat, first, click=True)
            for action in rest:
                if not await self._back_to(seat, draft, start) or action not in match.actions(seat):
                    break
                draft.apply(seat, action)
            if pause:
                draft.settle()
                # A page ends the pause only for bots that it finds waiting, not for a later one.
                if draft.bots_to_play and draft.undo_point(seat) is not None:
                    draft.pause = draft.world.now() + UNDO_PAUSE
            self.audience.see(draft, keys)

    async def rule(
        self, keys: Keys, after: int, rulings: Sequence[Json], receipt: str | None
    ) -> None:
        """The host is the game master. `after` counts the rulings so far, so that none repeats."""
        async with self.changing() as draft:
            draft.sheet.check_host(keys)
            if not draft.first_time(receipt):
                return
            if after != draft.play.made[MASTER]:
                raise ConflictError("Another ruling has been made since.")
            for ruling in rulings:
                draft.apply(MASTER, draft.play.match.read_action(ruling))

    async def say(self, name: str, spectator: bool, text: str, receipt: str | None) -> ChatLine:
        store = self.house.store
        async with self._lock:
            self._check_present()
            if said := store.said(self.id, receipt):
                return said
            number = store.last_chat(self.id) + 1
            line = ChatLine(
                number=number, at=self.house.world.now(), name=name, spectator=spectator, text=text
            )
            await store.add_chat(self.id, line, receipt)
            for listener in self.audience.listeners:
                listener.tell("chat", {"lines": [line]})
        return line

    async def forget_deleted_rematch(self) -> None:
        """Let a rematch be called again, if the last one has been deleted."""
        with suppress(NotFoundError, StorageError):
            async with self.changing() as draft:
                if draft.sheet.rematch and not self.house.store.has(draft.sheet.rematch):
                    draft.sheet = replace(draft.sheet, rematch=None)

    async def remove(self) -> None:
        async with self._lock:
            await self.house.store.remove(self.id)
            self.removed = True
        for listener in self.audience.listeners:
            listener.dismiss(404, "The host has deleted this race.")

    def _check_present(self) -> None:
        if self.removed:
            raise NotFoundError(MISSING)

    async def _back_to(self, seat: int, draft: Position, start: int) -> bool:
        """Let others answer in the middle of a plan. False if the plan needs a new look."""
        match, surprises = draft.play.match, draft.title.presenter.surprises
        while not any(surprises(events) for _, events in match.history[start + 1 :]):
            if seat in draft.play.deciders:
                return True
            start = len(draft.play)
            draft.settle(until=seat)
            if len(draft.play) == start:
                if not draft.bots_to_play:
                    break
                bot = draft.play.deciders[0]
                draft.apply(bot, await self.bots.choose(draft, bot))
        return False
