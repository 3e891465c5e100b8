"""Lay a blueprint's sectors end to end, between the start ramp and the run-out."""

from functools import partial
from typing import cast

from msgspec.structs import replace

from downhill.games.downhill.mountain.blueprint import Blueprint, Sector, Token
from downhill.games.downhill.mountain.hexes import Corner, Hex, Way
from downhill.games.downhill.mountain.hexgrid import Direction, Place
from downhill.games.downhill.mountain.sectormap import hex_name, read_map

JOIN = (6, 7, 8)
"""Every sector begins and ends on columns G, H and I."""
RUN_OUT = 4
"""Rows past the line: room for the longest flight."""


class Mountain:
    """A blueprint laid out. It can be drawn, whether or not it can be raced."""

    def __init__(self, blueprint: Blueprint) -> None:
        self.blueprint = blueprint
        self.hexes, self.corners = lay(blueprint)
        self.stalls = tuple(hex.index for hex in self.hexes if hex.name.startswith("stall"))
        self._at = {hex.place: hex for hex in self.hexes}

    def trail(self, sector: int) -> list[Hex]:
        return [h for h in self.hexes if h.sector == sector and not (h.start or h.finish)]


def lay(blueprint: Blueprint) -> tuple[tuple[Hex, ...], tuple[Corner, ...]]:
    """Return the hexes and corners, without checking that they can be raced."""
    hexes: list[Hex] = []
    top = 0
    corners = 0
    for number, sector in enumerate(blueprint.sectors):
        laid = _sector(sector, number, top, corners)
        rise = hexes[-1].elevation - laid[0].elevation if hexes else 0
        hexes += [replace(hex, elevation=hex.elevation + rise) for hex in laid]
        top = hexes[-1].place.row + 1
        corners += len(sector.corners)
    hexes = _start(hexes[0]) + hexes + _run_out(hexes[-1])
    floor = min(hex.elevation for hex in hexes)
    hexes = [replace(h, index=i, elevation=h.elevation - floor) for i, h in enumerate(hexes)]
    at = {hex.place: hex for hex in hexes}
    linked = tuple(replace(hex, steps=_steps(hex, at)) for hex in hexes)
    return linked, tuple(_corner(number, linked) for number in range(corners))


def green_entries(zone: tuple[int, ...], hexes: tuple[Hex, ...]) -> list[Hex]:
    """Return the hexes outside a corner whose arrows lead on to its Green line."""
    inside = set(zone)
    green = {index for index in zone if hexes[index].lane == "green"}
    entries = [hex for hex in hexes if hex.index not in inside and hex.steps.get("ahead") in green]
    # A lane that merges at the corner comes in askew, so the Green lane itself goes first.
    return sorted(entries, key=lambda hex: hex.lane != "green")


def _sector(sector: Sector, number: int, top: int, first_corner: int) -> list[Hex]:
    corner_of = {n: first_corner + i for i, c in enumerate(sector.corners) for n in c.split()}
    chasms = set(sector.chasms.split())
    hexes = []
    for place, cell in read_map(sector.map).items():
        name = hex_name(place)
        hex = Hex(
            index=0,
            name=f"{number + 1}{name}",
            sector=number,
            place=Place(place.column, top + place.row),
            lane=cell.lane,
            arrow=cell.arrow,
            elevation=cell.elevation,
            corner=corner_of.get(name),
            spot=cast("tuple[Token, ...]", tuple(sector.spots.get(name, "").split())),
            chasm=name in chasms,
        )
        hexes.append(hex)
    return hexes


def _start(first: Hex) -> list[Hex]:
    """Return the start: five stalls, each two steps from one gate, so that none is better."""
    gate = Place(JOIN[1], -1)
    west, north, east = (gate.toward(d) for d in (Direction.NW, Direction.N, Direction.NE))
    pieces = (
        ("stall 1", north.toward(Direction.N), Direction.S),
        ("stall 2", west.toward(Direction.N), Direction.S),
        ("stall 3", east.toward(Direction.N), Direction.S),
        ("stall 4", west.toward(Direction.NW), Direction.SE),
        ("stall 5", east.toward(Direction.NE), Direction.SW),
        ("start", west, Direction.SE),
        ("start", north, Direction.S),
        ("start", east, Direction.SW),
        ("gate", gate, Direction.S),
    )
    piece = partial(Hex, index=0, sector=0, lane="green", elevation=first.elevation, start=True)
    return [piece(name=name, place=place, arrow=arrow) for name, place, arrow in pieces]


def _run_out(last: Hex) -> list[Hex]:
    piece = partial(Hex, index=0, name="finish", lane="green", arrow=Direction.S, finish=True)
    places = (Place(column, last.place.row + 1 + n) for n in range(RUN_OUT) for column in JOIN)
    return [piece(sector=last.sector, place=place, elevation=last.elevation) for place in places]


def _steps(hex: Hex, at: dict[Place, Hex]) -> dict[Way, int]:
    if hex.finish:
        return {}
    directions: dict[Way, Direction] = {"ahead": hex.arrow}
    if not hex.start or hex.name == "gate":  # The start ramp is fenced.
        directions |= {"left": hex.arrow.turned("left"), "right": hex.arrow.turned("right")}
    steps: dict[Way, int] = {}
    for way, direction in directions.items():
        target = at.get(hex.place.toward(direction))
        if target is None or (target.start and not hex.start):
            continue
        # No shift goes against the other lane's flow: where lanes merge, it would lead back up.
        if way == "ahead" or abs(direction.bend_to(target.arrow)) < 120:
            steps[way] = target.index
    return steps


def _corner(number: int, hexes: tuple[Hex, ...]) -> Corner:
    """Return the corner, following its Green line to find how far it bends."""
    zone = tuple(hex.index for hex in hexes if hex.corner == number)
    bend = 0
    if entries := green_entries(zone, hexes):
        here = entries[0]
        for _ in zone:
            if here.steps.get("ahead") not in zone:
                break
            ahead = hexes[here.steps["ahead"]]
            bend += here.arrow.bend_to(ahead.arrow)
            here = ahead
    return Corner(zone, bend)
