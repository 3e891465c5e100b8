"""How the solver's arrays are laid out.

Each holds expected seconds to go, with the axes (row, gear, dashboard). A row is a Velocity
together with a distance left to ride, which is never more than the Velocity.
"""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from downhill.games.downhill.rules.dials import GEARS
from downhill.games.downhill.rules.velocity import Band, band, capped, speed_lost
from downhill.games.downhill.solver.dashboards import Seconds
from downhill.games.downhill.solver.model import Model

Index = NDArray[np.intp]


class Axes:
    def __init__(self, model: Model) -> None:
        rules = self._rules = model.rules
        self.top = model.top
        self.velocities = np.arange(self.top + 1)
        self.velocity = np.repeat(self.velocities, self.velocities + 1)
        self.left = np.concatenate([np.arange(v + 1) for v in self.velocities])
        self.band = self.by_row(lambda velocity: band(rules, velocity))
        self.within = {it: slice(*np.searchsorted(self.band, (it, it + 1)).tolist()) for it in Band}
        """The rows of each band."""
        self.stopped = self.rows(self.velocities, 0 * self.velocities)
        self.setting_off = self.rows(self.velocities, self.velocities)
        self.shape = (len(self.velocity), len(GEARS), len(model.dashboards.solved))
        self._after: dict[tuple[int, int, int], Index] = {}

    def by_row(self, rule: Callable[[int], int]) -> Index:
        """Return a function of Velocity as an array over the rows."""
        return np.array([rule(v) for v in range(self.top + 1)], np.intp)[self.velocity]

    def filled(self, chances: NDArray[np.floating]) -> Seconds:
        """Return chances by row, or by row and gear, at full size, where NumPy is quickest."""
        by_gear = chances.reshape(len(chances), -1, 1)
        return np.broadcast_to(by_gear, self.shape).astype(np.float32, order="C")

    def rows(self, velocity: Index, left: Index) -> Index:
        return velocity * (velocity + 1) // 2 + np.clip(left, 0, velocity)

    def after(self, *, ridden: int = 0, loss: int = 0, gain: int = 0) -> Index:
        """Return each row's successor after riding some hexes, losing speed and then gaining."""
        if (ridden, loss, gain) not in self._after:
            lost = self.by_row(lambda v: speed_lost(v, loss))
            velocity = self.by_row(lambda v: capped(self._rules, v - speed_lost(v, loss) + gain))
            self._after[ridden, loss, gain] = self.rows(velocity, self.left - ridden - lost)
        return self._after[ridden, loss, gain]


def mix(chance: float | Seconds, one: Seconds, other: Seconds) -> Seconds:
    """Return `one` with that chance, and else `other`."""
    return other + chance * (one - other)


def changed(seconds: Seconds, matrix: Seconds) -> Seconds:
    """Return `seconds @ matrix`. As one flat product it is several times as quick."""
    return (seconds.reshape(-1, len(matrix)) @ matrix).reshape(seconds.shape)
