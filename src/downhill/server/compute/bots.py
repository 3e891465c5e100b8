"""Asking a table's bots, and getting a legal answer in good time whatever they do."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from random import Random
from threading import Lock
from typing import Any

from anyio import move_on_after

from downhill.engine.bots import Bot, choose_safely
from downhill.server.compute.workers import Workers
from downhill.server.errors import LimitError
from downhill.server.players.limits import Client
from downhill.server.tables.state import TableState

_log = logging.getLogger(__name__)


class TableBots:
    def __init__(self, workers: Workers, seconds: float) -> None:
        self.sponsor = Client()
        """Who pays for their thinking: the client that last moved the game on."""
        self._workers = workers
        self._seconds = seconds
        self._made: dict[tuple[int, str], tuple[Bot, Lock]] = {}

    async def choose(self, state: TableState, seat: int) -> Any:
        """Return the choice of the seat's bot, or else of the game's first bot, or else any."""
        actions = state.match.actions(seat)
        if len(actions) == 1:
            return actions[0]
        fallback, name = next(iter(state.plugin.bots)), state.config.seat(seat).bot
        # An imported record may name a bot that this server doesn't have.
        if name is not None and name != fallback and name in state.plugin.bots:
            with suppress(LimitError):
                if (action := await self._ask(state, seat, actions, name)) is not None:
                    return action
        action = await self._ask(state, seat, actions, fallback)
        return _luck(state).choice(actions) if action is None else action

    async def _ask(self, state: TableState, seat: int, actions: Sequence[Any], name: str) -> Any:
        """Return that bot's choice, or None if it is late."""
        if (seat, name) not in self._made:
            self._made[seat, name] = state.plugin.bots[name].make(), Lock()
        bot, thinking = self._made[seat, name]
        view = state.match.view(seat)

        def think() -> Any:
            with thinking:
                return choose_safely(bot, view, actions, _luck(state))

        # A thread can't be stopped, so a late bot isn't asked again until it has finished.
        if thinking.locked():
            return None
        with move_on_after(self._seconds):
            if name == next(iter(state.plugin.bots)):  # It is cheap, and must never be refused.
                return await self._workers.pages.run(Client(), think)
            return await self._workers.bots.run(self.sponsor, think)
        _log.warning("The %s bot took over %g s, so another plays for it.", name, self._seconds)
        return None


def _luck(state: TableState) -> Random:
    return state.world.luck.random(f"bot {len(state.match.entries)}")
