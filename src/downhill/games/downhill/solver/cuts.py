"""What the next cut of an Elimination threatens, in seconds that the timetable doesn't know of."""

from math import exp, sqrt

from downhill.games.downhill.rules.elimination import next_cut, still_in
from downhill.games.downhill.rules.state import Race, Rider

_BEING_CUT = 40.0
_HEXES_A_ROUND = 8
_VARIANCE_A_ROUND = 9.0
"""Of the gap between two riders, in hexes²."""


class CutRisk:
    def __init__(self, race: Race, seat: int) -> None:
        left = race.track.hexes_left
        rivals = [rider for rider in still_in(race) if rider.seat != seat]
        ends = [(left[rival.hex] - _to_ride(race, rival), rival) for rival in rivals]
        self._last, rival = max(ends, key=lambda end: end[0], default=(0, race.riders[seat]))
        cut = next_cut(race)
        line = max((left[hex.index] for hex in race.track.hexes if hex.sector > cut), default=0)
        rounds = max(self._last - line, 0) / _HEXES_A_ROUND
        variance = 4.0 if _to_ride(race, rival) else 0.25
        self._steepness = 1.7 / sqrt(variance + _VARIANCE_A_ROUND * rounds)
        self._stake = _BEING_CUT * exp(-rounds) * bool(rivals)

    def seconds(self, hexes_left: int) -> float:
        """Return the expected cost of being cut, for ending this round so far from the finish."""
        lead = self._steepness * (self._last - hexes_left)
        return self._stake / (1 + exp(min(lead, 50)))


def _to_ride(race: Race, rider: Rider) -> int:
    has_moved = race.phase == "move" and rider.seat not in race.order[race.turn :]
    return 0 if has_moved or not rider.active else rider.velocity
