"""One rider's expected time on the ledger, read from the timetable."""

from math import ceil

from msgspec.structs import replace

from downhill.engine.odds import pass_chance
from downhill.games.downhill.mountain.hexes import Hex
from downhill.games.downhill.rules.actions import Dial, Step
from downhill.games.downhill.rules.cards import holds
from downhill.games.downhill.rules.checks import reroll_cost
from downhill.games.downhill.rules.crashes import wall_damage
from downhill.games.downhill.rules.state import Race, Rider
from downhill.games.downhill.rules.steering import (
    Strain,
    control_dice,
    control_need,
    on_apex_line,
    strain_of,
    turn,
)
from downhill.games.downhill.rules.velocity import slope
from downhill.games.downhill.solver.axes import NEVER
from downhill.games.downhill.solver.cuts import Peril
from downhill.games.downhill.solver.timetable import Timetable, timetable
from downhill.games.downhill.solver.upgrades import INJURY

# What the timetable leaves out, in seconds with a long way still to go.
_LONG_WAY = 40
_ADRENALINE = 0.7
_FRAGILE = {0: 90.0, 1: 30.0, 2: 16.0, 3: 8.0, 4: 4.0, 5: 2.0, 6: 1.0}
_WINDED = {1: 7.0, 2: 3.0, 3: 1.0}
_NO_BRAKES = 3.0
_OVERHEATING = 25.0


def timetable_for(race: Race, rider: Rider) -> Timetable:
    """Upgrades are left to the search of each round, or every one would need its own table."""
    rules = race.rules
    if race.meet.mode == "elimination":
        # Only ground counts: the ledger's penalties and prizes are nothing.
        ledger = replace(rules.ledger, wipeout=0, clean_line=0)
        rules = replace(rules, ledger=ledger, ramp=replace(rules.ramp, most_seconds=0))
    return timetable(race.track, rules, rider.natural)


class Outlook:
    def __init__(self, race: Race, seat: int) -> None:
        self.seat = seat
        self.table = timetable_for(race, race.riders[seat])
        self._in_company = len(race.riders) > 1
        self._peril = Peril(race, seat) if race.meet.mode == "elimination" else None
        ends_at_the_line = not (race.rules.race.ride_out or self._peril)
        self._last_round = ends_at_the_line and any(rider.crossed for rider in race.riders)
        stages_left = len(race.meet.tracks) - race.meet.leg - 1
        self._injury = INJURY * stages_left if race.meet.mode == "world-cup" else 0.0

    def to_go(
        self, hex: int, velocity: int, left: int, gear: int, heat: int, stamina: int, clean: bool
    ) -> float:
        """The timetable's figure. It is solved for a rider alone, who needs nothing for contact."""
        heat = min(heat, self.table.model.tolerance)  # An upgrade may let the brakes hold more.
        seconds = self.table.to_go(hex, velocity, left, gear, heat, stamina, clean)
        if self._in_company and stamina in _WINDED:
            seconds += _WINDED[stamina] * min(self.table.track.hexes_left[hex] / _LONG_WAY, 1)
        if self._peril:
            seconds += self._peril.seconds(self.table.track.hexes_left[hex] - left)
        return seconds

    def time(self, race: Race, left: int | None = None) -> float:
        """The whole race, with `left` hexes of this round to ride; by default, the move's own."""
        rider, ledger = race.riders[self.seat], self.table.model.rules.ledger
        seconds: float = ledger.round * race.round + ledger.wipeout * rider.wipeouts
        seconds += self._injury * rider.hard_falls - (0 if self._peril else rider.trick_seconds)
        hexes_left = race.track.hexes_left[rider.hex]
        if rider.status == "finished":
            return seconds - ledger.clean_line * rider.clean
        if rider.status == "dnf":
            return seconds + self.table.model.dnf(hexes_left)
        if left is None:
            left = race.move.left if race.move.seat == self.seat else 0
        heat = rider.heat
        if rider.down > 1:
            seconds += ledger.round
            heat = self.table.model.cooled(heat, race.weather)
        if self._last_round:
            return seconds + self._projected(race, rider, hexes_left - left)
        to_go = self.to_go(
            rider.hex, rider.velocity, left, rider.gear, heat, rider.stamina, rider.clean
        )
        if not left and race.on_ice(rider):
            to_go = self._from_ice(race, rider)
        worries = (
            _FRAGILE.get(rider.integrity, 0.0)
            + _NO_BRAKES * (rider.brakes_out > 1)
            - _ADRENALINE * rider.adrenaline
        )
        return seconds + to_go + worries * min(hexes_left / _LONG_WAY, 1)

    def glance_at_step(self, race: Race, step: Step) -> tuple[float, bool]:
        """Seconds to go after a step, and whether that is all there is to it.

        If not, something lies on the hex, and the seconds are those of getting past it unharmed.
        """
        if self._last_round:
            return -NEVER, False
        rider, rules = race.riders[self.seat], race.rules
        origin = race.under(rider)
        target = race.track.hexes[origin.steps[step.way]]
        strain = strain_of(race, rider, step.way)
        stamina = rider.stamina
        if strain is Strain.PAY and not step.line:
            stamina -= rules.steering.strain_stamina
        velocity, left = rider.velocity, race.move.left - 1
        corner = turn(race, origin, target)
        if corner and corner.hairpin and not on_apex_line(race, rider, step.way, target):
            lost = min(rules.steering.hairpin_loss, max(velocity - 1, 0))
            velocity, left = velocity - lost, max(left - lost, 0)
        velocity = min(velocity + slope(rules, origin, target), rules.speed.top)
        seconds = self.to_go(
            target.index, velocity, left, rider.gear, rider.heat, stamina, rider.clean
        )
        if strain is Strain.ROLL:
            seconds = self._with_control_check(race, step, target, seconds)
        return seconds, not (target.spot or target.chasm or strain is Strain.WALL)

    def glance_at_dial(self, race: Race, dial: Dial, changes: tuple[int, ...] = (0,)) -> float:
        """Seconds to go after a dial other than a draft, and the best of some changes of speed."""
        rider, model = race.riders[self.seat], self.table.model
        velocity, stamina = rider.velocity, rider.stamina
        heat, penalty = model.cooled(rider.heat, race.weather), 0.0
        if dial.effort == "brake":
            speeds = [(1.0, velocity - dial.amount)]
            heat = rider.heat + dial.amount * race.rules.heat.per_brake
            if heat > model.tolerance:
                heat, penalty = min(race.rules.heat.after_overheat, model.tolerance), _OVERHEATING
        elif dial.effort == "coast":
            speeds = [(1.0, velocity or +race.on_ice(rider))]
            stamina = min(stamina + model.rest(velocity, dial.gear), race.rules.dashboard.stamina)
        else:
            speeds = self.table.pushed(velocity, dial, race.weather_id)
            stamina -= dial.amount
        seconds = penalty
        for p, speed in speeds:
            best = 1e9
            for change in changes:
                v = min(max(speed + change, 0), model.top)
                best = min(best, self.to_go(rider.hex, v, v, dial.gear, heat, stamina, rider.clean))
            seconds += p * best
        return seconds

    def glance_at_speed(self, race: Race, velocity: int) -> float:
        """Seconds to go if the move began now, at this Velocity."""
        rider = race.riders[self.seat]
        return self.to_go(
            rider.hex, velocity, velocity, rider.gear, rider.heat, rider.stamina, rider.clean
        )

    def glance_at_move(self, race: Race) -> float:
        """Seconds to go from the middle of the move, by the timetable alone."""
        r = race.riders[self.seat]
        return self.to_go(r.hex, r.velocity, race.move.left, r.gear, r.heat, r.stamina, r.clean)

    def _projected(self, race: Race, rider: Rider, short: int) -> float:
        """A rival is over the line, so the ledger charges for however far short this move ends."""
        ledger = race.rules.ledger
        if short <= 0:
            return -ledger.clean_line * rider.clean
        return ledger.round * ceil(short / ledger.projected_pace) + short / 100

    def _with_control_check(self, race: Race, step: Step, hex: Hex, passed: float) -> float:
        rider = race.riders[self.seat]
        wall, to_go = race.rules.wall, self.to_go
        if holds(race, rider, "save"):
            velocity = min(rider.velocity, wall.saved_velocity)
            failed = to_go(
                hex.index, velocity, 0, rider.gear, rider.heat, rider.stamina, rider.clean
            )
        else:
            velocity = min(rider.velocity, wall.velocity)
            stamina = max(rider.stamina - wall.stamina, 0)
            damage = wall_damage(race, rider)
            clean = rider.clean and not damage
            failed = to_go(hex.index, velocity, 0, 1, rider.heat, stamina, clean)
            failed += _FRAGILE.get(rider.integrity - damage, 0.0)
        dice = control_dice(
            race, rider, in_corner=hex.corner is not None, shift=step.way != "ahead"
        )
        fails = 1 - pass_chance(dice, control_need(race, rider))
        loss = max(failed - passed, 0)
        if rider.adrenaline >= (cost := reroll_cost(race, rider)):
            loss = min(loss, cost * _ADRENALINE + fails * loss)
        thrill = not rider.thrilled and rider.adrenaline < race.rules.dashboard.adrenaline
        return passed + fails * loss - (1 - fails) * thrill * _ADRENALINE

    def _from_ice(self, race: Race, rider: Rider) -> float:
        gears = range(max(rider.gear - 1, 1), min(rider.gear + 1, 3) + 1)
        return race.rules.ledger.round + min(
            self.glance_at_dial(race, Dial(gear, "coast")) for gear in gears
        )
