"""Options that several commands share."""

from typing import Annotated

import typer

GameOption = Annotated[str, typer.Option("--game", help="Which game.")]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON document.")]
