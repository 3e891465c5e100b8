"""A small sector to break in one way at a time, so that tuning the real sides changes no test."""

from typing import Any

from msgspec.structs import replace

from downhill.games.downhill.mountain.blueprint import Blueprint, Sector
from downhill.games.downhill.mountain.sectormap import COLUMNS

STRAIGHT = Sector("Straight", "peak", "\n".join([". . . . . . Y↓0 G↓0 R↓0"] * 3))
HAIRPIN = "E4 F4 E5 F5 G5 E6 F6 G6 E7"
BEND = "H7 I7 G8"
DOGLEG = Sector(
    name="Dogleg",
    board="ridge",
    map="""
         A B C D E   F   G   H   I
      1  . . . . .   .   Y↓2 G↓2 R↓2
      2  . . . . .   .   Y↓2 G↓2 R↓2
      3  . . . . .   Y↙1 Y↙2 G↙2 R↓2
      4  . . . . Y↓1 G↓1 G↙1 R↙2 R↙2
      5  . . . . Y↓1 G↓1 R↓1
      6  . . . . Y↓1 G↘1 R↘1 R↘1
      7  . . . . Y↘1 Y↘1 G↘1 G↓1 R↓1
      8  . . . . .   .   Y↓1 G↓1 R↓1
      9  . . . . .   .   Y↓1 G↓0 R↓1
     10  . . . . .   .   Y↓0 G↓0 R↓0
     11  . . . . .   .   Y↓0 G↓0 R↓0
     12  . . . . .   .   Y↓0 G↓0 R↓0
     13  . . . . .   .   Y↓0 G↓0 R↓0
     14  . . . . .   .   Y↓0 G↓0 R↓0
    """,
    corners=(HAIRPIN, BEND),
    spots={"G5": "mud roots", "I10": "ramp", "G12": "log"},
    chasms="I11",
)


def dogleg(cells: dict[str, str] | None = None, **fields: Any) -> Blueprint:
    """A track whose second sector is the dogleg, with these hexes and fields changed."""
    rows = [line.split()[1:] for line in DOGLEG.map.strip().splitlines()[1:]]
    rows = [row + ["."] * (len(COLUMNS) - len(row)) for row in rows]
    for name, word in (cells or {}).items():
        rows[int(name[1:]) - 1][COLUMNS.index(name[0])] = word
    sector = replace(DOGLEG, **{"map": "\n".join(" ".join(row) for row in rows), **fields})
    return Blueprint("Test", (STRAIGHT, sector, STRAIGHT, STRAIGHT))
