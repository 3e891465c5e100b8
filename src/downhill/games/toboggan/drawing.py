"""The course as SVG. It keeps to a square grid, so that it lines up on a virtual tabletop."""

from collections.abc import Iterator, Sequence
from random import Random
from xml.etree.ElementTree import Element

from downhill.formats.svg import (
    INK,
    Point,
    art_file,
    corners,
    document,
    moved,
    numbers,
    rect,
    sprite_sheet,
    tag,
    text,
)
from downhill.formats.svg import Box as Bounds
from downhill.games.toboggan.course.boxes import START, Box, Course, Layout, lay

UNIT = 70
"""A lane's width and a row's height. Lane 1, row 1 has its top left at one unit across and down."""
_BANK, _ABOVE, _BELOW = 2, 2, 2
_SNOW, _HILLSIDE = "#ffffff", "#cfe2f3"
_FILLS = {"rough": "#ece2c6", "severe": "#ff9440", "ramp": "#dfe4ea"}
_GAP = 3


def symbols() -> list[Element]:
    return art_file(__package__)[1]


def sprites() -> str:
    return sprite_sheet(symbols())


def bounds(course: Course) -> Bounds:
    left, top = (1 - _BANK) * UNIT, -_ABOVE * UNIT
    return left, top, (course.lanes + 2 * _BANK) * UNIT, (course.rows + 1 + _ABOVE + _BELOW) * UNIT


def outline(box: Box) -> list[Point]:
    return corners(_area(box))


def draw_course(layout: Layout, sleds: Sequence[int] = ()) -> str:
    """Return the course as SVG. `sleds` has a box for each seat that is to be marked."""
    course = lay(layout.grid)
    area = bounds(course)
    return document(
        _defs(),
        rect(area, fill=_HILLSIDE),
        *_banks(course, Random(layout.title)),
        _piste(course),
        *_gates(layout, course),
        *(part for box in course.boxes for part in _box(box)),
        *_numbers(course),
        *(_marker(course, seat, box) for seat, box in enumerate(sleds)),
        viewBox=" ".join(map(str, area)),
        font_family="Helvetica Neue, Arial, sans-serif",
        font_weight=800,
        text_anchor="middle",
    )


def draw_thumbnail(layout: Layout) -> str:
    """Return the top of the course on its side, without words, to fit a card."""
    course = lay(layout.grid)
    left, top, width, height = bounds(course)
    shown = min(height, 2.5 * width)
    picture = tag(
        "g",
        rect((left, top, width, height), fill=_HILLSIDE),
        _piste(course),
        *(part for box in course.boxes if box.top * UNIT < shown + UNIT for part in _box(box)),
        transform="rotate(-90)",
    )
    window = numbers(0, -left - width + UNIT, shown, width - 2 * UNIT)
    return document(_defs(), picture, viewBox=window, preserveAspectRatio="xMinYMid slice")


def draw_boxes(*boxes: Box) -> str:
    """Return some boxes of lane 0, on their own."""
    side = (boxes[-1].front + 1) * UNIT
    parts = (part for box in boxes for part in _box(box))
    return document(_defs(), *parts, viewBox=numbers((UNIT - side) / 2, 0, side, side))


def _defs() -> Element:
    return tag("defs", *art_file(__package__)[0])


def _piste(course: Course) -> Element:
    size = course.lanes * UNIT + 12, (course.rows + 2) * UNIT + 12
    return rect((UNIT - 6, -6, *size), rx=16, fill="#8fb0cf")


def _area(box: Box) -> Bounds:
    height = (box.front - box.top + 1) * UNIT
    return box.lane * UNIT + _GAP, box.top * UNIT + _GAP, UNIT - 2 * _GAP, height - 2 * _GAP


def _box(box: Box) -> Iterator[Element]:
    left, top, width, height = area = _area(box)
    yield rect(area, rx=10, fill=_FILLS.get(box.kind, _SNOW), stroke="#4d6c8c", stroke_width=1.5)
    if box.kind in _FILLS:
        yield rect(area, rx=10, fill=f"url(#ground-{box.kind})")
    if box.kind in ("tree", "boulder", "ramp"):
        middle = left + width / 2, top + height / 2
        yield tag("use", href=f"#course-{box.kind}", transform=moved(middle))


def _gates(layout: Layout, course: Course) -> Iterator[Element]:
    width, middle = course.lanes * UNIT, (course.lanes + 2) * UNIT / 2
    end = (course.rows + 1) * UNIT
    yield rect((UNIT, _GAP, width, UNIT - 2 * _GAP), rx=10, fill="#eaf3fb")
    yield rect((UNIT, UNIT - 10, width, 8), fill="#d8261c")
    yield rect((UNIT, end + _GAP, width, UNIT - _GAP), rx=10, fill="#eaf3fb")
    yield rect((UNIT, end, width, UNIT * 0.4), fill="url(#ground-finish)")
    size = min(44, 1.35 * (width + 2 * UNIT) / max(len(layout.title), 1))
    look = {"fill": INK, "font_style": "italic"}
    yield text(layout.title.upper(), x=middle, y=-0.7 * UNIT, font_size=size, **look)
    yield text("FINISH", x=middle, y=end + 1.65 * UNIT, font_size=34, **look)


def _numbers(course: Course) -> Iterator[Element]:
    look = {"fill": "#36516d", "font_size": "17"}
    for row in range(1, course.rows + 1):
        yield text(str(row), x=UNIT - 24, y=(row + 0.6) * UNIT, **look)
    for lane in range(1, course.lanes + 1):
        yield text(str(lane), x=(lane + 0.5) * UNIT, y=-14, **look)


def _banks(course: Course, rng: Random) -> Iterator[Element]:
    """Yield drifts and far pines, well clear of the boxes so that none is taken for a tree."""
    for row in range(course.rows + 2):
        for edge, outward in ((UNIT, -1), ((course.lanes + 1) * UNIT, 1)):
            at = edge + outward * rng.uniform(1.05, 1.65) * UNIT, (row + rng.random() * 0.6) * UNIT
            art = "#course-pine" if rng.random() < 0.6 else "#course-drift"
            yield tag("use", href=art, transform=moved(at, scale=rng.uniform(0.7, 1.15)))


def _marker(course: Course, seat: int, box: int) -> Element:
    lane = course.boxes[box].lane if box > START else 1 + seat % course.lanes
    at = (lane + 0.5) * UNIT, (course.front(box) + 0.5) * UNIT
    disc = tag("circle", r=20, fill="#ff5a1f", stroke=INK, stroke_width=3)
    return tag("g", disc, text(str(seat), y=8, font_size=22), transform=moved(at))
