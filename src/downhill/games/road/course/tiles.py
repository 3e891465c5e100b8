"""A course: a chain of tiles. Rows count from 1 after the start, and lanes from 0 on the left."""

from functools import lru_cache
from typing import Annotated, Literal

from msgspec import Meta, Struct

from downhill.core.errors import TrackError
from downhill.games.road.course.bends import lay_out

Terrain = Literal["flat", "hill", "mountain", "downhill"]
TILES = range(4, 31)
LENGTHS = range(3, 8)
CLEAR, BLACK = ".", "x"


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

    name: Annotated[str, Meta(min_length=1, max_length=80)]
    tiles: tuple[Tile, ...]
    about: Annotated[str, Meta(max_length=400)] = ""


class Row(Struct, frozen=True):
    tile: int
    terrain: Terrain
    cobbles: bool
    black: tuple[bool, ...]
    """For each lane."""
    mountain: int | None = None
    """The tile that its mountain begins on."""


class Course:
    def __init__(self, blueprint: Blueprint) -> None:
        if faults := problems(blueprint):
            raise TrackError("\n  ".join([f"{blueprint.name} can't be raced:", *faults]))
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
        self.energy = sum(tile.energy for tile in self.tiles)
        self.feed_zones = [self.firsts[n] + 1 for n, tile in enumerate(self.tiles) if tile.feed]
        self.break_up = self.firsts[-2]
        self._before, self._beyond = (
            Row(end.tile, end.terrain, end.cobbles, (False,) * len(end.black))
            for end in (self.rows[0], self.rows[-1])
        )

    def row(self, row: int) -> Row:
        """The road runs on, clear, before the start and past the line."""
        if row < 1:
            return self._before
        return self.rows[row - 1] if row <= self.length else self._beyond

    def lanes(self, row: int) -> range:
        return range(len(self.row(row).black))


lay = lru_cache(maxsize=32)(Course)


def problems(blueprint: Blueprint) -> list[str]:
    tiles = blueprint.tiles
    if len(tiles) not in TILES:
        return [f"A course has {TILES[0]} to {TILES[-1]} tiles, not {len(tiles)}."]
    found = [
        f"Tile {number}: {fault}"
        for number, (before, tile) in enumerate(zip((None, *tiles), tiles, strict=False), 1)
        for fault in _faults(tile, before)
    ]
    if (zones := sum(tile.feed for tile in tiles)) not in (1, 2):
        found.append(f"A course has 1 or 2 feed zones, not {zones}. Give a tile `feed = true`.")
    centres = [
        (round(x), round(y)) for x, y in (it.centre for it in lay_out([t.bend for t in tiles]))
    ]
    if crossing := [n for n, centre in enumerate(centres) if centre in centres[:n]]:
        found.append(
            f"Tile {min(crossing[0], len(tiles))}: the road runs into itself. Change a bend."
        )
    return found


def _faults(tile: Tile, before: Tile | None) -> list[str]:
    lanes = tile.road.split()
    is_mountain, follows_one = (
        it is not None and it.terrain == "mountain" for it in (tile, before)
    )
    checks = {
        f"its road has 2 or 3 lanes, not {len(lanes)}.": len(lanes) in (2, 3),
        "its lanes must all be as long.": len(set(map(len, lanes))) <= 1,
        f"a lane has {LENGTHS[0]} to {LENGTHS[-1]} squares.": all(
            len(it) in LENGTHS for it in lanes
        ),
        "a square is `.`, or `x` if it is blackened.": set("".join(lanes)) <= {CLEAR, BLACK},
        "a mountain begins with a `category`, 1 to 4.": tile.category
        or not is_mountain
        or follows_one,
        "only a mountain has a `category`.": is_mountain or not tile.category,
    }
    return [fault for fault, holds in checks.items() if not holds]
