"""The hexes and corners of a laid track."""

from typing import Literal

from msgspec import Struct

from downhill.games.downhill.mountain.blueprint import Lane, Token
from downhill.games.downhill.mountain.hexgrid import Direction, Place, Side

Way = Literal["ahead", "left", "right"]
WAYS: tuple[Way, ...] = ("ahead", "left", "right")


class Hex(Struct, frozen=True, kw_only=True):
    """One hex of trail. Hexes refer to each other by index."""

    index: int
    name: str
    """Sector number, column and row (`2H3`), or `stall 1`, `start`, `finish`."""
    sector: int
    place: Place
    lane: Lane
    arrow: Direction
    elevation: int
    corner: int | None = None
    spot: tuple[Token, ...] = ()
    """What may lie here."""
    chasm: bool = False
    start: bool = False
    """A stall or the start ramp, above the first sector."""
    finish: bool = False
    """Past the finish line."""
    steps: dict[Way, int] = {}


class Corner(Struct, frozen=True):
    """A zone across the trail's whole width. Entering it is a turn."""

    hexes: tuple[int, ...]
    bend: int
    """Degrees that the Green line turns, positive to the rider's right."""

    @property
    def outer(self) -> Side:
        return "left" if self.bend > 0 else "right"

    @property
    def hairpin(self) -> bool:
        return abs(self.bend) >= 120
