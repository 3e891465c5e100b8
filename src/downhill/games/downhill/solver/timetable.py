"""The timetable: expected seconds to go, from anywhere on a mountain and in any state."""

from collections.abc import Callable
from functools import lru_cache
from hashlib import sha256
from statistics import fmean

import msgspec

from downhill.games.downhill.mountain.track import Track
from downhill.games.downhill.rules.actions import Dial
from downhill.games.downhill.rules.athletes import talents_of
from downhill.games.downhill.rules.ruleset import MOST_RIDERS, Ruleset, Talents
from downhill.games.downhill.solver.axes import Axes
from downhill.games.downhill.solver.cache import cached
from downhill.games.downhill.solver.induction import Induction, ramps_of
from downhill.games.downhill.solver.model import Model

LONG_WAY = 40
"""With fewer hexes than this to ride, what a rider has in reserve counts for less."""
_SPARE_ADRENALINE = 1.0
"""The seconds that a point is worth, beyond those that the next re-roll takes."""
_KEPT = 200
"""Timetables that a process remembers: five athletes on each of forty mountains."""
_MAPPED = 12
"""Those whose figures stay in memory, at about 10 MB each. The rest are mapped again when read."""

Gauges = tuple[int, int, int, bool]
"""Heat, Stamina, Adrenaline, and whether the line is still clean."""
_Reading = tuple[list[tuple[int, float]], float, bool]
"""Each solved dashboard's share in some gauges, what their spare Adrenaline saves, and `clean`."""
DialOutcomes = list[tuple[float, int]]


class Timetable:
    def __init__(self, track: Track, rules: Ruleset, talents: Talents) -> None:
        self.track = track
        model = self.model = Model(rules, talents)
        content = msgspec.msgpack.encode((track.hexes, track.corners, rules, talents))
        self.key = sha256(content).digest()
        self._ramps = {ramp.index: n for n, ramp in enumerate(ramps_of(track), len(track.hexes))}
        self.shape = len(track.hexes) + len(self._ramps), *Axes(model).shape
        self._clean_line = [*map(model.clean_line, track.hexes_left)]
        self._readings: dict[Gauges, _Reading] = {}
        self._pushes: dict[tuple[int, Dial, str], DialOutcomes] = {}

    def to_go(
        self, hex: int, velocity: int, left: int, gear: int, gauges: Gauges, ramp: bool = False
    ) -> float:
        """Return the seconds after this round, with `left` hexes of its move still to ride.

        With `ramp`, the rider is only just entering that ramp, and may be launched.
        """
        shares, spare, clean = self._readings.get(gauges) or self._reading(gauges)
        row = velocity * (velocity + 1) // 2 + (left if left < velocity else velocity)
        place = self._ramps[hex] if ramp else hex
        seconds = 0.0 if clean else self._clean_line[hex]
        read = _reader(self)
        for column, share in shares:
            seconds += share * read(place, row, gear - 1, column)
        if spare:
            hexes_left = self.track.hexes_left[hex]
            seconds -= spare * hexes_left / LONG_WAY if hexes_left < LONG_WAY else spare
        return seconds

    def from_the_start(self) -> float:
        """Return the expected time of a whole run."""
        rules, talents = self.model.rules, self.model.talents
        velocity = min(talents.start_velocity, rules.speed.top)
        gauges = 0, rules.dashboard.stamina, talents.start_adrenaline, True
        return self.to_go(self.track.stalls[0], velocity, 0, 1, gauges)

    def pushed(self, velocity: int, dial: Dial, weather: str) -> DialOutcomes:
        """Return each (chance, Velocity) that pedalling or pushing may reach."""
        key = velocity, dial, weather
        if key not in self._pushes:
            gauge = self.model.rules.weathers[weather]
            chances = self.model.pushed(velocity, dial.gear, dial.amount, gauge)
            self._pushes[key] = [(p, reached) for reached, p in chances.items()]
        return self._pushes[key]

    def _reading(self, gauges: Gauges) -> _Reading:
        heat, stamina, adrenaline, clean = gauges
        dashboards, most = self.model.dashboards, self.model.rules.dashboard.adrenaline
        weights = dashboards.weights(heat, stamina, adrenaline)
        shares = [(column, weights.item(column)) for column in weights.nonzero()[0].tolist()]
        spare = max(min(adrenaline, most) - (dashboards.marks.adrenaline[-1] or most), 0)
        reading = self._readings[gauges] = shares, spare * _SPARE_ADRENALINE, clean
        return reading


@lru_cache(maxsize=_MAPPED)
def _reader(table: Timetable) -> Callable[[int, int, int, int], float]:
    """Return a function from a place, row, gear and dashboard to the solved seconds."""
    track, model = table.track, table.model
    return cached(table.key, table.shape, lambda: Induction(track, model, Axes(model)).solve()).item


_kept: tuple[Timetable, ...] = ()
"""Newest first. It is replaced and never edited, so threads need no lock."""


def timetable(track: Track, rules: Ruleset, talents: Talents) -> Timetable:
    """Return the table, from memory, from the disk cache or else by solving it."""
    global _kept
    for table in _kept:
        if table.track is track and table.model.talents == talents and table.model.rules == rules:
            return table
    table = Timetable(track, rules, talents)
    _reader(table)
    _kept = (table, *_kept[: _KEPT - 1])
    return table


def par_athletes(rules: Ruleset) -> list[str]:
    """Return the athletes that par is measured for: the first five."""
    return list(rules.athletes)[:MOST_RIDERS]


def par_time(track: Track, rules: Ruleset) -> int:
    """Return the expected time of a solo run with best play, on average over the athletes."""
    athletes = (talents_of(rules, athlete) for athlete in par_athletes(rules))
    return round(fmean(timetable(track, rules, talents).from_the_start() for talents in athletes))
