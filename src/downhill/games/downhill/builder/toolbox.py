"""The builder's brushes and its box of sectors, as the page shows them."""

from functools import cache
from xml.etree.ElementTree import Element

from downhill.formats.svg import document, stamp, tag, text, use
from downhill.games.downhill.builder.brushes import TOOLS
from downhill.games.downhill.builder.draft import blank_sector
from downhill.games.downhill.drawing import sprites
from downhill.games.downhill.drawing.palette import LANES, LETTERING, PAPER
from downhill.games.downhill.drawing.plan import draw_side
from downhill.games.downhill.mountain.blueprint import BOARDS, Blueprint, Sector
from downhill.games.downhill.mountain.codex import codex, sectors
from downhill.games.downhill.mountain.trackfile import write_track
from downhill.plugin.builder import Brush, Piece, Toolbox

_FIRST_SIDES = "peak-cornice", "forest-gates", "scree-rock-face", "basin-grandstand"
_MIDDLE = 0, 0
_STROKES = {
    "look": ("M-24 0Q0-26 24 0Q0 26-24 0zM0-2v4", PAPER),
    "lane": ("M-14-22V0L14 14v10", LANES["yellow"]),
    "arrow": ("M14 12A18 18 0 1 0-4 18M20-2l-5 15-14-6", PAPER),
    "erase": ("M-16-16l32 32M16-16l-32 32", LANES["red"]),
    "steeper": ("M-24-18h14L8 18h16", "#4cc9ff"),
    "flatter": ("M-24-4h12L12 4h12", "#4cc9ff"),
    "clear": ("M0-19A19 19 0 1 0 .1-19M-13 13l26-26", PAPER),
}


def box() -> dict[str, Sector]:
    return {"new": blank_sector(), **sectors()}


def other_side(sector: Sector) -> Sector | None:
    """Return the other side of a built-in sector's board, even if this side has been edited."""
    board = [side for side in sectors().values() if side.board == sector.board]
    others = [side for side in board if side.name != sector.name]
    return others[0] if len(others) < len(board) else None


def describe(sector: Sector) -> Piece:
    is_plain = sector in sectors().values()
    flip = "Flip over" if is_plain else "Reset, flip"
    turns = {"flip": flip} if other_side(sector) else {}
    return Piece(sector.name, BOARDS[sector.board], draw_side(sector), turns | {"mirror": "Mirror"})


@cache
def toolbox() -> Toolbox:
    blank = Blueprint("My Mountain", tuple(sectors()[id] for id in _FIRST_SIDES))
    return Toolbox(
        "track",
        "sector",
        ".toml",
        sprites(),
        [Brush(id, it.name, it.group, it.help, _icon(id), it.drags) for id, it in TOOLS.items()],
        {id: describe(sector) for id, sector in box().items()},
        write_track(blank),
        {track.name: write_track(track) for track in codex().values()},
    )


def _icon(brush: str) -> str:
    return document(*_art(brush), viewBox="-30 -30 60 60", **LETTERING)


def _art(brush: str) -> list[Element]:
    if brush in _STROKES:
        return [_stroke(*_STROKES[brush])]
    if brush in LANES:
        return [use(f"hex-{brush}", _MIDDLE)]
    match brush:
        case "route":
            lanes = {-5: LANES["yellow"], 8: LANES["green"], 21: LANES["red"]}
            return [_stroke(f"M{x}-24v12l-16 22v14", colour) for x, colour in lanes.items()]
        case "corner":
            return [use("hex-green-corner", _MIDDLE)]
        case "chasm":
            return [use("hex-chasm", _MIDDLE), *(use("lip", _MIDDLE, 60 * n) for n in range(6))]
        case "raise" | "lower":
            figure = text("+1" if brush == "raise" else "−1", y=9, font_size=26, fill=PAPER)
            return [use("hex-finish", _MIDDLE), figure]
    return [stamp(f"token-{brush}", _MIDDLE, 66)]


def _stroke(path: str, colour: str) -> Element:
    ends = {"stroke_linecap": "round", "stroke_linejoin": "round"}
    return tag("path", d=path, fill="none", stroke=colour, stroke_width=6, **ends)
