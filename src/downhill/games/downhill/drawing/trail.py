"""The trail itself: lanes, arrows, spots and chasms."""

from collections.abc import Sequence
from xml.etree.ElementTree import Element

from downhill.formats.svg import INK, lines, tag, use
from downhill.games.downhill.drawing.geometry import centre, edge, outline, rim, turn
from downhill.games.downhill.drawing.palette import PAPER
from downhill.games.downhill.mountain.hexes import Hex


def draw_casing(hexes: Sequence[Hex]) -> Element:
    """Return the edging and shadow that lift the trail off any ground."""
    edges = lines(edge(hex, direction) for hex, direction in rim(hexes))
    casing = "#board-outline"
    return tag(
        "g",
        tag("defs", tag("path", id="board-outline", d=edges)),
        tag("use", href=casing, x=4, y=7, stroke=INK, stroke_width=20, opacity=0.28),
        tag("use", href=casing, stroke=PAPER, stroke_width=15),
        tag("use", href=casing, stroke=INK, stroke_width=9),
        stroke_linecap="round",
    )


def draw_hexes(hexes: Sequence[Hex]) -> Element:
    spots = [
        use("ramp-spot" if "ramp" in hex.spot else "spot", centre(hex), turn(hex.arrow))
        for hex in hexes
        if hex.spot
    ]
    # Only the rim has a lip, so that a chasm of several hexes is one hole.
    lips = [
        use("lip", centre(hex), turn(direction))
        for hex, direction in rim([hex for hex in hexes if hex.chasm])
    ]
    bed = tag("path", d=lines(map(outline, hexes)), fill=INK)
    return tag("g", bed, *map(_hex, hexes), *lips, *spots, stroke_linejoin="round")


def _hex(hex: Hex) -> Element:
    element = use(f"hex-{_surface(hex)}", centre(hex), turn(hex.arrow))
    element.set("data-index", str(hex.index))
    return element


def _surface(hex: Hex) -> str:
    if hex.chasm:
        return "chasm"
    if hex.finish:
        return "finish"
    if hex.start:
        return "start"
    return hex.lane if hex.corner is None else f"{hex.lane}-corner"
