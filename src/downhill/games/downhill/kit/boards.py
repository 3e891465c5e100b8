"""The mountain as boards: the start, each sector, and the finish."""

from itertools import pairwise

from downhill.formats.svg import Box, around
from downhill.games.downhill.drawing import draw_board
from downhill.games.downhill.drawing.geometry import APOTHEM, centre, centre_of
from downhill.games.downhill.kit.outline import draw_outline
from downhill.games.downhill.mountain.hexes import Hex
from downhill.games.downhill.mountain.hexgrid import Place
from downhill.games.downhill.mountain.layout import JOIN
from downhill.games.downhill.mountain.track import Track
from downhill.plugin.kit import Map, PrintedBoard, Style

HEX_MM = 22
"""From flat to flat: room for a common 16 mm pawn."""
_WIDTH = 590
"""What one page holds on its side, on any paper."""
_VERGE = 55
_END = 410
"""The depth of the start and the finish."""
_MARKS_APART = 230


def boards(track: Track) -> Map:
    """Return the map cut into boards. Every cut is alike, so sectors can be laid in any order."""
    sectors = track.blueprint.sectors
    parts = [
        [hex for hex in track.hexes if hex.start],
        *map(track.trail, range(len(sectors))),
        [hex for hex in track.hexes if hex.finish],
    ]
    cuts = [centre(part[0])[1] - APOTHEM for part in parts[1:]]
    spans = pairwise([cuts[0] - _END, *cuts, cuts[-1] + _END])
    frames = [_frame(part, *span) for part, span in zip(parts, spans, strict=True)]
    middle, _ = centre_of(Place(JOIN[1], 0))
    joins = [(middle + side * _MARKS_APART / 2, cut) for cut in cuts for side in (-1, 1)]
    names = [("S", "The start"), *((str(n), it.name) for n, it in enumerate(sectors, 1))]

    def draw(style: Style) -> str:
        return (draw_outline if style.low_ink else draw_board)(track, frames)

    return Map(
        draw,
        HEX_MM / (2 * APOTHEM),
        [
            PrintedBoard(*name, frame, joins)
            for name, frame in zip([*names, ("F", "The finish")], frames, strict=True)
        ],
    )


def _frame(hexes: list[Hex], top: float, bottom: float) -> Box:
    middle, _ = centre_of(Place(JOIN[1], 0))
    marks = [(middle + side * (_MARKS_APART / 2 - 20), 0.0) for side in (-1, 1)]
    left, _, breadth, _ = around([*map(centre, hexes), *marks])
    width = max(breadth + 2 * _VERGE, _WIDTH)
    return left + (breadth - width) / 2, top, width, bottom - top
