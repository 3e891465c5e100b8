"""What `kit.typ` is given. A leaf starts a new page, and only a cover or prose may run on."""

from collections.abc import Sequence

from msgspec import Struct

from downhill.formats.svg import Point
from downhill.plugin.kit import Block, Cutout, Pages

PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
"""In millimetres."""
MARGINS = {"x": 10, "top": 15, "bottom": 9}

Size = tuple[float, float]


class _Leaf(Struct, frozen=True, tag=str.lower, tag_field="kind"):
    pass


class Cover(_Leaf, frozen=True, kw_only=True):
    about: str
    contents: Sequence[str]
    needs: str
    printing: str
    steps: Sequence[str]
    house: Sequence[Block]
    board_size: Size
    overview: str = ""


class Board(_Leaf, frozen=True):
    """One page of the board."""

    name: str
    is_first: bool
    landscape: bool
    width: float
    picture: str = ""


class Run(Struct, frozen=True):
    """Pieces of one size, on one page. A run that goes on from the last page has no title."""

    title: str
    note: str
    top: float
    size: Size
    pieces: Sequence[tuple[Cutout, Sequence[Point]]]
    """With the top left corner of each copy, measured from that of the paper."""


class Sheet(_Leaf, frozen=True):
    """One page of pieces to cut out."""

    runs: Sequence[Run]
    is_back: bool = False


BLANK = Sheet((), is_back=True)
Leaf = Cover | Board | Sheet | Pages
