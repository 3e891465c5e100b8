"""A course: a chain of tiles. Rows count from 1 after the start, and lanes from 0 on the left."""

from functools import lru_cache
from typing import Annotated, Literal, NamedTuple
from weakref import WeakValueDictionary

from msgspec import Meta, Struct

from downhill.engine.errors import TrackError
from downhill.formats.text import MAX_ABOUT, MAX_NAME
from downhill.games.road.course.bends import lay_out

Terrain = Literal["flat", "hill", "mountain", "downhill"]
TILES = range(4, 31)
LENGTHS = range(3, 8)
CLEAR, BLACK = ".", "x"
MOST_LANES = 3


class Tile(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    terrain: Terrain
    road: str
    """A word for each lane from the left, and in it a letter for each square."""
    energy: Annotated[int, Meta(ge=0, le=12)] = 4
    cobbles: bool = False
    category: Annotated[int, Meta(ge=0, le=4)] = 0
    """Begins a mountain, which goes on over the mountain tiles after it that have none."""
    feed: bool = False
    bend: Literal["left", "none", "right"] = "none"


class Blueprint(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A course as its designer wrote it. Records embed this whole."""

    name: Annotated[str, Meta(min_length=1, max_length=MAX_NAME)]
    tiles: tuple[Tile, ...]
    about: Annotated[str, Meta(max_length=MAX_ABOUT)] = ""


class Row(Struct, frozen=True):
    tile: int
    terrain: Terrain
    cobbles: bool
    black: tuple[bool, ...]
    """For each lane."""
    mountain: int | None = None
    """The tile that its mountain begins on."""


class Fault(NamedTuple):
    message: str
    tile: int | None = None


class Course:
    """It trusts that its blueprint isn't `misshapen`. Use `lay` for one that is to be raced."""

    def __init__(self, blueprint: Blueprint) -> None:
        self.blueprint = blueprint
        self.tiles = blueprint.tiles
        self.rows: list[Row] = []
        self.firsts: list[int] = []
        """Each tile's first row."""
        mountain = None
        for number, tile in enumerate(self.tiles):
            mountain = number if tile.category else mountain if tile.terrain == "mountain" else None
            self.firsts.append(len(self.rows) + 1)
            for squares in zip(*tile.road.split(), strict=True):
                black = tuple(square == BLACK for square in squares)
                self.rows.append(Row(number, tile.terrain, tile.cobbles, black, mountain))
        self.length = len(self.rows)
        """Rows count from 1, and a rider has finished once past this one."""
        self.energy = sum(tile.energy for tile in self.tiles)
        self.feed_zones = [self.firsts[n] + 1 for n, tile in enumerate(self.tiles) if tile.feed]
        self.break_up = self.firsts[-2]
        self._before, self._beyond = (
            Row(end.tile, end.terrain, end.cobbles, (False,) * len(end.black))
            for end in (self.rows[0], self.rows[-1])
        )

    def __reduce__(self) -> tuple[object, ...]:
        """Pickle as the blueprint alone, and come back as the one object that caches know."""
        return _intern, (self.blueprint,)

    def row(self, row: int) -> Row:
        """Return a row. The road runs on, clear, before the start and past the line."""
        if row < 1:
            return self._before
        return self.rows[row - 1] if row <= self.length else self._beyond

    def lanes(self, row: int) -> range:
        return range(len(self.row(row).black))

    def tiles_between(self, start: int, end: int) -> range:
        """Return the tiles that a move from one row to another touches."""
        return range(self.row(start).tile, self.row(end).tile + 1)

    def squares(self) -> dict[str, tuple[int, int]]:
        """Return each square's row and lane, by its name."""
        places = ((row, lane) for row in range(1, self.length + 1) for lane in self.lanes(row))
        return {f"Row {row}, lane {lane + 1}": (row, lane) for row, lane in places}


def square_number(row: int, lane: int) -> int:
    return MOST_LANES * row + lane


_laid: WeakValueDictionary[Blueprint, Course] = WeakValueDictionary()
"""Every course that is still in use, so that there are never two of one blueprint."""


@lru_cache(maxsize=32)
def lay(blueprint: Blueprint) -> Course:
    refuse(blueprint, problems(blueprint))
    return _intern(blueprint)


@lru_cache(maxsize=64)
def _intern(blueprint: Blueprint) -> Course:
    return _laid.setdefault(blueprint, _laid.get(blueprint) or Course(blueprint))


def refuse(blueprint: Blueprint, faults: list[Fault]) -> None:
    if faults:
        messages = (fault.message for fault in faults)
        raise TrackError("\n  ".join([f"{blueprint.name} can't be raced:", *messages]))


def misshapen(blueprint: Blueprint) -> list[Fault]:
    """Return the problems that stop a course from being drawn at all."""
    tiles = blueprint.tiles
    if len(tiles) not in TILES:
        return [Fault(f"A course has {TILES[0]} to {TILES[-1]} tiles, not {len(tiles)}.")]
    return [_tile_fault(n, fault) for n, tile in enumerate(tiles) for fault in _road_faults(tile)]


def problems(blueprint: Blueprint) -> list[Fault]:
    tiles, found = blueprint.tiles, misshapen(blueprint)
    if len(tiles) not in TILES:
        return found
    for number, tile in enumerate(tiles):
        goes_on = number > 0 and tiles[number - 1].terrain == "mountain"
        if tile.terrain == "mountain" and not (tile.category or goes_on):
            found.append(_tile_fault(number, "a mountain begins with a `category`, 1 to 4."))
        if tile.terrain != "mountain" and tile.category:
            found.append(_tile_fault(number, "only a mountain has a `category`."))
    if (zones := sum(tile.feed for tile in tiles)) not in (1, 2):
        found.append(Fault(f"A course has 1 or 2 feed zones, not {zones}. Change a tile's `feed`."))
    placings = lay_out([tile.bend for tile in tiles])
    centres = [(round(x), round(y)) for x, y in (it.centre for it in placings)]
    if crossing := [n for n, centre in enumerate(centres) if centre in centres[:n]]:
        number = min(crossing[0], len(tiles)) - 1
        found.append(_tile_fault(number, "the road runs into itself. Change a bend."))
    return found


def _tile_fault(tile: int, fault: str) -> Fault:
    return Fault(f"Tile {tile + 1}: {fault}", tile)


def _road_faults(tile: Tile) -> list[str]:
    lanes = tile.road.split()
    lengths = set(map(len, lanes))
    checks = {
        f"its road has 2 or 3 lanes, not {len(lanes)}.": len(lanes) in (2, 3),
        "its lanes must all be as long.": len(lengths) <= 1,
        f"a lane has {LENGTHS[0]} to {LENGTHS[-1]} squares.": lengths.issubset(LENGTHS),
        "a square is `.`, or `x` if it is blackened.": set("".join(lanes)) <= {CLEAR, BLACK},
    }
    return [fault for fault, holds in checks.items() if not holds]
