"""The `downhill` command. Its flags and JSON are public; these modules are not."""

import sys
from importlib.metadata import version
from typing import Annotated

import typer

from downhill.cli import club
from downhill.cli.backup import backup, restore
from downhill.cli.check import check
from downhill.cli.join import join
from downhill.cli.kit import kit
from downhill.cli.race import race
from downhill.cli.replay import replay
from downhill.cli.riders import TakesRiders
from downhill.cli.rules import rules
from downhill.cli.serve import serve
from downhill.cli.sim import sim
from downhill.cli.toboggan import toboggan
from downhill.cli.tracks import tracks
from downhill.cli.verify import verify
from downhill.engine.errors import DownhillError
from downhill.formats.text import printable

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.command(cls=TakesRiders)(race)
app.command(cls=TakesRiders)(sim)
for command in (serve, join, backup, restore, verify, tracks, rules, replay, check):
    app.command()(command)
app.command("print")(kit)
app.add_typer(toboggan, name="toboggan")
app.add_typer(club.tables, name="tables")
app.add_typer(club.players, name="players")
app.add_typer(club.ratings, name="ratings")


@app.callback(invoke_without_command=True)
def start(
    context: typer.Context,
    show_version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """A table for race board games. With no command, it starts and opens the browser."""
    if show_version:
        print(version("downhill-game"))
    elif context.invoked_subcommand is None:
        serve()


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        # An old console's encoding may lack the minus sign, or a letter of someone's name.
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="replace")
    try:
        app(prog_name="downhill")
    except DownhillError as error:
        print("\n".join(map(printable, str(error).split("\n"))), file=sys.stderr)
        sys.exit(2)
