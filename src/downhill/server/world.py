"""The time, the outages and the luck that a server runs on. Tests bring their own."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from random import Random
from time import time
from typing import NamedTuple

from downhill.engine.chance import RandomChance


class Luck:
    """The server's dice. With a seed, the same actions bring the same ones, even after a restart.

    >>> Luck(7).chance("entry 3").roll(4) == Luck(7).chance("entry 3").roll(4)
    True
    """

    def __init__(self, seed: int | None = None) -> None:
        self.seed = seed

    def chance(self, occasion: str) -> RandomChance:
        """Return the dice and draws for one occasion, such as a game's third action."""
        return RandomChance(self._seed_for(occasion))

    def random(self, occasion: str) -> Random:
        """Return a generator for what no record holds the dice of: a set-up, or a bot's choice."""
        return Random(self._seed_for(occasion))

    def _seed_for(self, occasion: str) -> str | None:
        return None if self.seed is None else f"{self.seed}/{occasion}"


class Outage(NamedTuple):
    """A time when the server was stopped or its machine asleep, which no turn clock counts."""

    began: float
    ended: float


def time_lost(outages: Iterable[Outage], since: float) -> float:
    """Return the seconds after `since` for which the server was off.

    >>> time_lost([Outage(0, 10), Outage(20, 50), Outage(60, 65)], since=40)
    15
    """
    return sum(ended - max(began, since) for began, ended in outages if ended > since)


@dataclass
class World:
    now: Callable[[], float] = time
    """In Unix seconds."""
    luck: Luck = field(default_factory=Luck)
    longest_gap: float = 15
    """If the time jumps by more seconds than this, the machine was asleep."""
    outages: list[Outage] = field(default_factory=list)
