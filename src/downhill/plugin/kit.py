"""A print-and-play kit, as a game describes it. Lengths are in millimetres unless they say not.

Words are only ever text: nothing here is markup.
"""

from collections.abc import Iterable, Sequence
from typing import Literal
from xml.etree.ElementTree import Element

from msgspec import Struct

from downhill.formats.house_rules import Notice
from downhill.formats.svg import INK, Box, Point, document, numbers, rect, stamp, tag, text

GREY, PALE = "#6b7480", "#e4e7eb"
SEAT_COLOURS = "#ff5a1f", "#19b5ff", "#c86bff", "#ffffff", "#ff4fa3", "#3ddc84"
RULED = {"stroke": INK, "stroke_width": "0.25"}
PAGE_WIDTH = 188
"""What fits across every size of paper."""


class _Tagged(Struct, frozen=True, tag=str.lower, tag_field="kind"):
    pass


class Run(Struct, frozen=True):
    text: str
    bold: bool = False
    italic: bool = False


Words = str | Sequence[Run]


class Heading(_Tagged, frozen=True):
    text: str


class Paragraph(_Tagged, frozen=True):
    words: Words


class Aside(_Tagged, frozen=True):
    blocks: Sequence["Block"]


class Items(_Tagged, frozen=True):
    items: Sequence[Sequence["Block"]]
    numbered: bool = False


class Table(_Tagged, frozen=True):
    rows: Sequence[Sequence[Words]]
    """The first holds the headings."""
    room: float = 0
    """For a form: how tall each row is, to write in."""


Block = Heading | Paragraph | Aside | Items | Table


class Pages(_Tagged, frozen=True):
    title: str
    blocks: Sequence[Block]
    columns: int = 1
    one_page: bool = False
    """Whether its type is made as large as fills one page, and no more."""


class Caption(Struct, frozen=True):
    """Words on a cut-out. They wrap, and shrink if they must."""

    words: Words
    box: Box
    points: float = 8
    align: Literal["left", "center"] = "center"


class Cutout(Struct, frozen=True):
    picture: str
    captions: Sequence[Caption] = ()
    copies: int = 1


class Cutouts(_Tagged, frozen=True):
    title: str
    note: str
    size: tuple[float, float]
    pieces: Sequence[Cutout]
    new_page: bool = False


class Board(Struct, frozen=True):
    """A part of the map, which takes as many pages as it needs. Lengths are the map's own."""

    id: str
    name: str
    window: Box
    joins: Sequence[Point] = ()
    """Where to put the marks that line it up with the next board."""
    shapes: Sequence[Sequence[Point]] = ()
    """For a board that fits one page and isn't oblong: the polygons that make it up."""
    tag: Point | None = None
    """Where such a board has room for its id."""


class Map(Struct, frozen=True):
    picture: str
    scale: float
    """Millimetres to one of the picture's units."""
    boards: Sequence[Board]


class Kit(Struct, frozen=True, kw_only=True):
    title: str
    about: str
    house: Notice | None
    needs: str
    """What the players must find for themselves."""
    map: Map
    parts: Sequence[Pages | Cutouts]


def bullets(*lines: Words) -> Items:
    return Items([[Paragraph(line)] for line in lines if line])


def led(lead: str, rest: str) -> list[Run]:
    return [Run(lead, bold=True), Run(f" {rest}")]


def picture(size: tuple[float, float], art: Iterable[Element], *children: Element) -> str:
    """A cut-out's SVG, with those pieces of `art` that it uses."""
    used = {use.get("href") for child in children for use in child.iter("use")}
    defs = tag("defs", *(piece for piece in art if f"#{piece.get('id')}" in used))
    area = numbers(0, 0, *size)
    return document(defs, *children, viewBox=area, font_weight=700, text_anchor="middle", fill=INK)


def token(
    size: tuple[float, float],
    art: Iterable[Element],
    symbol: str,
    name: str,
    copies: int = 1,
    backing: str = "none",
    colour: str = INK,
) -> Cutout:
    """A sprite over its name, so that it needs no colour to be told apart."""
    width, height = size
    middle, side = (width / 2, height / 2 - 1.6), height - 3.5
    disc = tag("circle", cx=middle[0], cy=middle[1], r=0.44 * side, fill=backing)
    sprite = stamp(symbol, middle, side * (1 if backing == "none" else 0.7), color=colour)
    caption = Caption([Run(name, bold=True)], (0.5, height - 3.4, width - 1, 2.6), 6.5)
    return Cutout(picture(size, art, disc, sprite), [caption], copies)


def label(words: str, at: Point, size: float, **attributes: str | float) -> Element:
    """One line, centred on that point from top to bottom."""
    return text(words, "text", x=at[0], y=at[1] + 0.35 * size, font_size=size, **attributes)


def boxes(area: Box, labels: Sequence[str], shaded: Iterable[int] = ()) -> Element:
    """A row of boxes, to move a marker along or to tick."""
    left, top, width, height = area
    each, dark, row = width / max(len(labels), 1), set(shaded), tag("g")
    for n, words in enumerate(labels):
        fill = PALE if n in dark else "none"
        row.append(rect((left + n * each, top, each, height), fill=fill, **RULED))
        size = min(0.5 * height, 1.25 * each / max(len(words), 2))
        row.append(label(words, (left + (n + 0.5) * each, top + height / 2), size))
    return row
