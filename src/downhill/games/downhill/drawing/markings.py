"""What the rules ask a rider to see coming: corners and slopes."""

from math import dist
from xml.etree.ElementTree import Element

from downhill.core.svg import Point, lines, tag, use
from downhill.games.downhill.drawing.geometry import (
    APOTHEM,
    centre,
    edge,
    middle,
    outward,
    rim,
    turn,
)
from downhill.games.downhill.drawing.palette import PAPER
from downhill.games.downhill.drawing.verge import Verge
from downhill.games.downhill.mountain.hexes import Corner, Hex
from downhill.games.downhill.mountain.hexgrid import Direction
from downhill.games.downhill.mountain.track import Track

_STEEPEST = 3
_SAME_SLOPE = 190
"""Drops of one steepness that lie this close together share a sign."""


def draw_kerbs(track: Track) -> Element:
    """Stripes on each corner's outer wall. They go under the hexes, which trim them."""
    kerbs = [
        use("wall" if corner.hairpin else "kerb", centre(hex), turn(direction))
        for corner in track.corners
        for hex, direction in _outer_wall(track, corner)
    ]
    return tag("g", *kerbs)


def draw_corners(track: Track, verge: Verge) -> Element:
    """Each zone's outline, and a sign that shows how it bends."""
    outlines = []
    signs = []
    for corner in track.corners:
        zone = [track.hexes[index] for index in corner.hexes]
        outlines += [edge(hex, direction) for hex, direction in rim(zone)]
        wall = [outward(hex, 60 * d, 2 * APOTHEM) for hex, d in _outer_wall(track, corner)]
        at = verge.take_near(middle(wall or [centre(hex) for hex in zone]), 66, 68)
        kind = "hairpin" if corner.hairpin else "corner"
        way = "right" if corner.outer == "left" else "left"
        signs.append(use(f"{kind}-{way}", at))
    border = tag("path", d=lines(outlines), stroke=PAPER, stroke_width=3.2, stroke_linecap="round")
    return tag("g", border, *signs)


def draw_slopes(track: Track, verge: Verge) -> Element:
    """Hachures on every edge that drops, with the Velocity that each lane gains there."""
    hachures = []
    gains: dict[Point, int] = {}
    for hex in track.hexes:
        for way, index in hex.steps.items():
            drop = min(hex.elevation - track.hexes[index].elevation, _STEEPEST)
            if drop <= 0:
                continue
            direction = hex.arrow if way == "ahead" else hex.arrow.turned(way)
            hachures.append(use(f"slope-{drop}", centre(hex), turn(direction)))
            if way == "ahead":
                gains[outward(hex, 60 * direction, APOTHEM)] = drop
    badges = [use(f"gain-{drop}", at) for at, drop in gains.items()]
    return tag("g", *hachures, *badges, *_slope_signs(gains, verge))


def _slope_signs(gains: dict[Point, int], verge: Verge) -> list[Element]:
    signed: list[tuple[Point, int]] = []
    for at, drop in gains.items():
        if not any(drop == other and dist(at, near) < _SAME_SLOPE for near, other in signed):
            signed.append((at, drop))
    return [use(f"slope-sign-{drop}", verge.take_near(at, 60, 28)) for at, drop in signed]


def _outer_wall(track: Track, corner: Corner) -> list[tuple[Hex, Direction]]:
    places = {hex.place for hex in track.hexes}
    # Where the trail has just turned, the edge behind a rider is on the outside too.
    bends = (60, 120, 180) if corner.outer == "right" else (-60, -120, 180)
    return [
        (hex, direction)
        for hex in (track.hexes[index] for index in corner.hexes)
        for direction in Direction
        if hex.arrow.bend_to(direction) in bends and hex.place.toward(direction) not in places
    ]
