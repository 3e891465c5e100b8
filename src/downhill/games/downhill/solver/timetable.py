"""The timetable: expected seconds to go, from anywhere on a mountain and in any state."""

from itertools import accumulate, count
from math import prod
from threading import Lock

from downhill.engine.errors import SetupError
from downhill.games.downhill.mountain.track import Track
from downhill.games.downhill.rules.actions import Dial
from downhill.games.downhill.rules.ruleset import Ruleset, Talents
from downhill.games.downhill.solver.axes import Axes
from downhill.games.downhill.solver.induction import Induction
from downhill.games.downhill.solver.model import Model

MOST_ENTRIES = 100_000_000
"""In one table, at two bytes each. A Codex track has about 16 million."""
_ENTRIES_KEPT = 130_000_000
_FEWEST_KEPT = 6
"""Five athletes and par: one race must never push its own tables out."""

DialOutcomes = list[tuple[float, int]]


class Timetable:
    def __init__(self, track: Track, rules: Ruleset, talents: Talents) -> None:
        self.track = track
        self.model = Model(rules, talents)
        axes = Axes(self.model)
        self.entries = len(track.hexes) * prod(axes.shape)
        if self.entries > MOST_ENTRIES:
            raise SetupError(
                f"This track and ruleset are too large for the solver: {self.entries:,} states, "
                f"and the limit is {MOST_ENTRIES:,}. The rookie can still race it."
            )
        self._look_up = Induction(track, self.model, axes).solve().item
        self.used = 0
        self._pushes: dict[tuple[int, Dial, str], DialOutcomes] = {}

    def to_go(
        self, hex: int, velocity: int, left: int, gear: int, heat: int, stamina: int, clean: bool
    ) -> float:
        """Return the seconds after this round, with `left` hexes of its move still to ride."""
        row = velocity * (velocity + 1) // 2 + (left if left < velocity else velocity)
        return self._look_up(hex, row, gear - 1, heat, stamina, +clean)

    def pushed(self, velocity: int, dial: Dial, weather: str) -> DialOutcomes:
        """Return each (chance, Velocity) that pedalling or pushing may reach."""
        key = velocity, dial, weather
        if key not in self._pushes:
            gauge = self.model.rules.weathers[weather]
            chances = self.model.pushed(velocity, dial.gear, dial.amount, gauge)
            self._pushes[key] = [(p, reached) for reached, p in chances.items()]
        return self._pushes[key]


_kept: tuple[Timetable, ...] = ()
"""It is replaced and never edited, so reading it needs no lock."""
_solving = Lock()
_uses = count()


def timetable(track: Track, rules: Ruleset, talents: Talents) -> Timetable:
    """Return the table, solving it on first use. The least recently used make room for it."""
    global _kept
    if table := _find(track, rules, talents):
        return table
    with _solving:
        if table := _find(track, rules, talents):
            return table
        table = Timetable(track, rules, talents)
        tables = (table, *sorted(_kept, key=lambda each: -each.used))
        table.used = next(_uses)
        totals = accumulate(each.entries for each in tables)
        _kept = tables[: max(sum(total <= _ENTRIES_KEPT for total in totals), _FEWEST_KEPT)]
    return table


def _find(track: Track, rules: Ruleset, talents: Talents) -> Timetable | None:
    for table in _kept:
        if table.track is track and table.model.talents == talents and table.model.rules == rules:
            table.used = next(_uses)
            return table
    return None


def par_time(track: Track, rules: Ruleset) -> int:
    """Return the expected time for a rider with no perks, alone and in average weather."""
    table = timetable(track, rules, Talents())
    return round(table.to_go(track.stalls[0], 0, 0, 1, 0, rules.dashboard.stamina, True))
