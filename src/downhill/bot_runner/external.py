"""A bot in another process, wrapped so that it always answers legally and in time."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any, TypeVar

from downhill.bot_runner.messages import Begin, Choose, FaultKind, Reply, pack
from downhill.bot_runner.process import BotProcess
from downhill.engine.errors import SetupError

A = TypeVar("A")

LOADING_LIMIT = 60.0
"""Seconds for importing the bot and making an instance, which may load a model."""
MOST_STOPS = 3
"""A bot whose process has been stopped this often isn't asked again."""
_PARTS_KEPT = 32


class ExternalBot:
    def __init__(
        self,
        name: str,
        fixed_parts: Callable[[Any], Sequence[object]],
        time_limit: float,
        on_fault: Callable[[FaultKind, str], None],
    ) -> None:
        """Start `package.module:Class`, or raise `SetupError`."""
        module, _, kind = name.partition(":")
        if module.endswith(".py") or not all(map(str.isidentifier, [*module.split("."), kind])):
            raise SetupError(
                f"Can't load the bot {name[:80]!r}: write package.module:Class, "
                "such as bots.mine:Mine for the class Mine in bots/mine.py."
            )
        self._name = name
        self._fixed_parts = fixed_parts
        self._time_limit = time_limit
        self._on_fault = on_fault
        self._stops_left = MOST_STOPS
        self._process = BotProcess()
        self._sent: dict[int, object] = {}
        """The parts that the process holds. Keeping them here stops their ids being reused."""
        self._has_played = self._needs_instance = False
        try:
            reply = self._begin()
            if reply.fault:
                why = f"it {reply.detail}" if self._process.stopped else reply.detail
                raise SetupError(f"Can't load the bot {name}: {why.rstrip('.')}.")
        except BaseException:
            self.close()
            raise

    def new_game(self) -> None:
        """Use a new instance from here on, so that no game depends on those before it."""
        self._needs_instance |= self._has_played

    def choose(self, view: object, actions: Sequence[A], rng: Random) -> A:
        reply = self._ask(view, actions, rng.getrandbits(64))
        if reply.fault:
            self._on_fault(reply.fault, reply.detail)
        elif 0 <= reply.index < len(actions):
            return actions[reply.index]
        else:
            self._on_fault("illegal", "chose an action that isn't on the list")
        return rng.choice(actions)

    def close(self) -> None:
        self._stops_left = 0
        self._process.stop()

    def _ask(self, view: object, actions: Sequence[object], seed: int) -> Reply:
        if not self._stops_left:
            detail = f"was dropped after {MOST_STOPS} time-outs or exits"
            return Reply(fault="dropped", detail=detail)
        if self._process.stopped:
            self._process, self._sent, self._needs_instance = BotProcess(), {}, True
        reply = self._begin() if self._needs_instance else Reply()
        if not reply.fault:
            self._has_played = True
            reply = self._process.ask(self._request(view, actions, seed), self._time_limit)
        if self._process.stopped:
            self._stops_left -= 1
        return reply

    def _begin(self) -> Reply:
        reply = self._process.ask(Begin(self._name), max(LOADING_LIMIT, self._time_limit))
        self._has_played, self._needs_instance = False, reply.fault is not None
        return reply

    def _request(self, view: object, actions: Sequence[object], seed: int) -> Choose:
        if len(self._sent) > _PARTS_KEPT:
            self._sent = {}
        old = tuple(self._sent)
        new = {id(part): part for part in self._fixed_parts(view) if id(part) not in self._sent}
        self._sent |= new
        return Choose(pack((view, tuple(actions)), self._sent), seed, new, old)
