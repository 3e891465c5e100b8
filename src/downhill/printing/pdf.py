"""Typesetting a kit with Typst. The kit goes in as JSON, so nobody's words become markup."""

from collections.abc import Sequence
from importlib.resources import files

import msgspec

from downhill.engine.errors import SetupError, unknown
from downhill.formats.bidi import contained, isolated
from downhill.plugin.kit import Aside, Block, Kit, Pages, Paragraph
from downhill.plugin.kit_layout import bullets, led
from downhill.plugin.plugin import AnyPlugin
from downhill.printing.prose import blocks_of
from downhill.printing.tiling import BLEED, draw_overview, draw_tiles, extent, tiles

PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
"""In millimetres."""
_MARGINS = {"x": 10, "top": 15, "bottom": 9}


def print_kit(plugin: AnyPlugin, setup: object, paper: str = "a4") -> bytes:
    """Return the PDF of that set-up's track and rules."""
    if (size := PAPERS.get(paper.strip().lower())) is None:
        raise SetupError(unknown("paper", paper, PAPERS))
    kit = plugin.need(plugin.kit, "kit to print")(setup)
    edition = plugin.edition_of(setup)
    prose = [*_house_rules(kit), *blocks_of(plugin.rulebook_text(edition))]
    rules = Pages(plugin.with_edition("The rules", edition), prose, columns=2)
    job = {
        "game": plugin.name,
        "title": isolated(kit.title),
        "about": isolated(kit.about),
        "needs": kit.needs,
        "house": _house_rules(kit),
        "paper": size,
        "margins": _MARGINS,
        "map": _map(kit, size),
        "parts": [*kit.parts, rules],
    }
    # Imported here, so that everything that prints nothing starts quickly.
    import typst

    layout = (files(__package__) / "kit.typ").read_bytes()
    given = msgspec.json.encode(_contained(msgspec.to_builtins(job)))
    return typst.compile(layout, sys_inputs={"kit": given.decode()})


def _contained(part: object) -> object:
    """Return the data with every text's direction contained: house rules can rename things."""
    if isinstance(part, dict):
        return {key: _contained(value) for key, value in part.items()}
    if isinstance(part, list | tuple):
        return list(map(_contained, part))
    return contained(part) if isinstance(part, str) else part


def _house_rules(kit: Kit) -> Sequence[Block]:
    if kit.house is None:
        return []
    note = "The rulebook gives the standard numbers, and the rest of this kit has these."
    lead = Paragraph(led(f"House rules: {isolated(kit.house.name)}.", note))
    return [Aside([lead, bullets(*kit.house.changes)])]


def _map(kit: Kit, paper: tuple[float, float]) -> dict[str, object]:
    across, down = 2 * _MARGINS["x"], _MARGINS["top"] + _MARGINS["bottom"]
    portrait, landscape = ((w - across, h - down) for w, h in (paper, paper[::-1]))
    cut = tiles(kit.map, portrait, landscape)
    *_, width, height = extent(cut)
    return {
        "overview": draw_overview(kit.map, cut),
        "size": [length * kit.map.scale for length in (width, height)],
        "pages": [
            {
                "id": tile.id,
                "name": isolated(tile.board.name),
                "landscape": tile.landscape,
                "width": tile.trim[2] * kit.map.scale + 2 * BLEED,
                "picture": picture,
            }
            for tile, picture in zip(cut, draw_tiles(kit.map, cut), strict=True)
        ],
    }
