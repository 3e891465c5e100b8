"""Cutting a map into pages, with marks to line them up again."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from math import ceil, dist
from string import ascii_uppercase
from typing import NamedTuple
from xml.etree.ElementTree import Element

from downhill.formats import svg
from downhill.formats.svg import INK, Box, Point, corners, grown, numbers, rect, tag, text
from downhill.plugin.kit import Map, PrintedBoard
from downhill.printing.leaves import Size

BLEED = 4
"""Millimetres of the neighbouring page that show beyond each trim line."""
_REACH = 260
"""How far a piece of art may stretch from where it is placed, in the map's units."""
_PLACED = re.compile(r"translate\((\S+) ([^)]+)\)")


class Tile(NamedTuple):
    id: str
    board: PrintedBoard
    trim: Box
    landscape: bool


def tiles(map: Map, portrait: Size, landscape: Size) -> list[Tile]:
    """Cut each board into pages, portrait or landscape, whichever takes fewer."""
    return [
        tile
        for board in map.boards
        for tile in min(
            list(_cut(board, map.scale, landscape, landscape=True)),
            list(_cut(board, map.scale, portrait, landscape=False)),
            key=len,
        )
    ]


def draw_tiles(root: Element, scale: float, all_tiles: Sequence[Tile]) -> Iterator[str]:
    millimetre = 1 / scale
    for tile in all_tiles:
        area = grown(tile.trim, BLEED * millimetre, BLEED * millimetre)
        marks = [_mark(point, millimetre) for point in _marks(tile, all_tiles)]
        line = {"fill": "none", "stroke_width": numbers(0.25 * millimetre)}
        yield svg.document(
            _cropped(root, grown(area, _REACH, _REACH)),
            *_veil(tile, area),
            tag("path", d=_edges(tile), stroke="#fff", **line),
            tag("path", d=_edges(tile), stroke=INK, stroke_dasharray=2 * millimetre, **line),
            *marks,
            _name(tile, millimetre),
            viewBox=numbers(*area),
        )


def extent(all_tiles: Sequence[Tile]) -> Box:
    return svg.around(point for tile in all_tiles for point in corners(tile.trim))


def draw_overview(root: Element, all_tiles: Sequence[Tile]) -> str:
    """Return the whole map, with each page's frame and name."""
    area, frames = extent(all_tiles), []
    size = min(min(tile.trim[2:]) for tile in all_tiles) / 4.5
    for tile in all_tiles:
        left, top = tile.board.shapes[0][3] if tile.board.shapes else tile.trim[:2]
        width = size * (0.5 + 0.65 * len(tile.id))
        frames += [
            tag("path", d=_edges(tile), fill="none", stroke=INK, stroke_width=size / 12),
            rect((left, top, width, 1.3 * size), fill=INK),
            text(tile.id, x=left + width / 2, y=top + size, font_size=size, fill="#fff"),
        ]
    labels = tag("g", *frames, font_weight=700, text_anchor="middle")
    return svg.document(_cropped(root, area), labels, viewBox=numbers(*area))


def _cut(board: PrintedBoard, scale: float, page: Size, *, landscape: bool) -> Iterator[Tile]:
    left, top, width, height = board.window
    across, down = (
        ceil(length * scale / (room - 2 * BLEED))
        for length, room in zip((width, height), page, strict=True)
    )
    each = width / across, height / down
    trims = [
        (left + column * each[0], top + row * each[1], *each)
        for row, column in product(range(down), range(across))
    ]
    for number, trim in enumerate(trims):
        # A numbered board has lettered pages, and a nameless one numbered pages.
        suffix = ascii_uppercase[number] if board.id else str(number + 1)
        yield Tile(board.id + suffix * (len(trims) > 1 or not board.id), board, trim, landscape)


def _edges(tile: Tile) -> str:
    """Return path data for the line to trim along."""
    shapes = tile.board.shapes or [corners(tile.trim)]
    sides = [side for shape in shapes for side in pairwise([*shape, shape[0]])]
    outer = [(a, b) for a, b in sides if not any(dist(a, d) + dist(b, c) < 1 for c, d in sides)]
    return "".join(f"M{numbers(*a)}L{numbers(*b)}" for a, b in outer)


def _veil(tile: Tile, area: Box) -> Iterator[Element]:
    """Yield a white cover for whatever lies outside a shaped board."""
    if shapes := tile.board.shapes:
        outlines = svg.lines([corners(grown(area, 9, 9)), *shapes])
        yield tag("path", d=outlines, fill="#fff", fill_rule="evenodd")


def _marks(tile: Tile, all_tiles: Sequence[Tile]) -> Iterator[Point]:
    """Yield where alignment marks go: the board's own, and two on each edge between its pages."""
    yield from tile.board.joins
    left, top, width, height = tile.trim
    others = [it.trim for it in all_tiles if it.board is tile.board]
    for across, down in ((-1, 0), (1, 0), (0, -1), (0, 1)):
        x, y = left + (1 + across) * width / 2, top + (1 + down) * height / 2
        if any(_meet((x + across, y + down, 0, 0), trim) for trim in others):
            for share in (-0.42, 0.42):
                yield x + share * width * abs(down), y + share * height * abs(across)


def _name(tile: Tile, millimetre: float) -> Element:
    """Return the page's label, placed inside the trim line so that it isn't cut off."""
    x, y = tile.board.tag or (tile.trim[0] + 11 * millimetre, tile.trim[1] + 8 * millimetre)
    words = tile.id + " →" * bool(tile.board.shapes)
    return tag(
        "g",
        rect((-5.5, -2.8, 11, 5.6), rx=1.2, fill="#fff", stroke=INK, stroke_width=0.25),
        text(words, y=1.3, font_size=3.6, font_weight=700, text_anchor="middle", fill=INK),
        transform=f"translate({numbers(x, y)})scale({millimetre:.4f})",
    )


def _mark(at: Point, millimetre: float) -> Element:
    return tag(
        "g",
        tag("circle", r=2.6, fill="#fff"),
        tag("path", d="M0 0H2.6A2.6 2.6 0 0 0 0-2.6V2.6A2.6 2.6 0 0 1-2.6 0z", fill=INK),
        stroke=INK,
        stroke_width=0.2,
        transform=f"translate({numbers(*at)})scale({millimetre:.4f})",
    )


def _cropped(parent: Element, area: Box) -> Element:
    """Return a copy without what lies far outside the area, which would only swell the PDF."""
    group = Element("g", {k: v for k, v in parent.items() if k not in ("viewBox", "xmlns")})
    for child in parent:
        if (place := _place(child)) and not _meet(place, area):
            continue
        is_layer = child.tag == "g" and "transform" not in child.attrib
        group.append(_cropped(child, area) if is_layer else child)
    return group


def _place(element: Element) -> Box | None:
    if moved := _PLACED.match(element.get("transform", "")):
        return float(moved[1]), float(moved[2]), 0, 0
    # A copy of a whole outline, such as a shadow, is only nudged by its x and y.
    if "y" not in element.attrib or (element.tag == "use" and "stroke" in element.attrib):
        return None
    x, y, width, height = (float(element.get(it, 0)) for it in ("x", "y", "width", "height"))
    return x, y, width, height


def _meet(one: Box, other: Box) -> bool:
    (x, y, width, height), (left, top, across, down) = one, other
    return x < left + across and left < x + width and y < top + down and top < y + height
