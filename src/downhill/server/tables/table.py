"""One table in memory. Every change is drafted, then stored, and only then announced."""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from time import monotonic
from typing import NamedTuple

from msgspec.structs import replace

from downhill.engine.game import MASTER
from downhill.plugin.coach import ChanceReview, Review
from downhill.server.compute.bots import TableBots
from downhill.server.compute.workers import Workers
from downhill.server.errors import ConflictError, NotFoundError, StorageError
from downhill.server.players.keys import Keys
from downhill.server.players.limits import Limits
from downhill.server.storage.store import MISSING, Store
from downhill.server.tables.audience import Audience
from downhill.server.tables.messages import ChatLine
from downhill.server.tables.plans import play_plan
from downhill.server.tables.state import TableState
from downhill.server.world import World

HOLD_SECONDS = 10
"""The longest that bots wait for someone who may want to undo."""

Watcher = Callable[[str, TableState | None, TableState], None]
"""Is told a table's id, and its states before and after a change. It mustn't be slow."""


class Services(NamedTuple):
    """What all the tables of a server share."""

    store: Store
    workers: Workers
    limits: Limits
    address: str
    """Where friends reach the server, ending in a slash."""
    world: World
    watchers: list[Watcher]

    async def save(self, *changes: tuple[str, TableState | None, TableState]) -> None:
        """Store all the changes or none, and tell the watchers as soon as their tables have."""
        await self.store.save(*changes)
        for change in changes:
            for watcher in self.watchers:
                asyncio.get_running_loop().call_soon(watcher, *change)


class Table:
    def __init__(
        self, id: str, state: TableState, services: Services, on_change: Callable[["Table"], None]
    ) -> None:
        self.id = id
        self.state = state
        """Always what is on disk."""
        self.services = services
        self.audience = Audience(id, f"{services.address}#/table/{id}", services.world.now)
        self.bots = TableBots(id, services.workers, services.limits.bot_seconds)
        self.reviews: dict[tuple[int, int], Review | ChanceReview] = {}
        """By seat and leg."""
        self.used = monotonic()
        self.removed = False
        self._on_change = on_change
        self._lock = asyncio.Lock()

    @asynccontextmanager
    async def changing(
        self, new_tables: dict[str, TableState] | None = None
    ) -> AsyncIterator[TableState]:
        """Yield a draft. It becomes the state once it is on disk, or else never happened.

        New tables that are put in `new_tables` meanwhile are stored in the same transaction.
        """
        async with self._lock:
            self._check_present()
            old, draft = self.state, self.state.draft()
            yield draft
            # After an undo, an auto-answer would only make the same decision again.
            if draft.config.epoch == old.config.epoch:
                draft.play_auto_answers()
            added = [(id, None, state) for id, state in (new_tables or {}).items()]
            await self.services.save((self.id, old, draft), *added)
            self.state, self.used = draft, monotonic()
            self.audience.announce(old, draft)
            if draft.started:
                draft.match.forget_old_states()
        self._on_change(self)

    @asynccontextmanager
    async def unchanging(self) -> AsyncIterator[TableState]:
        """Yield the state, which stays as it is meanwhile."""
        async with self._lock:
            self._check_present()
            yield self.state

    async def act(
        self, keys: Keys, seat: int, decision: str, plan: Sequence[object], *, hold: bool
    ) -> None:
        """Play a person's plan. With `hold`, bots then leave them a moment to undo it."""
        async with self.changing() as draft:
            draft.check_decision(keys, seat, decision)
            await play_plan(draft, self.bots, seat, plan)
            if hold:
                draft.play_auto_answers()
                # A page ends the hold only for bots that it finds waiting, not for a later one.
                if draft.bots_to_play and draft.undo_point(seat) is not None:
                    draft.hold = draft.world.now() + HOLD_SECONDS
            self.audience.mark_seen(draft, keys)

    async def rule(
        self, keys: Keys, after: int, rulings: Sequence[object], receipt: str | None
    ) -> None:
        """Make the host's rulings. `after` counts the rulings so far, so that none repeats."""
        async with self.changing() as draft:
            draft.config.check_host(keys)
            if not draft.first_time(receipt):
                return
            if after != draft.match.made[MASTER]:
                raise ConflictError("Another ruling has been made since.")
            for ruling in rulings:
                draft.apply(MASTER, draft.match.read_action(ruling))

    async def say(
        self, name: str, spectator: bool, text: str, receipt: str | None, player: str | None
    ) -> ChatLine:
        store = self.services.store
        async with self._lock:
            self._check_present()
            if said := store.said(self.id, receipt):
                return said
            number, now = store.last_chat(self.id) + 1, self.services.world.now()
            line = ChatLine(number=number, at=now, name=name, spectator=spectator, text=text)
            await store.add_chat(self.id, line, receipt, player)
            for listener in self.audience.listeners:
                listener.tell("chat", {"lines": [line]})
        return line

    async def forget_deleted_rematch(self) -> None:
        """Let a rematch be called again, if the last one has been deleted."""
        with suppress(NotFoundError, StorageError):
            async with self.changing() as draft:
                if draft.config.rematch and not self.services.store.has(draft.config.rematch):
                    draft.config = replace(draft.config, rematch=None)

    async def remove(self) -> None:
        async with self._lock:
            await self.services.store.remove(self.id)
            self.removed = True
        for listener in self.audience.listeners:
            listener.dismiss(404, "The host has deleted this race.")

    def _check_present(self) -> None:
        if self.removed:
            raise NotFoundError(MISSING)
