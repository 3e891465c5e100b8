"""The `print` command."""

from pathlib import Path
from random import Random
from typing import Annotated

import typer

from downhill.cli.options import EditionOption, GameOption, JsonOption, RulesOption, SetOption
from downhill.cli.output import print_json
from downhill.cli.rules import house_rules
from downhill.engine.errors import DownhillError
from downhill.formats.saving import explain_write_errors, save
from downhill.formats.text import printable
from downhill.games import PLUGINS, find_plugin
from downhill.plugin.setups import Request
from downhill.plugin.wrong_file_hints import hinting_at_other_games
from downhill.printing.pdf import print_kit


def kit(
    out: Annotated[Path, typer.Option(help="The PDF to write.")],
    game: GameOption = "downhill",
    edition: EditionOption = None,
    track: Annotated[str | None, typer.Option(help="A built-in id, 'random' or a file.")] = None,
    paper: Annotated[str, typer.Option(help="a4 or letter.")] = "a4",
    seed: Annotated[int | None, typer.Option(help="Which random track.")] = None,
    settings: SetOption = None,
    rules_file: RulesOption = None,
    as_json: JsonOption = False,
) -> None:
    """Make a print-and-play kit, as a PDF."""
    plugin = find_plugin(game)
    plugin.need(plugin.kit, "kit to print")
    house = house_rules(plugin, edition, rules_file, settings)
    request = Request(plugin.game.seat_counts[0], track, house=house)
    rng = Random(None if seed is None else f"{seed}/set-up")
    with hinting_at_other_games(PLUGINS.values(), plugin, track):
        setup = plugin.setup_from_request(request, rng)
    with explain_write_errors(out):
        # A slip such as `--out my-track.toml` mustn't cost anyone their track.
        if out.suffix.lower() != ".pdf" and out.is_file() and out.stat().st_size:
            raise DownhillError(f"{out} is already there, and isn't a .pdf. Choose another name.")
    pdf = print_kit(plugin, setup, paper)
    with explain_write_errors(out):
        save(out, pdf)
    if as_json:
        print_json({"out": str(out), "bytes": len(pdf), "edition": house.edition})
    else:
        print(printable(f"Wrote {out}. Print it on one side, at 100 %."))
