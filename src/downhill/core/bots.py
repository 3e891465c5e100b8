"""What a bot is, and playing a match with bots."""

from collections.abc import Sequence
from random import Random
from typing import Any, Protocol, TypeVar

from downhill.core.match import AnyMatch

A = TypeVar("A")


class Bot(Protocol):
    def choose(self, view: Any, actions: Sequence[Any], rng: Random) -> Any:
        """Pick one of `actions`. Take any luck from `rng`, so that a seed gives one result."""


class RandomBot:
    """Plays any legal action."""

    def choose(self, view: object, actions: Sequence[A], rng: Random) -> A:
        return rng.choice(actions)


def play_out(match: AnyMatch, bots: Sequence[Bot], seed: int | str) -> None:
    """Let a bot for each seat play the match to its end."""
    rngs = [Random(f"{seed}/seat {seat}") for seat in range(len(bots))]
    while deciders := match.deciders:
        seat = deciders[0]
        actions = match.actions(seat)
        if len(actions) == 1:
            match.play(seat, actions[0])
        else:
            match.play(seat, bots[seat].choose(match.view(seat), actions, rngs[seat]))
