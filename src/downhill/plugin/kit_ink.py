"""Recolouring the table's art, to print it with little ink."""

import re
from collections.abc import Callable, Mapping
from colorsys import hls_to_rgb, rgb_to_hls
from copy import deepcopy
from xml.etree.ElementTree import Element

WHITE = "#fff"
_COLOUR = re.compile(r"#([0-9a-f]{3}){1,2}")
_DEEPEST = 0.82
"""How dark white becomes, when it is inverted."""


def recoloured(
    art: Element, fills: Mapping[str, str] = {}, strokes: Mapping[str, str] = {}
) -> Element:
    """Return a copy with those colours swapped."""
    swaps = {"fill": fills, "stroke": strokes}
    return _repainted(art, lambda use, colour: swaps.get(use, {}).get(colour, colour))


def inverted(art: Element) -> Element:
    """Return a copy of art for a dark ground that suits white paper. It keeps its hues."""
    return _repainted(art, lambda _, colour: _inverse(colour))


def _inverse(colour: str) -> str:
    """
    >>> _inverse("#fff"), _inverse("#000000"), _inverse("none")
    ('#2e2e2e', '#ffffff', 'none')
    """
    if not _COLOUR.fullmatch(colour):
        return colour
    digits = colour[1:] if len(colour) > 4 else "".join(2 * digit for digit in colour[1:])
    hue, light, saturation = rgb_to_hls(*(part / 255 for part in bytes.fromhex(digits)))
    inverse = hls_to_rgb(hue, 1 - _DEEPEST * light, saturation)
    return "#" + bytes(round(255 * part) for part in inverse).hex()


def _repainted(art: Element, paint: Callable[[str, str], str]) -> Element:
    copy = deepcopy(art)
    for part in copy.iter():
        for use in ("fill", "stroke", "color"):
            if colour := part.get(use):
                part.set(use, paint(use, colour))
    return copy
