"""The map's colours."""

from typing import NamedTuple

from downhill.games.downhill.mountain.blueprint import Board

INK = "#10151c"
PAPER = "#f4f1e8"
ORANGE = "#ff5a1f"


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
