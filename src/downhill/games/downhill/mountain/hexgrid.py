"""A grid of flat-topped hexes. Every second column sits half a hex lower."""

from enum import IntEnum
from math import sqrt
from typing import Literal, NamedTuple

Side = Literal["left", "right"]
"""The rider's own left or right, facing along the arrow."""


class Direction(IntEnum):
    """Compass points, clockwise. South is down the page and down the mountain."""

    N = 0
    NE = 1
    SE = 2
    S = 3
    SW = 4
    NW = 5

    def turned(self, side: Side) -> "Direction":
        """Return the direction 60° to that side.

        >>> Direction.S.turned("right").name
        'SW'
        """
        return Direction((self + (1 if side == "right" else -1)) % 6)

    def bend_to(self, other: "Direction") -> int:
        """Return degrees from here to `other`, positive to the right.

        >>> Direction.SW.bend_to(Direction.SE)
        -120
        """
        return ((other - self + 2) % 6 - 2) * 60


# Columns across, and half-hexes down.
_OFFSETS = ((0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1))


class Place(NamedTuple):
    """A hex's column and row, both counted from 0."""

    column: int
    row: int

    def toward(self, direction: Direction, hexes: int = 1) -> "Place":
        """Return the place that many hexes away in a straight line.

        >>> Place(1, 0).toward(Direction.SE)
        Place(column=2, row=1)
        """
        across, down = _OFFSETS[direction]
        half_rows = 2 * self.row + self.column % 2 + down * hexes
        return Place(self.column + across * hexes, half_rows // 2)

    @property
    def centre(self) -> tuple[float, float]:
        """Page coordinates, for hexes that measure 1 from centre to corner."""
        return 1.5 * self.column, sqrt(3) * (self.row + self.column % 2 / 2)
