"""A bot's decision."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from downhill.engine.bots import Bot
from downhill.games import find_plugin
from downhill.server.world import Luck


class Decision(NamedTuple):
    game: str
    view: Any
    actions: Sequence[Any]
    luck: Luck
    occasion: str


def think(decision: Decision, name: str, bot: Bot | None) -> tuple[int | None, Bot]:
    """Return the place of the bot's choice among the actions, or None if it is illegal.

    The bot is returned too, with whatever it remembers. For its first decision, pass None.
    """
    game, view, actions, luck, occasion = decision
    if bot is None:
        bot = find_plugin(game).bots[name].make()
    answer = bot.choose(view, actions, luck.random(occasion))
    return actions.index(answer) if answer in actions else None, bot
