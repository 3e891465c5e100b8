"""Asking a table's bots, and getting a legal answer in good time whatever they do."""

import logging
from collections import Counter
from contextlib import suppress
from functools import partial
from time import monotonic, perf_counter
from typing import Any, NamedTuple

from downhill.engine.bots import Bot
from downhill.engine.errors import DownhillError
from downhill.server.compute.child import CrashError
from downhill.server.compute.jobs.bots import Decision, think
from downhill.server.compute.jobs.coach import prepare
from downhill.server.compute.queue import Lane
from downhill.server.compute.workers import Workers
from downhill.server.errors import LateError, LimitError
from downhill.server.players.limits import Client
from downhill.server.tables.config import StandInCause
from downhill.server.tables.state import TableState

_MOST_LATE = 3
_REST_SECONDS = 300
"""A bot that is late so many times running isn't asked for this long."""
_LONGEST_TURN = 40
"""Bots keep their place in the queue for so many decisions running: a round, at a full table."""
_GIVE_WAY_SECONDS = 5
"""For this long, their turn lets hints and new tables go first."""
_SERVER = Client()
"""Pays for each game's first bot, which is cheap and must never be refused."""

_log = logging.getLogger(__name__)


class BotChoice(NamedTuple):
    action: Any
    stand_in: StandInCause | None = None
    """Why the seat's own bot didn't choose it."""


class TableBots:
    def __init__(self, table: str, workers: Workers, seconds: float) -> None:
        self.sponsor = Client()
        """Who pays for their thinking: the client that last moved the game on."""
        self._table = table
        self._workers = workers
        self._seconds = seconds
        self._made: dict[tuple[int, str], Bot] = {}
        self._times_late: Counter[str] = Counter()
        self._last_late: dict[str, float] = {}
        self._has_crashed: set[str] = set()
        self._turn = range(0)
        """The entries that bots have been asked for since they last joined the queue."""
        self._due = 0.0

    async def choose(self, state: TableState, seat: int) -> BotChoice:
        """Return the choice of the seat's bot, or else of the game's first bot, or else any."""
        match = state.match
        self._keep_place(len(match.entries))
        actions = match.actions(seat)
        if len(actions) == 1:
            return BotChoice(actions[0])
        luck, occasion = state.world.luck, f"bot {len(match.entries)}"
        decision = Decision(state.config.game, match.view(seat), actions, luck, occasion)
        first = next(iter(state.plugin.bots))
        name = state.config.seat(seat).bot or first
        ask_first = partial(self._ask, decision, seat, first, "quick", _SERVER)
        if name == first:
            own = await ask_first()
        elif name in state.plugin.bots:
            own = await self._ask(decision, seat, name, "play", self.sponsor)
        else:  # An imported record may name a bot that this server doesn't have.
            own = BotChoice(None, "unknown")
        if not own.stand_in:
            return own
        other = own if name == first else await ask_first()
        by = "a random choice" if other.stand_in else first
        news = "Table %.6s, seat %d: %s stands in for the bot %.40r (%s)."
        _log.warning(news, self._table, seat, by, name, own.stand_in)
        action = luck.random(occasion).choice(actions) if other.stand_in else other.action
        return BotChoice(action, own.stand_in)

    def _keep_place(self, entry: int) -> None:
        """Note the entry being decided. Turns served in order end sooner than interleaved ones."""
        if entry == self._turn.stop and 0 < len(self._turn) < _LONGEST_TURN:
            self._turn = range(self._turn.start, entry + 1)
        else:
            self._turn, self._due = range(entry, entry + 1), perf_counter() + _GIVE_WAY_SECONDS

    async def _ask(
        self, decision: Decision, seat: int, name: str, lane: Lane, client: Client
    ) -> BotChoice:
        """Return that bot's choice, or else only why it made none."""
        if self._is_resting(name):
            return BotChoice(None, "late")
        work = partial(think, decision, name, self._made.get((seat, name)))
        try:
            index, bot = await self._workers.run(
                work, lane, client, self._table, self._seconds, self._due
            )
        except LateError:
            self._times_late[name] += 1
            self._last_late[name] = monotonic()
            if self._times_late[name] == 1 and client is not _SERVER:
                # It may only have been solving a very large track, which needs no stand-in.
                with suppress(DownhillError, CrashError):
                    solve = partial(prepare, decision.game, decision.view)
                    await self._workers.run(solve, lane, client, self._table)
                return await self._ask(decision, seat, name, lane, client)
            return BotChoice(None, "late")
        except LimitError:
            return BotChoice(None, "allowance")
        except (DownhillError, CrashError) as error:
            if name not in self._has_crashed:
                self._has_crashed.add(name)
                _log.error("The %s bot crashed. %s", name, error)
            return BotChoice(None, "crash")
        self._made[seat, name], self._times_late[name] = bot, 0
        return BotChoice(None, "illegal") if index is None else BotChoice(decision.actions[index])

    def _is_resting(self, name: str) -> bool:
        too_often = self._times_late[name] >= _MOST_LATE
        return too_often and monotonic() < self._last_late[name] + _REST_SECONDS
