"""The solver's checks: the Adrenaline that a pass earns, and the re-roll that it buys."""

import numpy as np

from downhill.games.downhill.rules.checks import reroll_cost
from downhill.games.downhill.solver.axes import Axes, Index, changed, mix
from downhill.games.downhill.solver.dashboards import Seconds
from downhill.games.downhill.solver.model import Model


class Checks:
    def __init__(self, model: Model, axes: Axes) -> None:
        rules, dashboards = model.rules.adrenaline, model.dashboards
        cost = reroll_cost(model.rules, model.talents)
        self._reroll = dashboards.adding(adrenaline=-cost)
        self._affordable = dashboards.only(lambda it: it.adrenaline >= cost)
        self._for_trick = dashboards.adding(adrenaline=rules.per_trick)
        self._for_check = dashboards.adding(adrenaline=rules.per_check)
        self._thrills = axes.filled(model.first_checks * (axes.velocity >= rules.check_at))

    def check(
        self, chance: float | Seconds, passed: Seconds, failed: Seconds, rows: slice | Index
    ) -> Seconds:
        """Return the time to go before a check that is rolled at the Velocity of those rows."""
        rewarded = mix(self._thrills[rows], changed(passed, self._for_check), passed)
        return self._roll(chance, rewarded, failed)

    def trick(self, chance: float, landed: Seconds, missed: Seconds) -> Seconds:
        return self._roll(chance, changed(landed, self._for_trick), missed)

    def _roll(self, chance: float | Seconds, passed: Seconds, failed: Seconds) -> Seconds:
        again = changed(mix(chance, passed, failed), self._reroll) + self._affordable
        return mix(chance, passed, np.minimum(failed, again))
