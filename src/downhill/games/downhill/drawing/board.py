"""The whole board, layer by layer."""

from collections.abc import Sequence
from random import Random
from xml.etree.ElementTree import Element

from downhill.formats.svg import INK, Box, document, grown, numbers, rect, tag, text
from downhill.games.downhill.drawing import markings
from downhill.games.downhill.drawing.artwork import art, trail_on_paper
from downhill.games.downhill.drawing.geometry import bounds
from downhill.games.downhill.drawing.landmarks import draw_finish, draw_names, draw_start
from downhill.games.downhill.drawing.palette import LETTERING
from downhill.games.downhill.drawing.relief import Relief
from downhill.games.downhill.drawing.scenery import draw_scenery
from downhill.games.downhill.drawing.verge import Verge
from downhill.games.downhill.mountain.track import Track

_MARGIN = 780, 440
"""How far the land runs beyond the trail, across and down."""
_WASH = 0.45
_PRINTED_NAMES = 0.55
"""Their scale, since a printed board has narrow verges."""
_FADE = 330, 220
_OVERHANG = 170
"""Scenery at the land's edge sticks out by up to this much, and the ink covers that too."""


def draw_board(track: Track, frames: Sequence[Box] = ()) -> str:
    """Return an SVG of all that stays put during a race. The page adds tokens and riders.

    With `frames`, it is to be printed and cut into those boards. It is then paler, and spells out
    what the page would tell you when you point at a hex.
    """
    area = grown(bounds(track), *_MARGIN)
    # Seeded by the sides alone, so that renaming a track doesn't move its hills.
    random = Random(repr([sector.map for sector in track.blueprint.sectors]))
    relief = Relief(track, area, random)
    verge = Verge(track)
    if frames:
        verge.fence(frames)
    # In order of their claim to the room beside the trail. Scenery gets what is left.
    claims = draw_start, draw_finish, markings.draw_corners, markings.draw_slopes
    signs = [draw(track, verge) for draw in claims]
    signs.append(draw_names(track, verge, _PRINTED_NAMES if frames else 1))
    layers = tag(
        "g",
        relief.draw(),
        draw_scenery(relief.bands, area, verge, random),
        rect(area, fill="#fff", opacity=_WASH) if frames else _fade(area),
        markings.draw_casing(track.hexes),
        markings.draw_kerbs(track),
        markings.draw_hexes(track.hexes),
        *signs,
        *(_notes(track) if frames else ()),
        **LETTERING,
    )
    trail = trail_on_paper() if frames else art("trail")
    return document(
        text(track.blueprint.name, "desc"),
        tag("defs", *art("scenery"), *trail, *art("landmarks")),
        layers,
        viewBox=numbers(*area),
    )


def _notes(track: Track) -> list[Element]:
    trails = map(track.trail, range(len(track.blueprint.sectors)))
    elevations = [markings.draw_elevations(trail, INK, "#fff") for trail in trails]
    return [*elevations, markings.draw_spot_letters(track.hexes)]


def _fade(area: Box) -> Element:
    """Return gradients that fade the land into the page's background on all four sides."""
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
