"""Estimates and their 95 % intervals, from integer sums that merge exactly.

The race is the unit of sampling: riders and rounds of one race are not independent.
"""

from collections.abc import Sequence
from math import erfc, sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Integers = NDArray[np.int64]
Z = 1.959964
ALPHA = 0.05
FEWEST_RACES = 30
"""With fewer the normal approximation is too rough to call anything real."""


class Estimate(NamedTuple):
    value: float
    low: float
    high: float
    p: float = 1.0
    """For a difference, the chance that noise alone gives one so large."""


class Moments:
    """For each measure, the sums of some columns and of their products, over races."""

    def __init__(self, measures: int, columns: int) -> None:
        self.races = 0
        self.sums = np.zeros((measures, columns), np.int64)
        self.products = np.zeros((measures, columns, columns), np.int64)

    def add(self, races: Integers) -> None:
        self.races += len(races)
        self.sums += races.sum(axis=0)
        self.products += np.einsum("rmi,rmj->mij", races, races)

    def ratio(self, measure: int, *, share: bool) -> Estimate | None:
        """Return the first column's sum over the second's."""
        count, out_of = self.sums[measure].tolist()
        if not out_of:
            return None
        value = count / out_of
        error = self._error(measure, [1 / out_of, -value / out_of])
        if not share:
            # A rare count's error is wider than its mean, but there are never fewer than none.
            low = value - Z * error
            return Estimate(value, low if value < 0 else max(low, 0.0), value + Z * error)
        # As many independent trials as would give this error.
        trials = value * (1 - value) / error**2 if error > 1e-9 else self.races
        return wilson(value, min(trials, out_of))

    def difference(self, measure: int) -> Estimate | None:
        """Return a paired test of the third column over the fourth, less first over second."""
        a, b, c, d = self.sums[measure].tolist()
        if not b or not d:
            return None
        value = c / d - a / b
        error = self._error(measure, [-1 / b, a / b**2, 1 / d, -c / d**2])
        p = erfc(abs(value) / max(error, 1e-12) / sqrt(2)) if self.races >= FEWEST_RACES else 1.0
        return Estimate(value, value - Z * error, value + Z * error, p)

    def _error(self, measure: int, gradient: Sequence[float]) -> float:
        """Return the standard error, by the delta method."""
        variance = float(np.array(gradient) @ self.products[measure] @ np.array(gradient))
        return sqrt(max(variance, 0) * self.races / max(self.races - 1, 1))


def wilson(share: float, trials: float) -> Estimate:
    """Return a share with its Wilson score interval.

    >>> [round(x, 3) for x in wilson(0.2, 100)[:3]]
    [0.2, 0.133, 0.289]
    """
    pull = Z * Z / trials
    middle = (share + pull / 2) / (1 + pull)
    reach = Z * sqrt((share * (1 - share) + pull / 4) / trials) / (1 + pull)
    return Estimate(share, max(middle - reach, 0), min(middle + reach, 1))


def chance_of_share(count: int, trials: int, fair: float) -> float:
    """Return the two-sided p-value of a count, if its true share were `fair`."""
    if trials < FEWEST_RACES or not 0 < fair < 1:
        return 1.0
    excess = max(abs(count - trials * fair) - 0.5, 0)
    return erfc(excess / sqrt(2 * trials * fair * (1 - fair)))


def beyond_noise(chances: Sequence[float]) -> list[bool]:
    """Return which p-values are significant at 5 % over all the tests together, by Holm's method.

    >>> beyond_noise([0.04, 0.001, 0.5])
    [False, True, False]
    """
    real = [False] * len(chances)
    for rank, index in enumerate(sorted(range(len(chances)), key=chances.__getitem__)):
        if chances[index] > ALPHA / (len(chances) - rank):
            break
        real[index] = True
    return real
