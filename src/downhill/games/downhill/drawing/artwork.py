"""The drawn pieces, kept as SVG files in `art/`."""

import re
from copy import deepcopy
from functools import cache
from importlib.resources import files
from xml.etree.ElementTree import Element

from downhill.formats.svg import pieces
from downhill.games.downhill.drawing.palette import ON_PAPER

_SHEETS = ("tokens", "riders", "weather", "cards", "icons")


def all_symbols() -> list[Element]:
    return [symbol for sheet in _SHEETS for symbol in art(sheet)]


@cache
def trail_on_paper() -> tuple[Element, ...]:
    """Return the trail's art, with its hexes and spots in their printed colours."""
    trail = deepcopy(art("trail"))
    for piece in (it for it in trail if re.search("-hex-|-spot$", it.attrib["id"])):
        for part in piece.iter():
            part.attrib = {key: ON_PAPER.get(value, value) for key, value in part.items()}
    return trail


@cache
def art(sheet: str) -> tuple[Element, ...]:
    return pieces((files(__package__) / "art" / f"{sheet}.svg").read_bytes())
