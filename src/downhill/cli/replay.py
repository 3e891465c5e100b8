from pathlib import Path
from typing import Annotated

import typer

from downhill.cli.options import JsonOption
from downhill.cli.output import print_result
from downhill.core.replay import load
from downhill.games import GAMES


def replay(
    file: Annotated[Path, typer.Argument(help="A saved game.")], as_json: JsonOption = False
) -> None:
    """Check a saved game by playing it again, and print its result."""
    print_result(load(file, GAMES), as_json=as_json)
