"""A print-and-play kit, as a game describes it. Lengths are in millimetres unless they say not.

Words are only ever text: nothing here is markup.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal

from msgspec import Struct

from downhill.formats.house_rules import Notice
from downhill.formats.svg import Box, Point


class Style(Struct, frozen=True):
    low_ink: bool = False
    picked: bool = False
    """Whether the seats' picks were asked for. Otherwise the kit is for anyone."""


class _Tagged(Struct, frozen=True, tag=str.lower, tag_field="kind"):
    pass


class Span(Struct, frozen=True):
    text: str
    bold: bool = False
    italic: bool = False


Words = str | Sequence[Span]


class Heading(_Tagged, frozen=True):
    text: str


class Paragraph(_Tagged, frozen=True):
    words: Words


class Aside(_Tagged, frozen=True):
    blocks: Sequence["Block"]


class Items(_Tagged, frozen=True):
    items: Sequence[Sequence["Block"]]
    numbered: bool = False


class TextTable(_Tagged, frozen=True, tag="table"):
    rows: Sequence[Sequence[Words]]
    """The first row holds the headings."""
    room: float = 0
    """For a form: how tall each row is, to write in."""


Block = Heading | Paragraph | Aside | Items | TextTable


class Pages(_Tagged, frozen=True):
    title: str
    blocks: Sequence[Block]
    columns: int = 1
    one_page: bool = False
    """Whether its type is made as large as fills one page. Rather than be tiny, it runs on."""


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
    back: str = ""
    """The picture on its other side, if it is played face down."""


class Cutouts(Struct, frozen=True):
    title: str
    note: str
    size: tuple[float, float]
    pieces: Sequence[Cutout]


class PrintedBoard(Struct, frozen=True):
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
    draw: Callable[[Style], str]
    """Returns the picture. It is slow, and counting pages doesn't need it."""
    scale: float
    """Millimetres to one of the picture's units."""
    boards: Sequence[PrintedBoard]


class Part(Struct, frozen=True):
    """What may be printed or left out as a whole. It starts on a new page."""

    id: str
    name: str
    sheets: Sequence[Pages] | Sequence[Cutouts]


class Kit(Struct, frozen=True, kw_only=True):
    title: str
    about: str
    house: Notice | None
    needs: str
    """What the players must find for themselves."""
    map: Map
    rules: Any
    standard: Any
    """What `rules` would be with no house rules. A piece is changed if it differs under them."""
    parts: Callable[[Any, Style], Sequence[Part]]
    """Returns all but the cover, the board and the rulebook, under either ruleset."""
    rulebook: Callable[[str, Any], str]
    """Returns the rulebook's Markdown, made true of either ruleset."""
    picks: Mapping[str, str] = {}
    """The names, by id, of those to play as who have pieces of their own."""
