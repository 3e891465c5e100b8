"""What a bot is, and playing a match with bots."""

import logging
from collections.abc import Sequence
from random import Random
from typing import Any, Protocol, TypeVar

from downhill.engine.match import AnyMatch

A = TypeVar("A")

_log = logging.getLogger(__name__)


class Bot(Protocol):
    """Any object with this one method."""

    def choose(self, view: Any, actions: Sequence[Any], rng: Random) -> Any:
        """Pick one of `actions`. Take any luck from `rng`, so that a seed gives one result."""


class RandomBot:
    """Plays any legal action."""

    def choose(self, view: object, actions: Sequence[A], rng: Random) -> A:
        return rng.choice(actions)


def choose_safely(bot: Bot, view: object, actions: Sequence[A], rng: Random) -> A:
    """Return the bot's choice. If it raises or answers illegally, log that and pick at random."""
    name = type(bot).__name__
    try:
        answer = bot.choose(view, actions, rng)
        if answer in actions:
            return actions[actions.index(answer)]
        _log.error("%s chose %.80r, which isn't legal. It plays a random action.", name, answer)
    except Exception:
        _log.exception("%s crashed. It plays a random action.", name)
    return rng.choice(actions)


def play_out(match: AnyMatch, bots: Sequence[Bot], seed: int | str, *, safely: bool = True) -> None:
    """Let a bot for each seat play the match to its end.

    Without `safely`, bots are trusted not to fail, nor to change the views that they are given.
    """
    game, rngs = match.game, [Random(f"{seed}/seat {seat}") for seat in range(len(bots))]
    while deciders := game.deciders(state := match.state):
        seat = deciders[0]
        actions = game.actions(state, seat)
        if len(actions) == 1:
            action = actions[0]
        elif safely:
            action = choose_safely(bots[seat], game.view(state, seat), actions, rngs[seat])
        else:
            action = bots[seat].choose(game.shared_view(state, seat), actions, rngs[seat])
        match.play(seat, action)
