"""The course as SVG: hexagon tiles, and the road's squares winding across them."""

from cmath import exp, phase, pi
from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import degrees, sqrt
from random import Random
from xml.etree.ElementTree import Element

from downhill.formats.svg import (
    INK,
    Box,
    Point,
    around,
    art_file,
    document,
    grown,
    lines,
    moved,
    numbers,
    rect,
    sprite_sheet,
    tag,
    text,
)
from downhill.games.road.course.bends import ACROSS, RUN_OFF, Placing, lay_out
from downhill.games.road.course.tiles import Course, Tile

LANE = 46
_PLAIN_ROWS = 5
"""Of the tiles before the start and past the line."""
ASPHALT, COBBLES, FEED = "#76808e", "#b5a48c", "#19b5ff"
GROUND = {"flat": "#a9d46e", "hill": "#e6c55a", "mountain": "#d9806a", "downhill": "#8ccbe6"}
_SCENERY = {"flat": "poplar", "hill": "vine", "mountain": "crag", "downhill": "fir"}
_SIGNPOST = 104


def symbols() -> list[Element]:
    return art_file(__package__)[1]


def sprites() -> str:
    return sprite_sheet(symbols())


@lru_cache(maxsize=32)
def _placings(course: Course) -> list[Placing]:
    return lay_out([tile.bend for tile in course.tiles])


def drawn_rows(course: Course) -> range:
    return range(1 - _PLAIN_ROWS, course.length + RUN_OFF * _PLAIN_ROWS + 1)


def spot(course: Course, row: int, lane: float, along: float = 0.5) -> complex:
    """Return a point of a square. Rows beyond those that are drawn share the last."""
    rows = drawn_rows(course)
    row = min(max(row, rows[0]), rows[-1])
    if 1 <= row <= course.length:
        tile = course.row(row).tile
        number, length = row - course.firsts[tile], len(course.tiles[tile].road.split()[0])
    else:
        past, number = divmod(row - 1 - (course.length if row > 0 else 0), _PLAIN_ROWS)
        tile, length = past + (len(course.tiles) if row > 0 else 0), _PLAIN_ROWS
    aside = (lane - (len(course.lanes(row)) - 1) / 2) * LANE
    return _placings(course)[tile + 1].at((number + along) / length, aside)


def outline(course: Course, row: int, lane: int) -> list[Point]:
    corners = (-0.5, 0.0), (-0.5, 1.0), (0.5, 1.0), (0.5, 0.0)
    return [point(spot(course, row, lane + across, along)) for across, along in corners]


def token_spot(course: Course, tile: int) -> Point:
    """Return where a tile's weather token lies, across the road from its signs."""
    return point(_placings(course)[tile + 1].at(0.5, -_outward(course.tiles[tile]) * _SIGNPOST))


def seam(course: Course, tile: int) -> list[Point]:
    """Return a point on each verge, where the road enters that tile."""
    return [point(_placings(course)[tile + 1].at(0, side * 80)) for side in (-1, 1)]


def point(at: complex) -> Point:
    return round(at.real, 1), round(at.imag, 1)


def bounds(course: Course) -> Box:
    margin = 0.62 * ACROSS
    return grown(around(placing.centre for placing in _placings(course)), margin, margin)


def draw_course(course: Course, marks: Sequence[tuple[int, int, str]] = ()) -> str:
    """Return the course as SVG. Each of `marks` is a row, a lane and a label."""
    rng, placings = Random(course.blueprint.name), _placings(course)
    tiles = [None, *course.tiles, *[None] * RUN_OFF]
    squares = [(row, lane) for row in drawn_rows(course) for lane in course.lanes(row)]
    edges = lines(outline(course, *square) for square in squares)
    return document(
        tag("defs", *art_file(__package__)[0]),
        *(part for it in zip(placings, tiles, strict=True) for part in _ground(*it, rng)),
        tag("path", d=edges, stroke="#f4f1e8", stroke_width=13, stroke_linejoin="round"),
        *(part for square in squares for part in _square(course, *square)),
        *_lines(course),
        *(part for number in range(len(course.tiles)) for part in _signs(course, number)),
        *(_disc(label, point(spot(course, row, lane))) for row, lane, label in marks),
        viewBox=numbers(*bounds(course)),
        font_family="Helvetica Neue, Arial, sans-serif",
        font_weight=800,
        text_anchor="middle",
    )


def tile_outline(course: Course, tile: int) -> list[Point]:
    return hexagon(_placings(course)[tile + 1])


def hexagon(placing: Placing) -> list[Point]:
    centre = complex(*placing.centre)
    return [point(centre + ACROSS / sqrt(3) * exp(1j * pi * (n / 3 + 1 / 6))) for n in range(6)]


def _outward(tile: Tile) -> int:
    """Return the side of the road that has more room: 1 for the right."""
    return -1 if tile.bend == "right" else 1


def _ground(placing: Placing, tile: Tile | None, rng: Random) -> Iterator[Element]:
    fill = GROUND[tile.terrain] if tile else "#c3ccb4"
    yield tag("path", d=lines([hexagon(placing)]) + "z", fill=fill, stroke=INK, stroke_width=4)
    if tile:
        for along in (0.2, 0.8):
            at = placing.at(along, _outward(tile) * rng.uniform(100, 108))
            art = f"#road-{_SCENERY[tile.terrain]}"
            yield tag("use", href=art, transform=moved(point(at), scale=0.9))


def _square(course: Course, row: int, lane: int) -> Iterator[Element]:
    here, shape = course.row(row), lines([outline(course, row, lane)]) + "z"
    is_raced, is_black = 1 <= row <= course.length, here.black[lane]
    fill = "#1b1f27" if is_black else COBBLES if here.cobbles and is_raced else ASPHALT
    yield tag("path", d=shape, fill=fill, stroke="#e9e6dc", stroke_width=1.5)
    if here.cobbles and is_raced:
        yield tag("path", d=shape, fill="url(#road-cobbles)")
    if is_black:
        yield tag("use", href="#road-danger", transform=moved(point(spot(course, row, lane))))


def _lines(course: Course) -> Iterator[Element]:
    """Yield the lines of the start, the feed zones, the break-up and the finish."""
    feeds = [(row, it, "none") for row in course.feed_zones for it in (INK, FEED)]
    break_up = [(course.break_up, it, "10 6") for it in (INK, "#ff4040")]
    finish = course.length + 1, "url(#road-finish)", "none"
    for row, stroke, dashes in [(1, "#fff", "none"), *feeds, *break_up, finish]:
        ends = (point(spot(course, row, lane, 0)) for lane in (-0.7, len(course.lanes(row)) - 0.3))
        width = 20 if row > course.length else 14 if stroke == INK else 7
        yield tag(
            "path", d=lines([ends]), stroke=stroke, stroke_width=width, stroke_dasharray=dashes
        )
    for row, word in ((-2, "START"), (course.length + 3, "FINISH")):
        at, on = spot(course, row, -1.35), spot(course, row, -1.35, 1)
        turn = (degrees(phase(on - at)) + 90) % 180 - 90
        placed = moved(point(at), turn)
        yield text(word, y=10, font_size=30, font_style="italic", fill=INK, transform=placed)


def verge(course: Course, number: int) -> Point:
    """Return a clear place beside the road, where it enters that tile."""
    side = _outward(course.tiles[number]) if 0 <= number < len(course.tiles) else 1
    return point(_placings(course)[number + 1].at(0.2, side * 2 * LANE))


def _signs(course: Course, number: int) -> Iterator[Element]:
    tile = course.tiles[number]
    x, y = point(_placings(course)[number + 1].at(0.5, _outward(tile) * _SIGNPOST))
    notes = [f"CAT {tile.category}"] * bool(tile.category) + ["FEED"] * tile.feed
    words = [tile.terrain.upper(), *notes]
    top = y - 9 * len(words) - 3
    yield rect((x - 44, top, 88, 18 * len(words) + 6), rx=6, fill=INK)
    for line, word in enumerate(words):
        fill = "#ffd23f" if line else "#fff"
        yield text(word, x=x, y=top + 17 + 18 * line, font_size=14, fill=fill)


def _disc(label: str, at: Point) -> Element:
    face = tag("circle", r=19, fill="#ff5a1f", stroke=INK, stroke_width=3)
    return tag("g", face, text(label, y=6, font_size=17), transform=moved(at))
