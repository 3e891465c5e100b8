"""Asking a table's bots, and getting a legal answer in good time whatever they do."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from random import Random
from threading import Lock
from typing import Any

from anyio import move_on_after

from downhill.core.bots import Bot, choose_safely
from downhill.server.errors import LimitError
from downhill.server.limits import Client
from downhill.server.position import Position
from downhill.server.workers import Lane, Workers

_log = logging.getLogger(__name__)


class Bots:
    def __init__(self, workers: Workers, seconds: float) -> None:
        self.sponsor = Client()
        """Who pays for their thinking: the client that last moved the game on."""
        self._workers = workers
        self._seconds = seconds
        self._made: dict[tuple[int, str], tuple[Bot, Lock]] = {}

    async def choose(self, position: Position, seat: int) -> Any:
        """By the seat's bot; failing that, by the game's plainest; failing that, at random."""
        actions = position.play.match.actions(seat)
        if len(actions) == 1:
            return actions[0]
        plainest = next(iter(position.title.bots))
        name = position.sheet.seat(seat).bot
        # An imported record may name a bot that this server doesn't have.
        if name is not None and name != plainest and name in position.title.bots:
            with suppress(LimitError):
                asked = self._ask(position, seat, actions, name, self._workers.bots, self.sponsor)
                if (action := await asked) is not None:
                    return action
        action = await self._ask(position, seat, actions, plainest, self._workers.pages, Client())
        return _luck(position).choice(actions) if action is None else action

    async def _ask(
        self,
        position: Position,
        seat: int,
        actions: Sequence[Any],
        name: str,
        lane: Lane,
        payer: Client,
    ) -> Any | None:
        if (seat, name) not in self._made:
            self._made[seat, name] = position.title.bots[name].make(), Lock()
        bot, thinking = self._made[seat, name]
        view = position.play.match.view(seat)

        def think() -> Any:
            with thinking:
                return choose_safely(bot, view, actions, _luck(position))

        # A thread can't be stopped, so a late bot isn't asked again until it has finished.
        if thinking.locked():
            return None
        with move_on_after(self._seconds):
            return await lane.run(payer, think)
        _log.warning("The %s bot took over %g s, so another plays for it.", name, self._seconds)
        return None


def _luck(position: Position) -> Random:
    return position.world.luck.random(f"bot {len(position.play)}")
