"""The `--riders` option: a bot for each seat."""

from typing import Annotated, Any

import typer
from typer.core import TyperCommand

RidersOption = Annotated[
    list[str],
    typer.Option(
        "--riders",
        metavar="BOT...",
        help="A bot for each seat, by spaces or commas: a built-in one, or package.module:Class.",
    ),
]
TimeLimitOption = Annotated[
    float, typer.Option(metavar="SECONDS", help="How long your own bot may take over a decision.")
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
