"""The whole board, layer by layer."""

from random import Random
from xml.etree.ElementTree import Element

from downhill.core.svg import Box, document, numbers, rect, tag, text
from downhill.games.downhill.drawing.artwork import art
from downhill.games.downhill.drawing.geometry import bounds, grown
from downhill.games.downhill.drawing.landmarks import draw_finish, draw_names, draw_start
from downhill.games.downhill.drawing.markings import draw_corners, draw_kerbs, draw_slopes
from downhill.games.downhill.drawing.palette import INK
from downhill.games.downhill.drawing.relief import Relief
from downhill.games.downhill.drawing.scenery import draw_scenery
from downhill.games.downhill.drawing.trail import draw_casing, draw_hexes
from downhill.games.downhill.drawing.verge import Verge
from downhill.games.downhill.mountain.track import Track

_MARGIN = 780, 440
"""How far the land runs beyond the trail, across and down."""
_FADE = 330, 220
_OVERHANG = 170
"""Scenery at the land's edge sticks out by up to this much, and the ink covers that too."""


def draw_board(track: Track) -> str:
    """Everything that stays put during a race. The page adds tokens and riders."""
    area = grown(bounds(track), *_MARGIN)
    # Seeded by the sides alone, so that renaming a track doesn't move its hills.
    random = Random(repr([sector.map for sector in track.blueprint.sectors]))
    relief = Relief(track, area, random)
    verge = Verge(track)
    # In order of their claim to the room beside the trail. Scenery gets what is left.
    signs = [
        draw(track, verge)
        for draw in (draw_start, draw_finish, draw_corners, draw_slopes, draw_names)
    ]
    layers = tag(
        "g",
        relief.draw(),
        draw_scenery(relief.bands, area, verge, random),
        _fade(area),
        draw_casing(track),
        draw_kerbs(track),
        draw_hexes(track),
        *signs,
        font_family="'Arial Black', 'Helvetica Neue', Arial, sans-serif",
        font_weight=900,
        font_style="italic",
        text_anchor="middle",
    )
    return document(
        text(track.blueprint.name, "desc"),
        tag("defs", *art("scenery"), *art("trail"), *art("landmarks")),
        layers,
        viewBox=numbers(*area),
    )


def _fade(area: Box) -> Element:
    """Let the land sink into the page's ink on all four sides."""
    left, top, width, height = grown(area, _OVERHANG, _OVERHANG)
    across, down = (fade + _OVERHANG for fade in _FADE)
    sides: dict[str, tuple[Box, tuple[int, int, int, int], int]] = {
        "west": ((left, top, across, height), (0, 0, 1, 0), across),
        "east": ((left + width - across, top, across, height), (1, 0, 0, 0), across),
        "north": ((left, top, width, down), (0, 0, 0, 1), down),
        "south": ((left, top + height - down, width, down), (0, 1, 0, 0), down),
    }
    group = tag("g")
    for side, (box, (x1, y1, x2, y2), depth) in sides.items():
        solid = (_OVERHANG + 12) / depth
        stops = [
            tag("stop", offset=solid + (1 - solid) * share, stop_color=INK, stop_opacity=opacity)
            for share, opacity in ((0, 1), (0.2, 0.88), (0.55, 0.38), (0.8, 0.1), (1, 0))
        ]
        group.append(tag("linearGradient", *stops, id=f"board-{side}", x1=x1, y1=y1, x2=x2, y2=y2))
        group.append(rect(box, fill=f"url(#board-{side})"))
    return group
