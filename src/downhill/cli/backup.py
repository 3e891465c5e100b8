from pathlib import Path
from typing import Annotated

import typer

from downhill.cli.options import DataOption
from downhill.formats.text import printable
from downhill.server.storage.database import back_up, usual_folder


def backup(
    file: Annotated[Path, typer.Argument(help="A new file to write.")], data: DataOption = None
) -> None:
    """Copy every race to one file. The server may keep running."""
    count = back_up(data or usual_folder(), file)
    print(printable(f"Saved {_tables(count)} to {file}"))


def restore(
    file: Annotated[Path, typer.Argument(help="A backup.")], data: DataOption = None
) -> None:
    """Go back to a backup. Stop the server first; the races that it had are kept aside."""
    # Imported here, so that the other commands start quickly.
    from downhill.server.storage import restoring

    folder = data or usual_folder()
    count, replaced = restoring.restore(file, folder)
    print(printable(f"Restored {_tables(count)} to {folder}"))
    if replaced:
        print(printable(f"What was there is in {replaced}"))


def _tables(count: int) -> str:
    return f"{count} {'table' if count == 1 else 'tables'}"
