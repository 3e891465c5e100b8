"""The solver's hazards, ramps and crashes: the time to go on entering a hex."""

from collections.abc import Mapping

import numpy as np

from downhill.games.downhill.mountain.blueprint import Hazard
from downhill.games.downhill.mountain.hexes import Hex
from downhill.games.downhill.mountain.hexgrid import Side
from downhill.games.downhill.mountain.track import Track
from downhill.games.downhill.rules.brakes import cooled
from downhill.games.downhill.rules.crashes import wall_damage, wall_velocity, wipeout_costs
from downhill.games.downhill.rules.hazards import friction
from downhill.games.downhill.rules.jumps import air_at, counted_hexes, launches, trick_prize
from downhill.games.downhill.rules.ruleset import Card
from downhill.games.downhill.rules.velocity import Band, slope
from downhill.games.downhill.solver.axes import Axes, Index, mix
from downhill.games.downhill.solver.checks import Checks
from downhill.games.downhill.solver.dashboards import Matrix, Seconds
from downhill.games.downhill.solver.model import Model


class Surfaces:
    """Reads only hexes that are solved already: this one, and those below it."""

    def __init__(
        self,
        track: Track,
        model: Model,
        axes: Axes,
        resting: Seconds,
        entering: Mapping[int, Seconds],
    ) -> None:
        rules = self._rules = model.rules
        self._track = track
        self._model = model
        self._axes = axes
        self._resting = resting
        self._entering = entering
        self.checks = Checks(model, axes)
        self._passes = {kind: model.hazard_chance(kind) for kind in rules.hazards}
        self._airs = axes.by_row(lambda v: air_at(rules, v) if launches(rules, v) else 0)
        self._wall_hit = model.dashboards.adding(stamina=-rules.wall.stamina)
        self._falls = {
            catastrophic: np.stack([self._fall(impact, catastrophic) for impact in Band])
            for catastrophic in (False, True)
        }

    def on_entry(self, hex: Hex, riding: Seconds, on_ice: Seconds | None) -> Seconds:
        if hex.chasm:
            return self.wipeout(hex, catastrophic=True)[self._axes.band].repeat(3, axis=1)
        if "ramp" in hex.spot:
            return self._ramp(hex, riding)
        if not (kinds := self._rules.lookups.hazards_on(hex.spot)):
            return riding
        total = np.zeros_like(riding)
        for kind in kinds:
            surface = on_ice if self._rules.hazards[kind].locks and on_ice is not None else riding
            checked = self._hazard(hex, kind, surface)
            total += mix(self._model.holds["hazard"], np.minimum(surface, checked), checked)
        total /= len(kinds)
        return total

    def wipeout(self, hex: Hex, *, catastrophic: bool = False) -> Seconds:
        """Return the time to go after a wipeout here, by the band at impact in place of a row."""
        fallen = self._resting[self._track.far_side(hex).index, 0, :1]
        ledger = self._rules.ledger
        lost = ledger.wipeout + ledger.round + self._damage(hex)
        return fallen @ self._falls[catastrophic] + lost

    def wall(self, hex: Hex, side: Side) -> Seconds:
        """Return the time to go after sliding from this hex to that edge, whatever the row."""
        rules, top = self._rules, self._axes.top
        path = [hex, *self._track.across(hex, side)]
        if chasm := next((each for each in path if each.chasm), None):
            return np.array(self.wipeout(chasm, catastrophic=True)[Band.HIGH])
        edge = self._resting[path[-1].index]
        hit = edge[wall_velocity(rules, top), 0] @ self._wall_hit
        if wall_damage(rules, self._model.talents):
            hit += self._damage(hex)
        return mix(self._model.holds["wall"], edge[wall_velocity(rules, top, saved=True)], hit)

    def drift(self, hex: Hex, side: Side, rows: slice) -> Seconds:
        """Return the time to go after a failed Control check on the way into this hex."""
        for each in (hex, *self._track.across(hex, side)):
            if each.chasm or self._rules.lookups.hazards_on(each.spot):
                return self._entering[each.index][self._axes.stopped[self._axes.velocity[rows]]]
        return self.wall(hex, side)

    def _damage(self, hex: Hex) -> float:
        return self._model.clean_line(self._track.hexes_left[hex.index])

    def _fall(self, impact: Band, catastrophic: bool) -> Matrix:
        """Return the change of dashboard from a wipeout and the round that it loses."""
        rules, model = self._rules, self._model
        lost, _ = wipeout_costs(rules, impact, catastrophic)
        return model.dashboards.after(
            lambda it: it._replace(
                heat=cooled(rules, model.weather, it.heat), stamina=it.stamina - lost
            )
        )

    def _hazard(self, hex: Hex, kind: Hazard, riding: Seconds) -> Seconds:
        axes, track, hazard = self._axes, self._track, self._rules.hazards[kind]
        slowed = axes.after(loss=friction(self._rules, self._model.talents, kind))
        failed: Seconds
        if hazard.failure == "stumble":
            failed = riding[slowed] + self._damage(hex) * bool(hazard.damage)
        elif hazard.failure == "bog":
            failed = self._resting[hex.index, 1]
        elif hazard.failure == "slide":
            side = track.outward(hex)
            path = track.across(hex, side)
            failed = self._entering[path[0].index][slowed] if path else self.wall(hex, side)
        else:
            failed = self.wipeout(hex)[axes.band].repeat(3, axis=1)
            if hazard.failure == "skid":
                failed[: axes.within[Band.TERMINAL].start] = self.wall(hex, track.nearer_edge(hex))
        if hazard.stamina:
            failed = failed @ self._model.dashboards.adding(stamina=-hazard.stamina)
        return self.checks.check(self._passes[kind], riding[slowed], failed, slowed)

    def _ramp(self, hex: Hex, riding: Seconds) -> Seconds:
        seconds = riding.copy()
        for air in set(self._airs.tolist()) - {0}:
            rows = np.flatnonzero(self._airs == air)
            helped = self._flight(hex, air, rows, self._model.usual["trick"])
            seconds[rows] = mix(
                self._model.holds["trick"], helped, self._flight(hex, air, rows, ())
            )
        return seconds

    def _flight(self, ramp: Hex, air: int, rows: Index, played: tuple[Card, ...]) -> Seconds:
        rules, axes, model = self._rules, self._axes, self._model
        landing = self._track.landing(ramp, air)
        landed = self._entering[landing.index]
        gain = rules.ramp.boost + slope(rules, ramp, landing)
        impact = axes.band[axes.after(gain=rules.ramp.boost)[rows]]
        missed = self.wipeout(landing, catastrophic=True)[impact]
        best = landed[axes.after(ridden=counted_hexes(rules, air, trick=False), gain=gain)[rows]]
        ridden = counted_hexes(rules, air, trick=True)
        for name, trick in rules.tricks.items():
            prize = trick_prize(rules, model.talents, name)
            stuck = landed[axes.after(ridden=ridden, gain=gain + trick.boost)[rows]] - prize
            tried = self.checks.trick(model.trick_chance(name, air, played), stuck, missed)
            best = np.minimum(best, tried)
        return best
