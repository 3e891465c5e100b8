"""A track at a glance, for its card in the lobby."""

from xml.etree.ElementTree import Element

from downhill.formats.svg import INK, Box, document, grown, lines, moved, numbers, tag, text
from downhill.games.downhill.drawing.artwork import art
from downhill.games.downhill.drawing.geometry import Band, bands, bounds, centre
from downhill.games.downhill.drawing.palette import GROUNDS, ORANGE, PAPER
from downhill.games.downhill.mountain.blueprint import Board
from downhill.games.downhill.mountain.track import Track

_SHAPE = 5 / 2
"""Width to height."""
_EMBLEMS: dict[Board, tuple[str, float]] = {
    "peak": ("summit", 2.6),
    "forest": ("pine", 8),
    "scree": ("tor", 3.8),
    "glacier": ("serac", 6),
    "ridge": ("puddle", 6),
    "basin": ("tent", 7),
}
"""The piece of scenery that stands for each board, and its scale."""


def draw_thumbnail(track: Track) -> str:
    """Return an SVG of the trail from left to right. It has no ids, so a page may hold many."""
    *_, breadth, length = trail = grown(bounds(track), 0, 160)
    area = left, top, width, height = grown(trail, max((length / _SHAPE - breadth) / 2, 500), 0)
    picture = tag(
        "g",
        *(_ground(band, area) for band in bands(track, area)),
        *_trail(track),
        stroke_linecap="round",
        stroke_linejoin="round",
        transform="rotate(-90)",
    )
    return document(
        text(track.blueprint.name, "desc"),
        picture,
        viewBox=numbers(top, -left - width, height, width),
        preserveAspectRatio="xMidYMid slice",
    )


def _ground(band: Band, area: Box) -> Element:
    left, top, width, height = area
    # A jagged upper edge, and the rest of the way down: the next board paints over it.
    teeth = [(left + width * i / 12, band.top - 70 * (i % 2)) for i in range(13)]
    foot = [(left + width, top + height), (left, top + height)]
    ground = tag("g", tag("path", d=lines([teeth + foot]), fill=GROUNDS[band.board].open))
    name, scale = _EMBLEMS[band.board]
    emblem = next(piece for piece in art("scenery") if piece.get("id") == f"board-{name}")
    y = (band.top + band.bottom) / 2 - 35
    for across, down, size in ((width - 270, -30, scale), (220, 70, 0.7 * scale)):
        ground.append(tag("g", *emblem, transform=moved((left + across, y + down), 90, size)))
    return ground


def _trail(track: Track) -> list[Element]:
    lanes = lines(
        (centre(hex), centre(track.hexes[hex.steps["ahead"]]))
        for hex in track.hexes
        if "ahead" in hex.steps
    )
    hex = track.hexes[track.stalls[0]]
    line = [centre(hex)]
    while "ahead" in hex.steps:
        hex = track.hexes[hex.steps["ahead"]]
        line.append(centre(hex))
    return [
        tag("path", d=lanes, stroke=INK, stroke_width=100),
        tag("path", d=lines([line]), stroke=ORANGE, stroke_width=38, fill="none"),
        tag("circle", r=90, fill=PAPER, stroke=INK, stroke_width=30, transform=moved(line[-1])),
        tag("path", d="M-76 0a76 76 0 0 1 76-76V76A76 76 0 0 0 76 0z", transform=moved(line[-1])),
    ]
