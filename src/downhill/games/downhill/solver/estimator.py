"""One rider's expected time on the ledger, read from the timetable."""

from msgspec.structs import replace

from downhill.engine.odds import pass_chance
from downhill.games.downhill.mountain.hexes import Hex
from downhill.games.downhill.rules import steering
from downhill.games.downhill.rules.actions import Dial, Step
from downhill.games.downhill.rules.brakes import brake_heat, cooled, heat_after_overheat
from downhill.games.downhill.rules.cards import holds
from downhill.games.downhill.rules.checks import earns_adrenaline, reroll_cost
from downhill.games.downhill.rules.crashes import wall_damage, wall_velocity
from downhill.games.downhill.rules.dials import coasted, gears_from
from downhill.games.downhill.rules.ledger import projected_rounds, time_equivalent
from downhill.games.downhill.rules.state import Race, Rider
from downhill.games.downhill.rules.steering import Strain
from downhill.games.downhill.rules.velocity import capped, slope, speed_lost
from downhill.games.downhill.solver.cuts import CutRisk
from downhill.games.downhill.solver.dashboards import NEVER
from downhill.games.downhill.solver.timetable import LONG_WAY, Gauges, Timetable, timetable
from downhill.games.downhill.solver.upgrades import INJURY

# What the timetable leaves out, in seconds with a long way still to go.
_FRAGILE = {0: 90.0, 1: 30.0, 2: 16.0, 3: 8.0, 4: 4.0, 5: 2.0, 6: 1.0}
_WINDED = {1: 7.0, 2: 3.0, 3: 1.0}
_NO_BRAKES = 3.0
_OVERHEATING = 25.0


def timetable_for(race: Race, rider: Rider) -> Timetable:
    """Return the rider's table. It leaves out upgrades, or each would need a table of its own."""
    rules = race.rules
    if race.meet.mode == "elimination":
        # Only ground counts: the ledger's penalties and prizes are nothing.
        ledger = replace(rules.ledger, wipeout=0, clean_line=0)
        rules = replace(rules, ledger=ledger, ramp=replace(rules.ramp, most_seconds=0))
    return timetable(race.track, rules, rider.natural)


class Estimator:
    def __init__(self, race: Race, seat: int) -> None:
        self.seat = seat
        self.table = timetable_for(race, race.riders[seat])
        self._in_company = len(race.riders) > 1
        self._cut_risk = CutRisk(race, seat) if race.meet.mode == "elimination" else None
        ends_at_the_line = not (race.rules.race.ride_out or self._cut_risk)
        self._last_round = ends_at_the_line and any(rider.crossed for rider in race.riders)
        stages_left = len(race.meet.tracks) - race.meet.leg - 1
        self._injury = INJURY * stages_left if race.meet.mode == "world-cup" else 0.0

    def to_go(self, hex: int, velocity: int, left: int, gear: int, dashboard: Gauges) -> float:
        """Return the timetable's figure, plus what rivals add: contact, and the risk of a cut."""
        seconds = self.table.to_go(hex, velocity, left, gear, dashboard)
        if self._in_company and (stamina := dashboard[1]) in _WINDED:
            seconds += _WINDED[stamina] * min(self.table.track.hexes_left[hex] / LONG_WAY, 1)
        if self._cut_risk:
            seconds += self._cut_risk.seconds(self.table.track.hexes_left[hex] - left)
        return seconds

    def time(self, race: Race, left: int | None = None) -> float:
        """Return the whole race's expected time, with `left` hexes (or the move's) to ride now."""
        rider, rules = race.riders[self.seat], self.table.model.rules
        finished = rider.status == "finished"
        tricks = 0 if self._cut_risk else rider.trick_seconds
        clean_line = finished and rider.clean
        so_far = time_equivalent(rules, race.round, rider.wipeouts, tricks, clean_line)
        seconds = so_far + self._injury * rider.hard_falls
        hexes_left = race.track.hexes_left[rider.hex]
        if finished:
            return seconds
        if rider.status == "dnf":
            return seconds + self.table.model.dnf(hexes_left)
        if left is None:
            left = race.move.left if race.move.seat == self.seat else 0
        heat = rider.heat
        if rider.down > 1:
            seconds += rules.ledger.round
            heat = cooled(rules, race.weather, heat)
        if self._last_round:
            return seconds + self._projected(race, rider, hexes_left - left)
        dashboard = heat, rider.stamina, rider.adrenaline, rider.clean
        to_go = self.to_go(rider.hex, rider.velocity, left, rider.gear, dashboard)
        if not left and race.on_ice(rider):
            to_go = self._from_ice(race, rider)
        left_out = _FRAGILE.get(rider.integrity, 0.0) + _NO_BRAKES * (rider.brakes_out > 1)
        return seconds + to_go + left_out * min(hexes_left / LONG_WAY, 1)

    def after_step(self, race: Race, step: Step) -> tuple[float, bool]:
        """Return the seconds to go after a step, and whether the estimate is complete.

        If not, something lies on the hex, and the seconds are those of getting past it unharmed.
        """
        if self._last_round:
            return -NEVER, False
        rider, rules = race.riders[self.seat], race.rules
        origin = race.under(rider)
        target = race.track.hexes[origin.steps[step.way]]
        strain = steering.strain_of(race, rider, step.way)
        stamina = rider.stamina
        if strain is Strain.PAY and not step.line:
            stamina -= rules.steering.strain_stamina
        velocity, left = rider.velocity, race.move.left - 1
        if (corner := steering.turn(race.track, origin, target)) and corner.hairpin:
            apex = steering.on_apex_line(step.way, target, steering.has_apex_cut(race, rider))
            loss = steering.hairpin_loss(rules, apex=apex, on_ice=race.on_ice(rider))
            lost = speed_lost(velocity, loss)
            velocity, left = velocity - lost, max(left - lost, 0)
        velocity = capped(rules, velocity + slope(rules, origin, target))
        if strain is Strain.ROLL:
            seconds = self._with_control_check(race, step, target, velocity, left)
        else:
            dashboard = rider.heat, stamina, rider.adrenaline, rider.clean
            seconds = self.to_go(target.index, velocity, left, rider.gear, dashboard)
        return seconds, not (target.spot or target.chasm or strain is Strain.WALL)

    def after_dial(self, race: Race, dial: Dial, changes: tuple[int, ...] = (0,)) -> float:
        """Return the seconds to go after a dial (not a draft) and the best of these `changes`."""
        rider, rules, model = race.riders[self.seat], race.rules, self.table.model
        velocity, stamina = rider.velocity, rider.stamina
        heat, penalty = cooled(rules, race.weather, rider.heat), 0.0
        if dial.effort == "brake":
            speeds = [(1.0, velocity - dial.amount)]
            heat = rider.heat + brake_heat(rules, dial.amount)
            if heat > model.tolerance:
                heat, penalty = heat_after_overheat(rules, model.talents), _OVERHEATING
        elif dial.effort == "coast":
            speeds = [(1.0, velocity or +race.on_ice(rider))]
            stamina = coasted(rules, model.talents, dial.gear, speeds[0][1], stamina)
        else:
            speeds = self.table.pushed(velocity, dial, race.weather_id)
            stamina -= dial.amount
        seconds, dashboard = penalty, (heat, stamina, rider.adrenaline, rider.clean)
        for p, speed in speeds:
            best = 1e9
            for change in changes:
                v = capped(rules, speed + change)
                best = min(best, self.to_go(rider.hex, v, v, dial.gear, dashboard))
            seconds += p * best
        return seconds

    def riding(self, rider: Rider, hex: int, velocity: int, left: int) -> float:
        """Return `to_go` from there, with the rest of the rider's dashboard as it stands."""
        dashboard = rider.heat, rider.stamina, rider.adrenaline, rider.clean
        return self.to_go(hex, velocity, left, rider.gear, dashboard)

    def mid_move(self, race: Race) -> float:
        """Return the seconds to go from the middle of the move, by the timetable alone."""
        rider = race.riders[self.seat]
        return self.riding(rider, rider.hex, rider.velocity, race.move.left)

    def _projected(self, race: Race, rider: Rider, short: int) -> float:
        """Return the ledger's charge for ending the race's last round `short` of the line."""
        ledger = race.rules.ledger
        if short <= 0:
            return -ledger.clean_line * rider.clean
        return ledger.round * projected_rounds(race.rules, short) + short / 100

    def _with_control_check(
        self, race: Race, step: Step, hex: Hex, velocity: int, left: int
    ) -> float:
        """Return the seconds to go before the step's check, and its re-roll if that is worth it."""
        rider, rules = race.riders[self.seat], race.rules
        dice = steering.step_dice(race, rider, step.way, hex)
        passes = pass_chance(dice, steering.control_need(rules, rider.velocity, rider.played))
        reward = rules.adrenaline.per_check * earns_adrenaline(rules, rider)

        def passed(adrenaline: int) -> float:
            dashboard = rider.heat, rider.stamina, adrenaline + reward, rider.clean
            return self.to_go(hex.index, velocity, left, rider.gear, dashboard)

        failed = self._at_the_wall(race, hex, rider.adrenaline)
        if (spare := rider.adrenaline - reroll_cost(rules, rider.talents)) >= 0:
            again = passes * passed(spare) + (1 - passes) * self._at_the_wall(race, hex, spare)
            failed = min(failed, again)
        unharmed = passed(rider.adrenaline)
        return unharmed + (1 - passes) * max(failed - unharmed, 0)

    def _at_the_wall(self, race: Race, hex: Hex, adrenaline: int) -> float:
        """Return the seconds to go after a wall hit beside that hex."""
        rider, rules = race.riders[self.seat], race.rules
        saved = holds(race, rider, "save")
        velocity = wall_velocity(rules, rider.velocity, saved=saved)
        if saved:
            dashboard = rider.heat, rider.stamina, adrenaline, rider.clean
            return self.to_go(hex.index, velocity, 0, rider.gear, dashboard)
        stamina, damage = rider.stamina - rules.wall.stamina, wall_damage(rules, rider.talents)
        dashboard = rider.heat, stamina, adrenaline, rider.clean and not damage
        fragile = _FRAGILE.get(rider.integrity - damage, 0.0)
        return self.to_go(hex.index, velocity, 0, 1, dashboard) + fragile

    def _from_ice(self, race: Race, rider: Rider) -> float:
        return race.rules.ledger.round + min(
            self.after_dial(race, Dial(gear, "coast")) for gear in gears_from(rider.gear)
        )
