from pathlib import Path
from typing import Annotated

import typer

from downhill.cli.options import GameOption, JsonOption
from downhill.cli.output import print_json
from downhill.core.file_warnings import on_warning
from downhill.core.mix_ups import noticing_mix_ups
from downhill.core.text import printable
from downhill.games import TITLES, find_title


def check(
    file: Annotated[Path, typer.Argument(help="A track file.")],
    game: GameOption = "downhill",
    as_json: JsonOption = False,
) -> None:
    """Check a track, and say where it can't be raced."""
    title = find_title(game)
    warnings: list[str] = []
    with noticing_mix_ups(TITLES.values(), title, str(file)), on_warning(warnings.append):
        summary = title.check_track(file)
    if as_json:
        print_json({"ok": True, "summary": summary, "warnings": warnings})
    elif warnings:
        print(printable(f"{summary} {len(warnings)} warning{'s' * (len(warnings) > 1)}."))
    else:
        print(printable(f"{summary} No problems."))
