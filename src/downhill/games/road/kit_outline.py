"""A course in outline, to print with little ink. Signs and kerbs still give each terrain."""

from downhill.formats.svg import INK, document, numbers, tag
from downhill.games.road.course.tiles import Course
from downhill.games.road.drawing.artwork import art
from downhill.games.road.drawing.geometry import bounds
from downhill.games.road.drawing.palette import ASPHALT, BLACKENED, PAPER
from downhill.games.road.drawing.roadway import draw_road
from downhill.games.road.drawing.signs import draw_signs
from downhill.plugin.kit_ink import WHITE, recoloured
from downhill.plugin.kit_layout import GREY

_DARK, _STONE = "#b4b9c2", "#ece5d8"
_ROAD = {ASPHALT: WHITE, BLACKENED: _DARK}, {PAPER: GREY}
_COBBLES = (
    {"#6d6150": WHITE, "#14110e": _DARK},
    {"#c2b298": _STONE, "#a5957c": "#ddd2be", "#40372d": "#8f867a"},
)


def draw_outline(course: Course) -> str:
    signs = list(draw_signs(course))
    for sign in signs:
        for panel, words in zip(sign[::2], sign[1::2], strict=True):
            panel.set("fill", WHITE)
            words.set("fill", INK)
    _, *road = draw_road(course)  # The first is the kerbs' black edge.
    start = next(part for part in road if part.get("stroke") == WHITE)
    start.set("stroke", INK)
    return document(
        recoloured(tag("defs", *art("surfaces")), *_COBBLES),
        recoloured(tag("g", *road, fill="none"), *_ROAD),
        *signs,
        viewBox=numbers(*bounds(course)),
        font_family="Helvetica Neue, Arial, sans-serif",
        font_weight=800,
        text_anchor="middle",
        stroke_linejoin="round",
    )
