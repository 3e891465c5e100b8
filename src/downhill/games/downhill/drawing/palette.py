"""The map's colours and lettering."""

from typing import NamedTuple

from downhill.formats.svg import INK
from downhill.games.downhill.mountain.blueprint import Board, Lane

PAPER = "#f4f1e8"
ORANGE = "#ff5a1f"
LANES: dict[Lane, str] = {"green": "#3ddc84", "yellow": "#ffd23f", "red": "#ff5f68"}
ON_PAPER = {
    "#1d4038": "#cdf2da",
    "#54897a": "#4fae78",
    "#3ddc84": "#0b6b38",
    "#403c29": "#fff6c9",
    "#8a8157": "#c4a52a",
    "#ffd23f": "#7a5c00",
    "#452733": "#ffc9cc",
    "#96606e": "#e5606b",
    "#ff5f68": "#a8121c",
    "#39455a": "#e4e7eb",
    PAPER: INK,
}
"""The hexes' colours, turned light: that saves ink, and keeps the chevrons sharp in greyscale."""
LETTERING = {
    "font_family": "'Arial Black', 'Helvetica Neue', Arial, sans-serif",
    "font_weight": "900",
    "font_style": "italic",
    "text_anchor": "middle",
}


class Ground(NamedTuple):
    """A board's open ground, and the patches on it: bare rock, deep wood, blue ice, wet mud."""

    open: str
    patch: str


GROUNDS: dict[Board, Ground] = {
    "peak": Ground("#f6faff", "#c3d3ea"),
    "forest": Ground("#58a653", "#2f7d49"),
    "scree": Ground("#cdc4b6", "#a59c96"),
    "glacier": Ground("#b5ecf7", "#68cbec"),
    "ridge": Ground("#b98650", "#80522c"),
    "basin": Ground("#a5d35c", "#7fbf4d"),
}
