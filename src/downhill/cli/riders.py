"""The `--riders` option: a bot for each seat."""

import sys
from collections.abc import Sequence
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

from downhill.bot_runner.roster import Fault
from downhill.formats.text import printable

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


def report_fault(fault: Fault) -> None:
    _warn(f"{fault.bot} in seat {fault.seat} {fault.detail.rstrip('.')}. It plays a random action.")


def report_fault_counts(faults: Sequence[Fault]) -> None:
    for seat, bot in sorted({(fault.seat, fault.bot) for fault in faults}):
        counts = ", ".join(f"{f.count} {f.kind}" for f in faults if f.seat == seat)
        _warn(f"Faults of {bot} in seat {seat}: {counts}.")


def _warn(message: str) -> None:
    print(printable(message), file=sys.stderr)
