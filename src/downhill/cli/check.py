from pathlib import Path
from typing import Annotated

import typer

from downhill.cli.options import GameOption, JsonOption
from downhill.cli.output import print_json
from downhill.formats.file_warnings import on_warning
from downhill.formats.text import printable
from downhill.games import PLUGINS, find_plugin
from downhill.plugin.wrong_file_hints import hinting_at_other_games


def check(
    file: Annotated[Path, typer.Argument(help="A track file.")],
    game: GameOption = "downhill",
    as_json: JsonOption = False,
) -> None:
    """Check a track, and say where it can't be raced."""
    plugin = find_plugin(game)
    warnings: list[str] = []
    with hinting_at_other_games(PLUGINS.values(), plugin, str(file)), on_warning(warnings.append):
        summary = plugin.need(plugin.tracks, "track files").check(file)
    if as_json:
        print_json({"ok": True, "summary": summary, "warnings": warnings})
    elif warnings:
        print(printable(f"{summary} {len(warnings)} warning{'s' * (len(warnings) > 1)}."))
    else:
        print(printable(f"{summary} No problems."))
