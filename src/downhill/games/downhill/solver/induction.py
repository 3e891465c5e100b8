"""Backward induction: steps form no cycle, so each hex can be solved from those below it."""

from collections import Counter
from collections.abc import Iterator
from itertools import product

import numpy as np
from numpy.typing import NDArray
from threadpoolctl import threadpool_limits  # type: ignore[import-untyped]

from downhill.games.downhill.mountain.hexes import Hex, Way
from downhill.games.downhill.mountain.track import Track
from downhill.games.downhill.rules import steering
from downhill.games.downhill.rules.brakes import scrub_costs, scrub_distance
from downhill.games.downhill.rules.dials import GEARS
from downhill.games.downhill.rules.jumps import air_at
from downhill.games.downhill.rules.steering import Strain
from downhill.games.downhill.rules.velocity import Band, slope
from downhill.games.downhill.solver.axes import Axes, Index, changed, mix
from downhill.games.downhill.solver.dashboards import NEVER, Matrix, Seconds
from downhill.games.downhill.solver.dials import Dials
from downhill.games.downhill.solver.model import Model
from downhill.games.downhill.solver.surfaces import Surfaces

_FIRST_SHIFTS = 0.65
"""The share of lane shifts that are the first of their round."""
_SHIFT_FORGONE = 4
_NEVER = np.array(NEVER, np.float32)


def ramps_of(track: Track) -> list[Hex]:
    return [hex for hex in track.hexes if "ramp" in hex.spot]


class Induction:
    def __init__(self, track: Track, model: Model, axes: Axes) -> None:
        self._track = track
        self._model = model
        self._rules = model.rules
        self._axes = axes
        self.resting = np.zeros((len(track.hexes), axes.top + 1, *axes.shape[1:]), np.float32)
        self.entering: dict[int, Seconds] = {}
        self._dials = Dials(model, axes)
        self.surfaces = Surfaces(track, model, axes, self.resting, self.entering)
        self._control = {
            case: self._control_chances(*case) for case in product((False, True), repeat=2)
        }
        price, dashboards = self._rules.steering.strain_stamina, model.dashboards
        self._paying = dashboards.adding(stamina=-price)
        self._cannot_pay = np.array([it.stamina <= price for it in dashboards.solved])
        self._bands = [rows for rows in axes.within.values() if rows.start < rows.stop]
        self._shifting_bands = [rows for rows in self._bands if self._may_shift(rows)]
        self._scrubs = {ending: list(self._every_scrub(ending)) for ending in (False, True)}

    def solve(self) -> NDArray[np.float16]:
        """Return the seconds to go after this round from each hex, once past its surface.

        After the last hex come the ramps again, with the seconds on entering each.
        """
        hexes, ramps = self._track.hexes, ramps_of(self._track)
        # Half precision is within 0.07 s. The solving itself needs more, so errors don't add up.
        table = np.empty((len(hexes) + len(ramps), *self._axes.shape), np.float16)
        readers = Counter(to for hex in hexes for to in hex.steps.values())
        airs = {air_at(self._rules, velocity) for velocity in range(self._axes.top + 1)}
        readers.update(self._track.landing(ramp, air).index for ramp in ramps for air in airs)
        # The products are small, and more threads would only spin.
        with threadpool_limits(1):
            for index in self._track.bottom_up:
                table[index] = self._solve_hex(hexes[index])
                for to in hexes[index].steps.values():
                    readers[to] -= 1
                    if not (readers[to] or hexes[to].spot or hexes[to].chasm):
                        del self.entering[to]
        for place, ramp in enumerate(ramps, len(hexes)):
            table[place] = self.entering[ramp.index]
        return table

    def _solve_hex(self, hex: Hex) -> Seconds:
        axes = self._axes
        if hex.finish:
            riding = np.full(axes.shape, -self._rules.ledger.clean_line, np.float32)
            self.resting[hex.index] = riding[axes.stopped]
            self.entering[hex.index] = riding
            return riding
        riding = self.step(hex, "ahead")
        for way in hex.steps:
            if way != "ahead":
                shifted = self.step(hex, way)
                np.minimum(riding[: len(shifted)], shifted, out=riding[: len(shifted)])
        ahead = self._track.hexes[hex.steps["ahead"]]
        # Offered on every hex, a card would be as good as certain to turn up.
        at_corner = steering.turn(self._track, hex, ahead) is not None
        anchor = self._model.holds["scrub"] * at_corner
        self.scrub(riding, anchor, ending=False)
        riding[axes.stopped] = self._dials.best(riding)
        self.scrub(riding, anchor, ending=True)
        riding[..., -1] = self._model.dnf(self._track.hexes_left[hex.index])
        self.resting[hex.index] = riding[axes.stopped]
        on_ice = None
        lookups = self._rules.lookups
        if lookups.locking.intersection(lookups.hazards_on(hex.spot)):
            on_ice = riding.copy()
            on_ice[axes.stopped] = self._dials.on_ice(riding)
        self.entering[hex.index] = self.surfaces.on_entry(hex, riding, on_ice)
        return riding

    def step(self, hex: Hex, way: Way) -> Seconds:
        """Return the time to go for a rider who takes this step next.

        For a lane shift, the last rows are left off if they are too fast for one.
        """
        rules, axes, talents = self._rules, self._axes, self._model.talents
        target = self._track.hexes[hex.steps[way]]
        corner = steering.turn(self._track, hex, target)
        apex = steering.on_apex_line(way, target, talents.always_apex)
        loss = steering.hairpin_loss(rules, apex=apex) if corner and corner.hairpin else 0
        gain = slope(rules, hex, target)
        bands = self._bands if way == "ahead" else self._shifting_bands
        successors = axes.after(ridden=1, loss=loss, gain=gain)[: bands[-1].stop]
        seconds = self.entering[target.index].take(successors, axis=0)
        if way == "ahead" and not corner:
            if steering.bends(rules, hex, target):
                seconds[axes.within[Band.TERMINAL]] = self.surfaces.wipeout(target)[-1:]
            return seconds
        if way != "ahead" and steering.fans_out(rules, hex):
            return seconds
        may_cut = corner is not None and (way == "ahead" or rules.switches.apex_cut_covers_shift)
        green = apex or (may_cut and talents.always_apex)
        for rows in bands:
            strained = self._strained(seconds[rows], target, way, rows, eased=green)
            if way != "ahead" and steering.counted_shifts(talents):
                eased = seconds[rows]
                if not talents.free_shifts:
                    eased = self._strained(eased, target, way, rows, eased=True)
                # A later shift that can't be paid for is simply not made, which costs little.
                share = 1 - (1 - _FIRST_SHIFTS) ** steering.counted_shifts(talents)
                strained = mix(share, eased, np.minimum(strained, eased + _SHIFT_FORGONE))
            if may_cut and not green:
                cut = self._strained(seconds[rows], target, way, rows, eased=True)
                strained = mix(self._model.holds["apex"], np.minimum(cut, strained), strained)
            seconds[rows] = strained
        return seconds

    def _strained(self, free: Seconds, target: Hex, way: Way, rows: slice, eased: bool) -> Seconds:
        """Return one band's times with the step's strain, given those without it."""
        rules, velocity = self._rules, int(self._axes.velocity[rows.start])
        strain = steering.strain_at(rules, velocity, way, eased)
        if strain is not Strain.PAY:
            return self._unpaid(strain, free, target, way, rows)
        unpaid = self._unpaid(steering.unpaid_strain(rules, velocity, way), free, target, way, rows)
        paid = np.where(self._cannot_pay, unpaid, changed(free, self._paying))
        return mix(self._model.holds["strain"], free, paid)

    def _unpaid(self, strain: Strain, free: Seconds, target: Hex, way: Way, rows: slice) -> Seconds:
        """Return the same for a strain that isn't paid for."""
        if strain is Strain.ROLL:
            passes = self._control[target.corner is not None, way != "ahead"][rows]
            side = steering.drift_side(self._track, way, target)
            drifted = self.surfaces.drift(target, side, rows)
            return self.surfaces.checks.check(passes, free, drifted, rows)
        if strain is Strain.WALL:
            return self.surfaces.wipeout(target)[-1:]
        return free if strain is Strain.FREE else _NEVER

    def _may_shift(self, rows: slice) -> bool:
        velocity = int(self._axes.velocity[rows.start])
        return steering.strain_at(self._rules, velocity, "left", True) not in steering.REFUSALS

    def _control_chances(self, in_corner: bool, shift: bool) -> Seconds:
        control = self._model.control_chance
        chances = [
            [control(velocity, gear, in_corner, shift) for gear in GEARS]
            for velocity in range(self._axes.top + 1)
        ]
        return self._axes.filled(np.array(chances)[self._axes.velocity])

    def scrub(self, riding: Seconds, anchor: float, *, ending: bool) -> None:
        """Lower the times wherever a scrub is quicker, within the tolerance or with an Anchor.

        The dial here depends on the scrubs that leave distance, and those `ending` a move on it.
        """
        for rows, slower, heating, too_hot in self._scrubs[ending]:
            slowed = riding[slower]
            best = np.minimum(riding[rows], changed(slowed, heating) + too_hot, out=riding[rows])
            if anchor:
                riding[rows] = mix(anchor, np.minimum(best, slowed), best)

    def _every_scrub(self, ending: bool) -> Iterator[tuple[slice, Index, Matrix, Seconds]]:
        """Yield, for each Terminal Velocity: its rows, where a scrub takes them, and its Heat."""
        axes, model = self._axes, self._model
        for velocity in range(self._rules.steering.terminal, axes.top + 1):
            excess, heat = scrub_costs(self._rules, velocity)
            lost = scrub_distance(model.talents, excess)
            least, most = (1, lost) if ending else (lost + 1, velocity)
            rows = slice(axes.stopped[velocity] + least, axes.stopped[velocity] + most + 1)
            slower = axes.rows(axes.velocity[rows] - excess, axes.left[rows] - lost)
            yield rows, slower, model.dashboards.adding(heat=heat), model.too_hot_for(heat)
