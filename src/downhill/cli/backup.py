from pathlib import Path
from typing import Annotated

import typer

from downhill.cli.serve import DataOption
from downhill.server.database import back_up, usual_folder


def backup(
    file: Annotated[Path, typer.Argument(help="A new file to write.")], data: DataOption = None
) -> None:
    """Copy every race to one file. The server may keep running."""
    count = back_up(data or usual_folder(), file)
    print(f"Saved {count} {'table' if count == 1 else 'tables'} to {file}")
