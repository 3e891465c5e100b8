"""Draw the mountain and its pieces as SVG.

Everything is styled by presentation attributes, so it shows under a strict content security
policy. The board's ids all begin with `board-`, so it can share a page with the sprite sheet.
"""

from downhill.games.downhill.drawing.board import draw_board
from downhill.games.downhill.drawing.geometry import UNIT, bounds, centre
from downhill.games.downhill.drawing.pictures import picture_of, portraits, sprites, symbols_for
from downhill.games.downhill.drawing.thumbnail import draw_thumbnail

__all__ = [
    "UNIT",
    "bounds",
    "centre",
    "draw_board",
    "draw_thumbnail",
    "picture_of",
    "portraits",
    "sprites",
    "symbols_for",
]
