from pathlib import Path
from typing import Annotated

import typer

from downhill.cli.options import JsonOption
from downhill.cli.output import print_result
from downhill.formats.files import load_record
from downhill.games import GAMES


def replay(
    file: Annotated[Path, typer.Argument(help="A saved game.")], as_json: JsonOption = False
) -> None:
    """Check a saved game by playing it again, and print its result."""
    print_result(load_record(file, GAMES), as_json=as_json)
