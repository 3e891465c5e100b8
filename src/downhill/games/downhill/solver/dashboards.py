"""The few dashboards that a timetable is solved for. Any other is read between them.

That keeps a table small whatever the rules allow, and makes a change of dashboard one matrix.
"""

from collections.abc import Callable
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from downhill.games.downhill.rules.brakes import tolerance_of
from downhill.games.downhill.rules.checks import reroll_cost
from downhill.games.downhill.rules.ruleset import Ruleset, Talents

Seconds = NDArray[np.float32]
Matrix = NDArray[np.float32]
NEVER = 10_000.0
"""Stands for what isn't allowed. Infinity would turn into NaN when given a chance of 0."""

_HOTTEST = 7
_LOW_STAMINA = 4


class Dashboard(NamedTuple):
    heat: int
    stamina: int
    adrenaline: int


class Marks(NamedTuple):
    """The values of each gauge that are solved for, lowest first."""

    heat: tuple[int, ...]
    stamina: tuple[int, ...]
    adrenaline: tuple[int, ...]


def marks_for(rules: Ruleset, talents: Talents) -> Marks:
    """Return the marks. Heat gets most, since one point of it can rule out a scrub."""
    tolerance, stamina = tolerance_of(rules, talents), rules.dashboard.stamina
    reroll = reroll_cost(rules, talents)
    return Marks(
        heat=(0, *range(1, tolerance + 1)[-_HOTTEST:]),
        stamina=tuple(sorted({1, min(_LOW_STAMINA, (stamina + 1) // 2), stamina})),
        adrenaline=(0, reroll) if reroll <= rules.dashboard.adrenaline else (0,),
    )


class Dashboards:
    """The last axis of the solver's arrays: every mix of the marks, and then a retired rider."""

    def __init__(self, marks: Marks) -> None:
        self.marks = marks
        self.solved = [*(Dashboard(*each) for each in product(*marks)), Dashboard(0, 0, 0)]
        self.weights = cache(self._weights)

    def after(self, change: Callable[[Dashboard], Dashboard]) -> Matrix:
        """Return the matrix that makes `seconds @ matrix` the time to go after that change."""
        changed = [*map(change, self.solved[:-1]), self.solved[-1]]
        return np.stack([self.weights(*each) for each in changed], axis=1)

    def adding(self, *, heat: int = 0, stamina: int = 0, adrenaline: int = 0) -> Matrix:
        """Return `after` for adding to the gauges."""
        return self.after(
            lambda it: Dashboard(it.heat + heat, it.stamina + stamina, it.adrenaline + adrenaline)
        )

    def only(self, allowed: Callable[[Dashboard], bool]) -> Seconds:
        """Return the seconds to add to a choice, so that it is made only where it is allowed."""
        return np.array([0 if allowed(each) else NEVER for each in self.solved], np.float32)

    def _weights(self, heat: int, stamina: int, adrenaline: int) -> Matrix:
        """Return the share that each solved dashboard has in this one."""
        weights = np.zeros(len(self.solved), np.float32)
        if stamina > 0:
            heats = _shares(self.marks.heat, heat)
            # Each point of Stamina matters more as it runs low.
            staminas = _shares(self.marks.stamina, stamina, np.log)
            adrenalines = _shares(self.marks.adrenaline, adrenaline)
            weights[:-1] = np.einsum("i,j,k", heats, staminas, adrenalines).ravel()
        else:
            weights[-1] = 1
        return weights


dashboards_at = lru_cache(maxsize=32)(Dashboards)
"""Returns the dashboards for those marks. Models share them, and so their weights."""


@cache
def _shares(marks: tuple[int, ...], value: int, scale: np.ufunc = np.positive) -> list[float]:
    """Return each mark's share in a value. Beyond the ends, it is all the nearer end's."""
    return [float(np.interp(scale(value), scale(marks), one)) for one in np.eye(len(marks))]
