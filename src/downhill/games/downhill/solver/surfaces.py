"""The solver's hazards, ramps and crashes: the time to go on entering a hex."""

from collections.abc import Mapping

import numpy as np

from downhill.games.downhill.mountain.blueprint import Hazard
from downhill.games.downhill.mountain.hexes import Hex
from downhill.games.downhill.mountain.hexgrid import Side
from downhill.games.downhill.mountain.track import Track
from downhill.games.downhill.rules.crashes import wall_velocity, wipeout_costs
from downhill.games.downhill.rules.jumps import air_at, launches, trick_prize
from downhill.games.downhill.rules.ruleset import Card
from downhill.games.downhill.rules.velocity import Band, slope
from downhill.games.downhill.solver.axes import Axes, Index, Seconds, mix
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
        self._track = track
        self._model = model
        self._rules = model.rules
        self._axes = axes
        self._resting = resting
        self._entering = entering

    def on_entry(self, hex: Hex, riding: Seconds, on_ice: Seconds | None) -> Seconds:
        if hex.chasm:
            return self.wipeout(hex, catastrophic=True)[self._axes.band]
        if "ramp" in hex.spot:
            return self._ramp(hex, riding)
        if not hex.spot:
            return riding
        hop = self._model.holds("bunny-hop")
        total = np.zeros_like(riding)
        for kind in hex.spot:
            assert kind != "ramp"
            surface = on_ice if kind == "ice" and on_ice is not None else riding
            checked = self._hazard(hex, kind, surface)
            total += mix(hop, np.minimum(surface, checked), checked)
        total /= len(hex.spot)
        return total

    def wipeout(self, hex: Hex, *, catastrophic: bool = False) -> Seconds:
        """Return the time to go after a wipeout here, by the band at impact in place of a row."""
        rules, axes = self._rules, self._axes
        losses = [wipeout_costs(rules, impact, catastrophic)[0] for impact in Band]
        fallen = self._resting[self._track.far_side(hex).index, 0, 0, axes.cooled, :, :1]
        by_band = np.stack([fallen[:, axes.tired(lost)] for lost in losses])
        seconds = by_band[:, None] + np.float32(rules.ledger.wipeout + rules.ledger.round)
        return np.broadcast_to(seconds, (len(Band), *axes.shape[1:]))

    def wall(self, hex: Hex, side: Side) -> Seconds:
        """Return the time to go after sliding from this hex to that edge, whatever the row."""
        rules, axes = self._rules, self._axes
        path = [hex, *self._track.across(hex, side)]
        if chasm := next((each for each in path if each.chasm), None):
            return np.array(self.wipeout(chasm, catastrophic=True)[Band.HIGH])
        edge = self._resting[path[-1].index]
        hit = edge[wall_velocity(rules, axes.top), 0][:, axes.tired(rules.wall.stamina), :1]
        saved = edge[wall_velocity(rules, axes.top, saved=True)]
        return mix(self._model.holds("save"), saved, hit)

    def drift(self, hex: Hex, side: Side, rows: slice) -> Seconds:
        """Return the time to go after a failed Control check on the way into this hex."""
        for each in (hex, *self._track.across(hex, side)):
            if each.chasm or (each.spot and "ramp" not in each.spot):
                return self._entering[each.index][self._axes.stopped[self._axes.velocity[rows]]]
        return self.wall(hex, side)

    def _hazard(self, hex: Hex, kind: Hazard, riding: Seconds) -> Seconds:
        axes, track = self._axes, self._track
        slowed = axes.after(loss=self._rules.hazards[kind].friction)
        failed: Seconds
        if kind == "mud":
            failed = self._resting[hex.index, 1]
        elif kind == "scree":
            side = track.outward(hex)
            path = track.across(hex, side)
            failed = self._entering[path[0].index][slowed] if path else self.wall(hex, side)
        else:
            failed = self.wipeout(hex)[axes.band]
            if kind == "ice":
                failed[: axes.within(Band.TERMINAL).start] = self.wall(hex, track.nearer_edge(hex))
        return mix(self._model.hazard_chance(kind), riding[slowed], failed)

    def _ramp(self, hex: Hex, riding: Seconds) -> Seconds:
        rules, stunt = self._rules, self._model.holds("stunt")
        seconds = riding.copy()
        airs = self._axes.by_row(lambda v: air_at(rules, v) if launches(rules, v) else 0)
        for air in set(airs.tolist()) - {0}:
            rows = np.flatnonzero(airs == air)
            flights = self._flight(hex, air, rows, ("stunt",)), self._flight(hex, air, rows, ())
            seconds[rows] = mix(stunt, *flights)
        return seconds

    def _flight(self, ramp: Hex, air: int, rows: Index, played: tuple[Card, ...]) -> Seconds:
        rules, axes = self._rules, self._axes
        landing = self._track.landing(ramp, air)
        landed = self._entering[landing.index]
        gain = rules.ramp.boost + slope(rules, ramp, landing)
        impact = axes.band[axes.after(gain=rules.ramp.boost)[rows]]
        missed = self.wipeout(landing, catastrophic=True)[impact]
        best = landed[axes.after(ridden=air + 1, gain=gain)[rows]]
        for name, trick in rules.tricks.items():
            prize = trick_prize(rules, self._model.talents, name)
            stuck = landed[axes.after(ridden=air + 1, gain=gain + trick.boost)[rows]] - prize
            best = np.minimum(best, mix(self._model.trick_chance(name, air, played), stuck, missed))
        return best
