"""A track as its designer wrote it. Records embed this whole."""

from typing import Literal, get_args

from msgspec import Struct

Board = Literal["peak", "forest", "scree", "glacier", "ridge", "basin"]
Lane = Literal["green", "yellow", "red"]
SpotKind = Literal["mud", "scree", "roots", "ice", "log"]
"""What a track may say of a spot. A ruleset says which of its hazards lie on each kind."""
Hazard = str
"""An id in a ruleset's `hazards`."""
Token = str
"""A hazard, or `ramp`."""

HAZARDS: tuple[SpotKind, ...] = get_args(SpotKind)
BOARDS: dict[Board, str] = {
    "peak": "Alpine Peak",
    "forest": "Pine Forest",
    "scree": "Rock Scree",
    "glacier": "Glacier Chasm",
    "ridge": "Muddy Ridge",
    "basin": "Finish Line Basin",
}


class Sector(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """One side of a board. Hexes are named by column and row, as in `H3`."""

    name: str
    board: Board
    map: str
    """A line a row and a word a hex: `.` off the trail, or lane, arrow and elevation (`G↓3`)."""
    about: str = ""
    corners: tuple[str, ...] = ()
    """Each corner's hexes."""
    spots: dict[str, str] = {}
    """For a hex, the hazards it may hold, or `ramp`."""
    chasms: str = ""


class Blueprint(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """Sectors, from the top of the mountain down."""

    name: str
    sectors: tuple[Sector, ...]
    about: str = ""
