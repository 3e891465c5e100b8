"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

GameOption = Annotated[str, typer.Option("--game", help="Which game.")]
EditionOption = Annotated[
    int | None, typer.Option(metavar="N", help="Which edition of the rules. [default: the newest]")
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON document.")]
SetOption = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="KEY=VALUE", help="Change a rule. `downhill rules` lists them."),
]
RulesOption = Annotated[Path | None, typer.Option("--rules", help="A file of house rules.")]
SaveRulesOption = Annotated[
    Path | None, typer.Option("--save-rules", help="Write these house rules to a file.")
]
DataOption = Annotated[
    Path | None, typer.Option(help="Where races are kept. [default: your data folder]")
]
