"""The solver's hazards, ramps and crashes: the time to go on entering a hex."""

from collections.abc import Mapping

import numpy as np

from downhill.games.downhill.mountain.blueprint import Hazard
from downhill.games.downhill.mountain.hexes import Hex
from downhill.games.downhill.mountain.hexgrid import Side
from downhill.games.downhill.mountain.track import Track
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
        """By the band at impact, in place of a row."""
        rules, axes = self._rules, self._axes
        extra = rules.wipeout.catastrophic * catastrophic
        fallen = self._resting[self._track.far_side(hex).index, 0, 0, axes.cooled, :, :1]
        by_band = np.stack([fallen[:, axes.tired(lost + extra)] for lost in rules.wipeout.stamina])
        seconds = by_band[:, None] + np.float32(rules.ledger.wipeout + rules.ledger.round)
        return np.broadcast_to(seconds, (len(Band), *axes.shape[1:]))

    def wall(self, hex: Hex, side: Side) -> Seconds:
        """After sliding from this hex to that edge, whatever the row."""
        rules, axes = self._rules, self._axes
        path = [hex, *self._track.across(hex, side)]
        if chasm := next((each for each in path if each.chasm), None):
            return np.array(self.wipeout(chasm, catastrophic=True)[Band.HIGH])
        edge = self._resting[path[-1].index]
        hit = edge[min(rules.wall.velocity, axes.top), 0][:, axes.tired(rules.wall.stamina), :1]
        saved = edge[min(rules.wall.saved_velocity, axes.top)]
        return mix(self._model.holds("save"), saved, hit)

    def drift(self, hex: Hex, side: Side, rows: slice) -> Seconds:
        """After a failed Control check on the way into this hex."""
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
            path = track.across(hex, track.outward(hex))
            failed = (
                self._entering[path[0].index][slowed]
                if path
                else self.wall(hex, track.outward(hex))
            )
        else:
            failed = self.wipeout(hex)[axes.band]
            if kind == "ice":
                failed[: axes.within(Band.TERMINAL).start] = self.wall(hex, track.nearer_edge(hex))
        return mix(self._model.survives(kind), riding[slowed], failed)

    def _ramp(self, hex: Hex, riding: Seconds) -> Seconds:
        axes = self._axes
        seconds = riding.copy()
        airs = np.maximum(axes.band, 1) * (axes.velocity >= self._rules.ramp.launch_at)
        stunt, bonus = self._model.holds("stunt"), self._rules.cards["stunt"].trick
        for air in set(airs.tolist()) - {0}:
            rows = np.flatnonzero(airs == air)
            flights = self._flight(hex, air, rows, bonus), self._flight(hex, air, rows, 0)
            seconds[rows] = mix(stunt, *flights)
        return seconds

    def _flight(self, ramp: Hex, air: int, rows: Index, bonus: int) -> Seconds:
        rules, axes = self._rules, self._axes
        landing = self._track.landing(ramp, air)
        landed = self._entering[landing.index]
        gain = rules.ramp.boost + slope(rules, ramp, landing)
        impact = axes.band[axes.after(gain=rules.ramp.boost)[rows]]
        missed = self.wipeout(landing, catastrophic=True)[impact]
        best = landed[axes.after(ridden=air + 1, gain=gain)[rows]]
        for trick in rules.tricks.values():
            prize = min(trick.seconds + self._model.talents.trick_seconds, rules.ramp.most_seconds)
            stuck = landed[axes.after(ridden=air + 1, gain=gain + trick.boost)[rows]] - prize
            best = np.minimum(best, mix(self._model.lands(air, trick.need - bonus), stuck, missed))
        return best
