"""Backward induction: steps form no cycle, so each hex can be solved from those below it."""

from collections import Counter
from itertools import product

import numpy as np
from numpy.typing import NDArray

from downhill.games.downhill.mountain.hexes import Hex, Way
from downhill.games.downhill.mountain.track import Track
from downhill.games.downhill.rules.dials import GEARS
from downhill.games.downhill.rules.velocity import Band, slope
from downhill.games.downhill.solver.axes import NEVER, Axes, Seconds, mix
from downhill.games.downhill.solver.dials import Dials
from downhill.games.downhill.solver.model import Model
from downhill.games.downhill.solver.surfaces import Surfaces

_FIRST_SHIFTS = 0.65
"""The share of lane shifts that are the first of their round."""
_SHIFT_FORGONE = 4


class Induction:
    def __init__(self, track: Track, model: Model, axes: Axes) -> None:
        self._track = track
        self._model = model
        self._rules = model.rules
        self._axes = axes
        self._resting = np.zeros((len(track.hexes), axes.top + 1, *axes.shape[1:]), np.float32)
        self._entering: dict[int, Seconds] = {}
        self._dials = Dials(model, axes)
        self._surfaces = Surfaces(track, model, axes, self._resting, self._entering)
        self._control = {
            case: self._control_chances(*case) for case in product((False, True), repeat=2)
        }

    def solve(self) -> NDArray[np.float16]:
        """For each hex, the seconds to go after this round, with the hex's own surface behind."""
        hexes = self._track.hexes
        # Half precision is within 0.07 s. The solving itself needs more, so errors don't add up.
        table = np.empty((len(hexes), *self._axes.shape), np.float16)
        readers = Counter(to for hex in hexes for to in hex.steps.values())
        ramps = [hex for hex in hexes if "ramp" in hex.spot]
        readers.update(self._track.landing(ramp, air).index for ramp in ramps for air in (1, 2, 3))
        for index in self._track.bottom_up:
            table[index] = self._solve_hex(hexes[index])
            for to in hexes[index].steps.values():
                readers[to] -= 1
                if not (readers[to] or hexes[to].spot or hexes[to].chasm):
                    del self._entering[to]
        return table

    def _solve_hex(self, hex: Hex) -> Seconds:
        axes = self._axes
        if hex.finish:
            riding = np.zeros(axes.shape, np.float32)
            riding[..., 1] = -self._rules.ledger.clean_line
            self._resting[hex.index] = riding[axes.stopped]
            self._entering[hex.index] = riding
            return riding
        riding = self._step(hex, "ahead")
        for way in hex.steps:
            if way != "ahead":
                np.minimum(riding, self._step(hex, way), out=riding)
        self._scrub(riding)
        riding[axes.stopped] = self._dials.best(riding)
        riding[:, :, :, 0] = self._model.dnf(self._track.hexes_left[hex.index])
        self._resting[hex.index] = riding[axes.stopped]
        on_ice = None
        if "ice" in hex.spot:
            on_ice = riding.copy()
            on_ice[axes.stopped] = self._dials.locked(riding)
        self._entering[hex.index] = self._surfaces.on_entry(hex, riding, on_ice)
        return riding

    def _step(self, hex: Hex, way: Way) -> Seconds:
        track, axes = self._track, self._axes
        target = track.hexes[hex.steps[way]]
        corner = None if target.corner in (None, hex.corner) else track.corners[target.corner or 0]
        apex = way == "ahead" and target.lane == "green"
        loss = self._rules.steering.hairpin_loss if corner and corner.hairpin and not apex else 0
        gain = slope(self._rules, hex, target)
        seconds = self._entering[target.index][axes.after(ridden=1, loss=loss, gain=gain)]
        if way == "ahead" and not corner:
            return seconds

        easier = (
            float(apex) if way == "ahead" else _FIRST_SHIFTS * (self._model.talents.easy_shifts > 0)
        )
        for band in (Band.MEDIUM, Band.HIGH):
            rows = axes.within(band)
            strained = self._strained(seconds[rows], target, way, rows, band - (easier == 1))
            if 0 < easier < 1:
                eased = self._strained(seconds[rows], target, way, rows, band - 1)
                # A later shift that can't be paid for is simply not made, which costs little.
                strained = mix(easier, eased, np.minimum(strained, eased + _SHIFT_FORGONE))
            seconds[rows] = strained
        terminal = axes.within(Band.TERMINAL)
        seconds[terminal] = self._surfaces.wipeout(target)[-1] if way == "ahead" else NEVER
        return seconds

    def _strained(self, through: Seconds, target: Hex, way: Way, rows: slice, band: int) -> Seconds:
        if band == Band.LOW:
            return through
        side = way if way != "ahead" and target.corner is None else self._track.outward(target)
        passes = self._control[target.corner is not None, way != "ahead"][rows]
        rolled = mix(passes, through, self._surfaces.drift(target, side, rows))
        if band == Band.HIGH:
            return rolled
        may_roll = way == "ahead" or rows == self._axes.within(Band.HIGH)
        price = self._rules.steering.strain_stamina
        paid = through[:, :, :, self._axes.tired(price)]
        paid[:, :, :, : price + 1] = rolled[:, :, :, : price + 1] if may_roll else NEVER
        return mix(self._model.holds("line"), through, paid)

    def _control_chances(self, in_corner: bool, shift: bool) -> Seconds:
        control = self._model.control
        chances = [
            [control(velocity, gear, in_corner=in_corner, shift=shift) for gear in GEARS]
            for velocity in range(self._axes.top + 1)
        ]
        return np.array(chances, np.float32)[self._axes.velocity, :, None, None, None]

    def _scrub(self, riding: Seconds) -> None:
        """The table never overheats: it scrubs within the tolerance, or with an Anchor."""
        axes, rules = self._axes, self._rules
        safe = rules.steering.terminal - 1
        for velocity in range(safe + 1, axes.top + 1):
            rows = np.flatnonzero((axes.velocity == velocity) & (axes.left > 0))
            # A scrub that ends the move would lead to a row that isn't solved yet.
            left = np.maximum(axes.left[rows] - (velocity - safe), 1)
            slowed = riding[axes.rows(np.full_like(left, safe), left)]
            heat = (velocity - safe) * rules.heat.per_scrub
            best = riding[rows]
            cool_enough = best[:, :, : max(len(axes.heats) - heat, 0)]
            np.minimum(cool_enough, slowed[:, :, heat:], out=cool_enough)
            riding[rows] = mix(self._model.holds("anchor"), np.minimum(best, slowed), best)
