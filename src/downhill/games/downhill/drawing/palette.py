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
    "peak": Ground("#eef4fb", "#aab6cb"),
    "forest": Ground("#58a653", "#2f7d49"),
    "scree": Ground("#c4b9a8", "#9a9088"),
    "glacier": Ground("#b5ecf7", "#68cbec"),
    "ridge": Ground("#c58a48", "#96592e"),
    "basin": Ground("#a5d35c", "#7fbf4d"),
}
