"""The mountain in outline, to print with little ink. Lanes keep their colours and chevrons."""

from collections.abc import Iterator, Sequence
from xml.etree.ElementTree import Element

from downhill.formats.svg import INK, Box, document, grown, lines, numbers, tag
from downhill.games.downhill.drawing import markings
from downhill.games.downhill.drawing.artwork import art
from downhill.games.downhill.drawing.geometry import bounds, edge, rim
from downhill.games.downhill.drawing.landmarks import draw_finish, draw_names, draw_start
from downhill.games.downhill.drawing.palette import LANES, LETTERING, ORANGE, PAPER
from downhill.games.downhill.drawing.verge import Verge
from downhill.games.downhill.mountain.track import Track
from downhill.plugin.kit_ink import WHITE, recoloured
from downhill.plugin.kit_layout import GREY

_LANES = {LANES["green"]: "#12a150", LANES["yellow"]: "#e3ac00", LANES["red"]: "#e5202e"}
_STRIPES = {"#54897a": "#b5e6c8", "#8a8157": "#f7e49c", "#96606e": "#f9c2c6"}
_HEXES = (
    dict.fromkeys(("#1d4038", "#403c29", "#452733", "#39455a"), WHITE) | {"#02040a": GREY},
    _LANES | _STRIPES | {PAPER: INK, INK: "none", "#02040a": "none"},
)
_SIGNS = {INK: WHITE, PAPER: INK, ORANGE: WHITE, WHITE: INK, "#ffb08f": GREY}
"""Light words on a dark ground, the other way round."""
_GENTLE = {"#bfeeff": "#7fd4f7"}
_SCENERY = {"board-start-hut", "board-stand", "board-finish-arch", "board-fans"}
_NAMES = 0.55


def draw_outline(track: Track, frames: Sequence[Box]) -> str:
    verge = Verge(track)
    verge.fence(frames)
    start, finish = draw_start(track, verge), draw_finish(track, verge)
    corners, slopes = markings.draw_corners(track, verge), markings.draw_slopes(track, verge)
    hexes = markings.draw_hexes(track.hexes)
    hexes.remove(hexes[0])  # The black bed that shows between them.
    trails = map(track.trail, range(len(track.blueprint.sectors)))
    border = lines(edge(*side) for side in rim(track.hexes))
    layers = tag(
        "g",
        tag("path", d=border, stroke=GREY, stroke_width=1),
        markings.draw_kerbs(track),
        hexes,
        recoloured(start, {PAPER: INK}, {INK: WHITE}),
        finish,
        recoloured(corners, strokes={PAPER: GREY}),
        slopes,
        _lettered(draw_names(track, verge, _NAMES)),
        *(markings.draw_elevations(trail, INK, WHITE) for trail in trails),
        _lettered(markings.draw_spot_letters(track.hexes)),
        **LETTERING,
    )
    return document(tag("defs", *_art()), layers, viewBox=numbers(*grown(bounds(track), 800, 500)))


def _art() -> Iterator[Element]:
    for piece in (*art("trail"), *art("landmarks")):
        id = piece.attrib["id"]
        if id in _SCENERY:
            yield tag("g", id=id)
        elif id.startswith("board-hex-") or id.endswith("-spot"):
            yield recoloured(piece, *_HEXES)
        elif id in ("board-kerb", "board-wall"):
            yield recoloured(piece, {INK: WHITE, PAPER: WHITE}, {INK: "none"})
        elif id == "board-slope-1":
            yield recoloured(piece, _GENTLE, _GENTLE)
        elif id in ("board-corner-sign", "board-hairpin-sign"):
            yield recoloured(piece, _SIGNS)
        else:
            yield piece


def _lettered(badges: Element) -> Element:
    """Return the badges as dark words in a thin frame."""
    light = recoloured(badges, _SIGNS)
    for shape in (*light.iter("path"), *light.iter("rect")):
        shape.attrib |= {"stroke": GREY, "stroke-width": "0.8"}
    for words in light.iter("text"):
        words.set("fill", INK)
    return light
