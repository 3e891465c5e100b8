"""An environment's spaces, its rewards and its pictures."""

from collections.abc import Sequence
from functools import lru_cache, partial

from downhill.games.downhill.drawing import UNIT, centre, draw_board
from downhill.games.downhill.encoding import vocabulary
from downhill.games.downhill.encoding.observation import observe_v0, observe_v1
from downhill.games.downhill.rules.results import Result
from downhill.games.downhill.rules.view import View
from downhill.plugin.encoder import Encoding, share

_BAR = 30
"""The width of a rider's progress bar, in the text."""
_board = lru_cache(maxsize=4)(draw_board)


class DownhillEncoder:
    def encoding(self, view: View, version: int) -> Encoding:
        if version == 0:
            words = vocabulary.first_vocabulary(view)
            return Encoding(vocabulary.race_actions(words), partial(observe_v0, words))
        words = vocabulary.vocabulary_of(view.rules)
        actions = [*vocabulary.race_actions(words), *vocabulary.paddock_actions(words)]
        return Encoding(actions, partial(observe_v1, words))

    def reward(self, view: View, standings: Sequence[Result]) -> float:
        """Return −1 to 1. Any way down beats a DNF, and a late DNF beats an early one."""
        place = [result.seat for result in standings].index(view.me.seat)
        result, rules = standings[place], view.rules
        if result.status == "dnf" and not result.won:
            return -_to_ride(view)
        if len(standings) > 1:
            return 1 - place / len(standings)
        # A leg that wasn't finished counts as all the time that it allows.
        times = getattr(result, "times", [result.time])
        allowed = rules.race.last_round * rules.ledger.round
        spent = sum(1 if time is None else share(time, allowed) for time in times) / len(times)
        return min(max(1 - spent, 0), 1)

    def progress(self, view: View) -> float:
        return (view.meet.leg + 1 - _to_ride(view)) / len(view.meet.tracks)

    def text(self, view: View) -> str:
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

    def svg(self, view: View) -> str:
        marks = [
            _disc(view, hex, token, "#ffd98a", 13) for hex, token in view.tokens.items() if token
        ]
        marks += [_disc(view, rider.hex, str(rider.seat), "#fff", 26) for rider in view.riders]
        board, end, _ = _board(view.track).rpartition("</svg>")
        return "".join([board, *marks, end])


def _to_ride(view: View) -> float:
    return min(view.track.hexes_left[view.me.hex] / view.track.length, 1)


def _disc(view: View, hex: int, label: str, fill: str, font_size: int) -> str:
    x, y = centre(view.track.hexes[hex])
    return (
        f'<g transform="translate({x:.1f} {y:.1f})">'
        f'<circle r="{0.7 * UNIT:g}" fill="{fill}" stroke="#000" stroke-width="3"/>'
        f'<text dy=".35em" text-anchor="middle" font-family="sans-serif" font-size="{font_size}">'
        f"{label}</text></g>"
    )
