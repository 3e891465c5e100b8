"""The `--riders` option: a bot for each seat."""

from collections import Counter
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

from downhill.core.bots import Bot
from downhill.core.errors import SetupError, unknown
from downhill.core.record import Player
from downhill.core.title import Title

RidersOption = Annotated[
    list[str],
    typer.Option("--riders", metavar="BOT...", help="A bot for each seat, by spaces or commas."),
]


class TakesRiders(TyperCommand):
    """Lets `--riders a b` mean `--riders a --riders b`, which the parser alone can't."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        spread: list[str] = []
        listing = False
        for arg in args:
            if arg.startswith("-"):
                listing = arg.partition("=")[0] == "--riders"
            elif listing and spread[-1] != "--riders":
                spread.append("--riders")
            spread.append(arg)
        return super().parse_args(ctx, spread)


def bot_names(riders: list[str]) -> list[str]:
    return [name for rider in riders for name in rider.replace(",", " ").split()]


def make_bot(title: Title, name: str) -> Bot:
    if name.lower() not in title.bots:
        raise SetupError(unknown("bot", name, title.bots))
    return title.bots[name.lower()].make()


def players_for(names: list[str]) -> list[Player]:
    """
    >>> [player.name for player in players_for(["rookie", "random", "rookie"])]
    ['rookie 1', 'random', 'rookie 2']
    """
    seen: Counter[str] = Counter()
    players = []
    for name in names:
        seen[name] += 1
        players.append(Player(f"{name} {seen[name]}" if names.count(name) > 1 else name, name))
    return players
