"""Ranking solo games."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, NamedTuple

from msgspec import Struct

from downhill.engine.game import SetupT
from downhill.engine.match import AnyMatch


class BaseContest(Struct, frozen=True):
    """The conditions that one leaderboard is for. A game adds what its page says of them."""

    id: str
    name: str


class Score(NamedTuple):
    """An entry on a leaderboard: the lowest time first, and then the highest tie-break."""

    leaderboard: str
    time: int
    tiebreak: int
    pick: str
    """The name of whoever the person played as."""


@dataclass(frozen=True, kw_only=True)
class Leaderboards(Generic[SetupT]):
    contest: Callable[[SetupT], BaseContest | None]
    """Returns what a game with that set-up competes in, if anything."""
    score: Callable[[AnyMatch], Score | None]
    """Returns a finished game's entry, if it has earned one."""
