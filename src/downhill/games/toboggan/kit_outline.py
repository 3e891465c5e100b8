"""A course in outline, to print with little ink. Every kind of box keeps its pattern."""

from downhill.formats.svg import INK, art_file, document, numbers, tag
from downhill.games.toboggan.course.boxes import Layout, lay
from downhill.games.toboggan.drawing import bounds
from downhill.games.toboggan.drawing.piste import draw_box, draw_gates, draw_numbers
from downhill.plugin.kit_ink import WHITE, recoloured

_BOXES = {
    "#7ba0cb": WHITE,
    "#ece2c6": "#fbf8ef",
    "#ff9440": "#ffe6d1",
    "#dfe4ea": WHITE,
    "#cdd3dd": WHITE,
}
_GATES = {"#eaf3fb": "none", "#d8261c": WHITE, "#fff": INK}


def draw_outline(layout: Layout) -> str:
    course = lay(layout.grid)
    gates = recoloured(tag("g", *draw_gates(layout.title, course)), _GATES)
    for part in gates.iterfind("rect"):
        part.set("stroke", INK)
    return document(
        tag("defs", *art_file("downhill.games.toboggan")[0]),
        gates,
        recoloured(tag("g", *(part for box in course.boxes for part in draw_box(box))), _BOXES),
        *draw_numbers(course),
        viewBox=numbers(*bounds(course)),
        font_family="Helvetica Neue, Arial, sans-serif",
        font_weight=800,
        text_anchor="middle",
    )
