"""From names to bots: the built-in ones, and external bots named `package.module:Class`."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import Any, Self

from msgspec import Struct

from downhill.bot_runner.external import ExternalBot
from downhill.bot_runner.loading import describe
from downhill.bot_runner.messages import FaultKind
from downhill.engine.bots import Bot
from downhill.engine.errors import SetupError, unknown
from downhill.plugin.plugin import AnyPlugin

TIME_LIMIT = 10.0
"""Seconds that an external bot may take over one decision, by default."""
_LONGEST_LIMIT = 86_400


class Fault(Struct):
    """The decisions that one bot lost in one way. Each got a random legal action."""

    seat: int
    """The bot's place among the roster's names."""
    bot: str
    kind: FaultKind
    detail: str
    """What happened the first time."""
    count: int = 1


def built_in_bot(plugin: AnyPlugin, name: str) -> Bot:
    if name.lower() not in plugin.bots:
        raise SetupError(unknown("bot", name, plugin.bots))
    return plugin.bots[name.lower()].make()


def numbered(names: Sequence[str]) -> list[str]:
    """Return the names, with a number after each that is repeated.

    >>> numbered(["rookie", "random", "rookie"])
    ['rookie 1', 'random', 'rookie 2']
    """
    return [
        f"{name} {names[: n + 1].count(name)}" if names.count(name) > 1 else name
        for n, name in enumerate(names)
    ]


class _GuardedBot:
    """A built-in bot whose faults are reported, and played for, as an external bot's are."""

    def __init__(self, bot: Bot, on_fault: Callable[[FaultKind, str], None]) -> None:
        self._bot = bot
        self._on_fault = on_fault

    def choose(self, view: object, actions: Sequence[Any], rng: Random) -> Any:
        try:
            if (answer := self._bot.choose(view, actions, rng)) in actions:
                return answer
            self._on_fault("illegal", f"chose {answer!r:.80}, which isn't legal")
        except Exception as error:
            self._on_fault("crash", f"raised {describe(error)}")
        return rng.choice(actions)


class Roster:
    """A bot for each name, for any number of games. Close it to end external bots' processes.

    `on_fault` hears of each bot's first fault of each kind.
    """

    def __init__(
        self,
        plugin: AnyPlugin,
        names: Sequence[str],
        time_limit: float = TIME_LIMIT,
        on_fault: Callable[[Fault], None] = lambda fault: None,
    ) -> None:
        if not 0 < time_limit <= _LONGEST_LIMIT:
            raise SetupError(
                f"A time limit is above 0 and at most {_LONGEST_LIMIT} seconds, not {time_limit:g}."
            )
        for name in names:
            if ":" not in name and name.lower() not in plugin.bots:
                raise SetupError(f"{unknown('bot', name, plugin.bots)} Or package.module:Class.")
        self._plugin = plugin
        self._names = tuple(names)
        self._on_fault = on_fault
        self._faults: dict[tuple[int, FaultKind], Fault] = {}
        self._external: dict[int, ExternalBot] = {}
        try:
            for seat, name in enumerate(names):
                if ":" in name:
                    report = partial(self._record_fault, seat)
                    self._external[seat] = ExternalBot(name, plugin.fixed_parts, time_limit, report)
        except BaseException:
            self.close()
            raise

    def new_bots(self) -> list[Bot]:
        """Return the next game's bots, in the names' order, with no memory of earlier games."""
        for bot in self._external.values():
            bot.new_game()
        return [
            self._external.get(seat) or built_in_bot(self._plugin, name)
            for seat, name in enumerate(self._names)
        ]

    def new_guarded_bots(self) -> list[Bot]:
        """As `new_bots`, but a built-in bot's crash or illegal choice is a fault too."""
        return [
            bot if seat in self._external else _GuardedBot(bot, partial(self._record_fault, seat))
            for seat, bot in enumerate(self.new_bots())
        ]

    @property
    def faults(self) -> list[Fault]:
        """The faults of all games so far."""
        return list(self._faults.values())

    def close(self) -> None:
        for bot in self._external.values():
            bot.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _record_fault(self, seat: int, kind: FaultKind, detail: str) -> None:
        if fault := self._faults.get((seat, kind)):
            fault.count += 1
        else:
            fault = self._faults[seat, kind] = Fault(seat, self._names[seat], kind, detail)
            self._on_fault(fault)
