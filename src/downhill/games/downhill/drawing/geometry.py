"""Where hexes, their edges and sectors lie on the page."""

from collections.abc import Sequence
from math import cos, radians, sin, sqrt
from typing import NamedTuple

from downhill.formats.svg import Box, Point, around, grown
from downhill.games.downhill.mountain.blueprint import Board
from downhill.games.downhill.mountain.hexes import Hex
from downhill.games.downhill.mountain.hexgrid import Direction, Place
from downhill.games.downhill.mountain.layout import Mountain

UNIT = 30
"""SVG units from a hex's centre to its corners."""
APOTHEM = UNIT * sqrt(3) / 2
"""SVG units from a hex's centre to its edges."""


class Band(NamedTuple):
    """The stretch of the page, from side to side, that one sector's scenery fills."""

    board: Board
    top: float
    bottom: float


def centre(hex: Hex) -> Point:
    return centre_of(hex.place)


def centre_of(place: Place) -> Point:
    x, y = place.centre
    return UNIT * x, UNIT * y


def hexagon(place: Place, size: float = UNIT) -> list[Point]:
    x, y = centre_of(place)
    angles = map(radians, range(0, 360, 60))
    return [(round(x + size * cos(it), 1), round(y + size * sin(it), 1)) for it in angles]


def bounds(track: Mountain) -> Box:
    """Return the smallest box round the trail, from the stalls to the end of the run-out."""
    return grown(around(map(centre, track.hexes)), UNIT, APOTHEM)


def outward(hex: Hex, bearing: float, distance: float) -> Point:
    """Return a point measured from a hex's centre, in degrees clockwise from north."""
    x, y = centre(hex)
    return x + distance * sin(radians(bearing)), y - distance * cos(radians(bearing))


def edge(hex: Hex, direction: Direction) -> tuple[Point, Point]:
    return outward(hex, 60 * direction - 30, UNIT), outward(hex, 60 * direction + 30, UNIT)


def outline(hex: Hex) -> list[Point]:
    return [edge(hex, direction)[0] for direction in Direction]


def rim(hexes: Sequence[Hex]) -> list[tuple[Hex, Direction]]:
    """Return the edges that part these hexes from everything else."""
    places = {hex.place for hex in hexes}
    return [(hex, d) for hex in hexes for d in Direction if hex.place.toward(d) not in places]


def turn(direction: Direction) -> int:
    """Return degrees to rotate art, which is drawn pointing down the page."""
    return Direction.S.bend_to(direction)


def middle(points: list[Point]) -> Point:
    return sum(x for x, _ in points) / len(points), sum(y for _, y in points) / len(points)


def bands(track: Mountain, area: Box) -> list[Band]:
    """Return a band for each sector. The first and last reach the ends of the area."""
    _, top, _, height = area
    sectors = track.blueprint.sectors
    joins = [
        min(centre(hex)[1] for hex in track.hexes if hex.sector == number) - APOTHEM
        for number in range(1, len(sectors))
    ]
    limits = [top, *joins, top + height]
    return [Band(sector.board, limits[i], limits[i + 1]) for i, sector in enumerate(sectors)]
