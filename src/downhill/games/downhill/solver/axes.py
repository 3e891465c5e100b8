"""How the solver's arrays are laid out.

Each holds expected seconds to go, with the axes (row, gear, Heat, Stamina, clean). A row is a
Velocity together with a distance left to ride, which is never more than the Velocity.
"""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from downhill.games.downhill.rules.brakes import cooled
from downhill.games.downhill.rules.velocity import band, capped, speed_lost
from downhill.games.downhill.solver.model import Model

Seconds = NDArray[np.float32]
Index = NDArray[np.intp]
NEVER = 10_000.0
"""Stands for what isn't allowed. Infinity would turn into NaN when given a chance of 0."""


class Axes:
    def __init__(self, model: Model) -> None:
        rules = self._rules = model.rules
        self.top = model.top
        self.velocities = np.arange(self.top + 1)
        self.velocity = np.repeat(self.velocities, self.velocities + 1)
        self.left = np.concatenate([np.arange(v + 1) for v in self.velocities])
        self.band = self.by_row(lambda velocity: band(rules, velocity))
        self.stopped = self.rows(self.velocities, 0 * self.velocities)
        self.setting_off = self.rows(self.velocities, self.velocities)
        self.heats = np.arange(model.tolerance + 1)
        self.staminas = np.arange(rules.dashboard.stamina + 1)
        self.cooled = np.array([cooled(rules, model.weather, heat) for heat in self.heats.tolist()])
        self.shape = (len(self.velocity), 3, len(self.heats), len(self.staminas), 2)
        self._after: dict[tuple[int, int, int], Index] = {}

    def by_row(self, rule: Callable[[int], int]) -> Index:
        """Return a function of Velocity as an array over the rows."""
        return np.array([rule(v) for v in range(self.top + 1)], np.intp)[self.velocity]

    def rows(self, velocity: Index, left: Index) -> Index:
        return velocity * (velocity + 1) // 2 + np.clip(left, 0, velocity)

    def after(self, *, ridden: int = 0, loss: int = 0, gain: int = 0) -> Index:
        """Return each row's successor after riding some hexes, losing speed and then gaining."""
        if (ridden, loss, gain) not in self._after:
            lost = self.by_row(lambda v: speed_lost(v, loss))
            velocity = self.by_row(lambda v: capped(self._rules, v - speed_lost(v, loss) + gain))
            self._after[ridden, loss, gain] = self.rows(velocity, self.left - ridden - lost)
        return self._after[ridden, loss, gain]

    def within(self, band: int) -> slice:
        """Return the rows of one band."""
        start, stop = np.searchsorted(self.band, (band, band + 1))
        return slice(start, stop)

    def tired(self, stamina: int) -> Index:
        """Return, for each Stamina, what losing that much leaves."""
        return np.maximum(self.staminas - stamina, 0)


def mix(chance: float | Seconds, one: Seconds, other: Seconds) -> Seconds:
    return other + chance * (one - other)
