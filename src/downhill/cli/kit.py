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
from downhill.printing.pdf import Choices, Printout


def kit(
    out: Annotated[Path | None, typer.Option(help="The PDF to write.")] = None,
    game: GameOption = "downhill",
    edition: EditionOption = None,
    track: Annotated[str | None, typer.Option(help="A built-in id, 'random' or a file.")] = None,
    athlete: Annotated[
        list[str] | None, typer.Option(help="An id or a build file. Repeat it for each seat.")
    ] = None,
    paper: Annotated[str, typer.Option(help="a4 or letter.")] = "a4",
    parts: Annotated[
        list[str] | None, typer.Option(help="Only these, with commas between. --count lists them.")
    ] = None,
    changed: Annotated[
        bool, typer.Option("--changed", help="Only what differs from the standard kit.")
    ] = False,
    backs: Annotated[
        bool, typer.Option("--backs", help="Add card backs, to print on both sides.")
    ] = False,
    low_ink: Annotated[
        bool, typer.Option("--low-ink", help="No scenery and no dark grounds.")
    ] = False,
    count: Annotated[
        bool, typer.Option("--count", help="Count the pages, and write nothing.")
    ] = False,
    seed: Annotated[int | None, typer.Option(help="Which random track.")] = None,
    settings: SetOption = None,
    rules_file: RulesOption = None,
    as_json: JsonOption = False,
) -> None:
    """Make a print-and-play kit, as a PDF."""
    plugin = find_plugin(game)
    plugin.need(plugin.kit, "kit to print")
    if out is None and not count:
        raise DownhillError("Name the PDF with --out FILE.pdf, or count its pages with --count.")
    house, picks = house_rules(plugin, edition, rules_file, settings), athlete or ()
    request = Request(len(picks) or plugin.game.seat_counts[0], track, picks=picks, house=house)
    rng = Random(None if seed is None else f"{seed}/set-up")
    with hinting_at_other_games(PLUGINS.values(), plugin, track):
        setup = plugin.setup_from_request(request, rng)
    ids = tuple(",".join(parts).replace(",", " ").split()) if parts else None
    choices = Choices(paper, ids, changed, backs, low_ink)
    printout = Printout(plugin, setup, choices, picked=bool(picks))
    written = _write(printout, out) if out and not count else {}
    pages = printout.count()
    if as_json:
        totals = {"edition": house.edition, "pages": pages.pages, "sheets": pages.sheets}
        chosen = {part.id: part.pages for part in pages.parts if part.is_chosen}
        print_json({**written, **totals, "parts": chosen})
    elif written:
        print(printable(f"Wrote {out}: {pages.summary}. {pages.printing}"))
    else:
        for part in (part for part in pages.parts if part.is_chosen):
            print(f"{part.pages:4}  {part.id:11} {part.name}")
        print(f"In all, {pages.summary}.")


def _write(printout: Printout, out: Path) -> dict[str, object]:
    with explain_write_errors(out):
        # A slip such as `--out my-track.toml` mustn't cost anyone their track.
        if out.suffix.lower() != ".pdf" and out.is_file() and out.stat().st_size:
            raise DownhillError(f"{out} is already there, and isn't a .pdf. Choose another name.")
    pdf = printout.pdf()
    with explain_write_errors(out):
        save(out, pdf)
    return {"out": str(out), "bytes": len(pdf)}
