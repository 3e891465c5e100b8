"""One moment of a race, as text or as a picture, for watching an agent with no table."""

from functools import lru_cache

from downhill.games.downhill.drawing import UNIT, centre, draw_board
from downhill.games.downhill.rules.view import View

_BAR = 30
_board = lru_cache(maxsize=4)(draw_board)


def as_text(view: View) -> str:
    track, weather = view.track, view.rules.weathers[view.weather]
    lines = [f"{track.blueprint.name}, round {view.round}, {weather.name}"]
    for rider in view.riders:
        done = max(round(_BAR * (1 - track.hexes_left[rider.hex] / track.length)), 0)
        lines.append(
            f"{rider.seat} [{'=' * done:<{_BAR}}] {track.hexes[rider.hex].name:<7} "
            f"velocity {rider.velocity:>2}, gear {rider.gear}, stamina {rider.stamina:>2}, "
            f"integrity {rider.integrity:>2}, heat {rider.heat}, {rider.status}"
        )
    return "\n".join(lines)


def as_svg(view: View) -> str:
    marks = [_disc(view, hex, token, "#ffd98a", 13) for hex, token in view.tokens.items() if token]
    marks += [_disc(view, rider.hex, str(rider.seat), "#fff", 26) for rider in view.riders]
    board, end, _ = _board(view.track).rpartition("</svg>")
    return "".join([board, *marks, end])


def _disc(view: View, hex: int, label: str, fill: str, font_size: int) -> str:
    x, y = centre(view.track.hexes[hex])
    return (
        f'<g transform="translate({x:.1f} {y:.1f})">'
        f'<circle r="{0.7 * UNIT:g}" fill="{fill}" stroke="#000" stroke-width="3"/>'
        f'<text dy=".35em" text-anchor="middle" font-family="sans-serif" font-size="{font_size}">'
        f"{label}</text></g>"
    )
