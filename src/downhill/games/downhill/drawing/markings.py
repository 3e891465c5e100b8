"""The trail and its markings: lanes, arrows, spots, chasms, corners and slopes."""

from collections.abc import Sequence
from math import dist
from xml.etree.ElementTree import Element

from downhill.formats.svg import INK, Point, lines, rect, tag, text, use
from downhill.games.downhill.drawing.geometry import (
    APOTHEM,
    centre,
    edge,
    middle,
    outline,
    outward,
    rim,
    turn,
)
from downhill.games.downhill.drawing.palette import PAPER
from downhill.games.downhill.drawing.verge import Verge
from downhill.games.downhill.mountain.hexes import Corner, Hex
from downhill.games.downhill.mountain.hexgrid import Direction
from downhill.games.downhill.mountain.layout import Mountain

_STEEPEST = 3
_SAME_SLOPE = 190
"""Drops of one steepness that lie this close together share a sign."""


def draw_casing(hexes: Sequence[Hex]) -> Element:
    """Return the edging and shadow that lift the trail off any ground."""
    edges = lines(edge(hex, direction) for hex, direction in rim(hexes))
    casing = "#board-outline"
    return tag(
        "g",
        tag("defs", tag("path", id="board-outline", d=edges)),
        tag("use", href=casing, x=4, y=7, stroke=INK, stroke_width=20, opacity=0.28),
        tag("use", href=casing, stroke=PAPER, stroke_width=15),
        tag("use", href=casing, stroke=INK, stroke_width=9),
        stroke_linecap="round",
    )


def draw_hexes(hexes: Sequence[Hex]) -> Element:
    spots = [
        use("ramp-spot" if "ramp" in hex.spot else "spot", centre(hex), turn(hex.arrow))
        for hex in hexes
        if hex.spot
    ]
    # Only the rim has a lip, so that a chasm of several hexes is one hole.
    lips = [
        use("lip", centre(hex), turn(direction))
        for hex, direction in rim([hex for hex in hexes if hex.chasm])
    ]
    bed = tag("path", d=lines(map(outline, hexes)), fill=INK)
    return tag("g", bed, *map(_hex, hexes), *lips, *spots, stroke_linejoin="round")


def _hex(hex: Hex) -> Element:
    element = use(f"hex-{_surface(hex)}", centre(hex), turn(hex.arrow))
    element.set("data-index", str(hex.index))
    return element


def _surface(hex: Hex) -> str:
    if hex.chasm:
        return "chasm"
    if hex.finish:
        return "finish"
    if hex.start:
        return "gate" if len(hex.steps) > 1 else "start"
    return hex.lane if hex.corner is None else f"{hex.lane}-corner"


def draw_kerbs(track: Mountain) -> Element:
    """Return stripes for each corner's outer wall. They go under the hexes, which trim them."""
    kerbs = [
        use("wall" if corner.hairpin else "kerb", centre(hex), turn(direction))
        for corner in track.corners
        for hex, direction in _outer_wall(track, corner)
    ]
    return tag("g", *kerbs)


def draw_corners(track: Mountain, verge: Verge) -> Element:
    """Return each zone's outline, and a sign that shows how it bends."""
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


def draw_slopes(track: Mountain, verge: Verge) -> Element:
    """Return hachures on every edge that drops, with the Velocity that each lane gains there."""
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


def draw_elevations(trail: Sequence[Hex], ink: str = PAPER, ground: str = INK) -> Element:
    """Return each hex's height above the lowest of these, at its left corner."""
    floor = min(hex.elevation for hex in trail)
    heights = ((hex.elevation - floor, *centre(hex)) for hex in trail)
    figures = [text(str(height), x=x - 16.5, y=y + 3.5) for height, x, y in heights]
    halo = {"stroke": ground, "stroke_width": "3", "paint_order": "stroke"}
    return tag("g", *figures, font_size=10, font_style="normal", fill=ink, **halo)


def draw_spot_letters(hexes: Sequence[Hex]) -> Element:
    """Return the initial of each hazard that a spot allows."""
    badges = []
    for hex in (hex for hex in hexes if hex.spot):
        words = "RAMP" if "ramp" in hex.spot else "/".join(it[0].upper() for it in hex.spot)
        (x, y), size = centre(hex), min(10, 32 / min(len(words), 5))
        width = 0.72 * size * len(words) + 5
        badges.append(rect((x - width / 2, y + 9, width, 11), rx=5, fill=INK))
        badges.append(text(words, x=x, y=y + 14.5 + 0.35 * size, font_size=size))
    return tag("g", *badges, font_style="normal", fill="#fff")


def _slope_signs(gains: dict[Point, int], verge: Verge) -> list[Element]:
    signed: list[tuple[Point, int]] = []
    for at, drop in gains.items():
        if not any(drop == other and dist(at, near) < _SAME_SLOPE for near, other in signed):
            signed.append((at, drop))
    return [use(f"slope-sign-{drop}", verge.take_near(at, 60, 28)) for at, drop in signed]


def _outer_wall(track: Mountain, corner: Corner) -> list[tuple[Hex, Direction]]:
    places = {hex.place for hex in track.hexes}
    # Where the trail has just turned, the edge behind a rider is on the outside too.
    bends = (60, 120, 180) if corner.outer == "right" else (-60, -120, 180)
    return [
        (hex, direction)
        for hex in (track.hexes[index] for index in corner.hexes)
        for direction in Direction
        if hex.arrow.bend_to(direction) in bends and hex.place.toward(direction) not in places
    ]
