"""One rider's expected time on the ledger, read from the timetable."""

from msgspec.structs import replace

from downhill.games.downhill.rules.actions import Dial
from downhill.games.downhill.rules.brakes import brake_heat, cooled, heat_after_overheat
from downhill.games.downhill.rules.dials import coasted, gears_from, recovered
from downhill.games.downhill.rules.ledger import projection, time_equivalent
from downhill.games.downhill.rules.position import flag_is_out
from downhill.games.downhill.rules.state import Race, Rider
from downhill.games.downhill.rules.velocity import capped
from downhill.games.downhill.solver.cuts import CutRisk
from downhill.games.downhill.solver.model import DNF_SECONDS
from downhill.games.downhill.solver.rivals import HEX, Rivals, lanes
from downhill.games.downhill.solver.timetable import (
    LONG_WAY,
    DialOutcomes,
    Gauges,
    Timetable,
    timetable,
)
from downhill.games.downhill.solver.upgrades import INJURY

# What the timetable leaves out, in seconds with a long way still to go.
_FRAGILE = {1: 30.0, 2: 16.0, 3: 8.0, 4: 4.0, 5: 2.0, 6: 1.0}
_WINDED = {1: 7.0, 2: 3.0, 3: 1.0}
_NO_BRAKES = 3.0
_OVERHEATING = 25.0

_HEXES_A_ROUND = 10
_CHASE_RIDDEN = 0.6
"""The share of a chase's extra hexes that a rider can use."""
_GROUND_LOST = 20
"""The most that a chase wins back, in hexes, since it ends at the leader."""


def timetable_for(race: Race, rider: Rider) -> Timetable:
    """Return the rider's table. It leaves out upgrades, or each would need a table of its own."""
    rules = race.rules
    if race.meet.mode == "elimination":
        # Only ground counts: the ledger's penalties and prizes are nothing.
        ledger = replace(rules.ledger, wipeout=0, clean_line=0)
        rules = replace(rules, ledger=ledger, ramp=replace(rules.ramp, most_seconds=0))
    return timetable(race.track, rules, rider.natural)


def fragility(integrity: int, hexes_left: int) -> float:
    """Return the seconds that the risk of breaking is worth. With no Integrity, it has happened."""
    if integrity <= 0:
        return DNF_SECONDS
    return _FRAGILE.get(integrity, 0.0) * min(hexes_left / LONG_WAY, 1)


def still_to_ride(race: Race, rider: Rider) -> int:
    """Return what is left of the rider's move, which is all of it while faster rivals ride."""
    if race.move.seat == rider.seat:
        return race.move.left
    waiting = race.phase == "move" and rider.active and rider.seat in race.order[race.turn :]
    return rider.velocity + rider.slingshot if waiting else 0


class Estimator:
    def __init__(self, race: Race, seat: int) -> None:
        self.seat = seat
        self.table = timetable_for(race, race.riders[seat])
        self.rivals = Rivals(race, seat) if len(race.riders) > 1 else None
        self._met = len(race.collided)
        meet = race.meet
        self._cut_risk = CutRisk(race, seat) if meet.mode == "elimination" else None
        self.last_round = flag_is_out(race)
        self.injury = INJURY * (len(meet.tracks) - meet.leg - 1) if meet.mode == "world-cup" else 0

    def to_go(
        self,
        hex: int,
        velocity: int,
        left: int,
        gear: int,
        gauges: Gauges,
        ramp: bool = False,
        spare: int = 0,
    ) -> float:
        """Return the timetable's figure, plus what rivals add, and the risk of a cut.

        The last `spare` of the hexes `left` are the slingshot's, which needn't be ridden.
        """
        if self.last_round:
            return self._projected(self.table.track.hexes_left[hex] - left, gauges)
        if spare and left:
            stops = range(max(left - spare, 0), left + 1)
            # Whoever is in the way is left to the steps, since a drafter slips past them.
            return min([self._riding(hex, velocity, it, gear, gauges, ramp) for it in stops])
        seconds = self._riding(hex, velocity, left, gear, gauges, ramp)
        return seconds + self.rivals.in_the_way(hex, velocity, left) if self.rivals else seconds

    def _riding(
        self, hex: int, velocity: int, left: int, gear: int, gauges: Gauges, ramp: bool
    ) -> float:
        if left > velocity:
            seconds = self._beyond_the_table(hex, velocity, left, gear, gauges, ramp)
        else:
            seconds = self.table.to_go(hex, velocity, left, gear, gauges, ramp)
        if self.rivals:
            seconds += self.rivals.at_the_end(hex, velocity, left)
            if (stamina := gauges[1]) in _WINDED:
                seconds += _WINDED[stamina] * min(self.table.track.hexes_left[hex] / LONG_WAY, 1)
        if self._cut_risk:
            seconds += self._cut_risk.seconds(self.table.track.hexes_left[hex] - left)
        return seconds

    def _beyond_the_table(
        self, hex: int, velocity: int, left: int, gear: int, gauges: Gauges, ramp: bool
    ) -> float:
        """Return the time for a move longer than its Velocity, which the table has no row for.

        The first hexes are ridden along the lane while that is plain, and the rest are guessed.
        """
        hexes, extra = self.table.track.hexes, left - velocity
        for ahead in () if ramp else lanes(self.table.track)[hex][1 : extra + 1]:
            here, there = hexes[hex], hexes[ahead]
            level = there.elevation == here.elevation and there.arrow == here.arrow
            if not level or there.spot or there.chasm or there.corner not in (None, here.corner):
                break
            hex, extra = ahead, extra - 1
        return self.table.to_go(hex, velocity, velocity, gear, gauges, ramp) - HEX * extra

    def time(self, race: Race, left: int | None = None) -> float:
        """Return the whole race's expected time, with `left` hexes (or the move's) to ride now."""
        rider, rules = race.riders[self.seat], self.table.model.rules
        finished = rider.status == "finished"
        tricks = 0 if self._cut_risk else rider.trick_seconds
        clean_line = finished and rider.clean
        so_far = time_equivalent(rules, race.round, rider.wipeouts, tricks, clean_line)
        seconds = so_far + self.injury * rider.hard_falls
        hexes_left = race.track.hexes_left[rider.hex]
        if finished:
            return seconds
        if rider.status == "dnf":
            return seconds + self.table.model.dnf(hexes_left)
        if left is None:
            left = still_to_ride(race, rider)
        heat = rider.heat
        if rider.down > 1:
            seconds += rules.ledger.round - self.chase(hexes_left)
            heat = cooled(rules, race.weather, heat)
        gauges = heat, rider.stamina, rider.adrenaline, rider.clean
        if self.last_round:
            return seconds + self._projected(hexes_left - left, gauges)
        if self.rivals and len(race.collided) > self._met:
            pairs = race.collided[self._met :]
            seats = (sum(pair) - self.seat for pair in pairs if self.seat in pair)
            seconds -= sum(self.rivals.harm(race.riders[seat]) for seat in seats)
        if left or not race.on_ice(rider):
            spare = rider.slingshot
            seconds += self.to_go(rider.hex, rider.velocity, left, rider.gear, gauges, spare=spare)
        else:
            seconds += self._from_ice(race, rider)
        if rider.brakes_out > 1:
            seconds += _NO_BRAKES * min(hexes_left / LONG_WAY, 1)
        return seconds + fragility(rider.integrity, hexes_left)

    def chase(self, hexes_left: int) -> float:
        """Return the seconds that the chase wins back, after a wipeout so far from the finish."""
        rules = self.table.model.rules
        if not self.rivals or self.last_round:
            return 0.0
        rounds = max(hexes_left / _HEXES_A_ROUND - 2, 0)
        return HEX * min(rules.draft.chase * rounds * _CHASE_RIDDEN, _GROUND_LOST)

    def speeds(self, race: Race, dial: Dial) -> DialOutcomes:
        """Return each (chance, Velocity) that a dial other than a draft may leave."""
        rider = race.riders[self.seat]
        if dial.effort == "brake":
            return [(1.0, rider.velocity - dial.amount)]
        if dial.effort == "coast":
            return [(1.0, rider.velocity or +race.on_ice(rider))]
        return self.table.pushed(rider.velocity, dial, race.weather_id)

    def after_dial(self, race: Race, dial: Dial, changes: tuple[int, ...] = (0,)) -> float:
        """Return the seconds to go after a dial (not a draft) and the best of these `changes`."""
        rider, rules, model = race.riders[self.seat], race.rules, self.table.model
        speeds, stamina = self.speeds(race, dial), rider.stamina
        heat, penalty = cooled(rules, race.weather, rider.heat), 0.0
        if dial.effort == "brake":
            heat = rider.heat + brake_heat(rules, dial.amount)
            if heat > model.tolerance:
                heat, penalty = heat_after_overheat(rules, model.talents), _OVERHEATING
        elif dial.effort == "coast":
            stamina = coasted(rules, model.talents, dial.gear, speeds[0][1], stamina)
        else:
            stamina -= dial.amount
        if model.talents.recovery:
            stamina = recovered(rules, model.talents, stamina)
        gauges, spare = (heat, stamina, rider.adrenaline, rider.clean), rider.slingshot
        return penalty + self.at_speeds(rider.hex, speeds, changes, dial.gear, gauges, spare)

    def at_speeds(
        self,
        hex: int,
        speeds: DialOutcomes,
        changes: tuple[int, ...],
        gear: int,
        gauges: Gauges,
        spare: int,
    ) -> float:
        """Return the mean seconds for setting off at those speeds, each with its best change."""
        seconds, rules = 0.0, self.table.model.rules
        for p, speed in speeds:
            best = 1e9
            for change in changes:
                v = capped(rules, speed + change)
                if (to_go := self.to_go(hex, v, v + spare, gear, gauges, False, spare)) < best:
                    best = to_go
            seconds += p * best
        return seconds

    def riding(self, rider: Rider, hex: int, velocity: int, left: int) -> float:
        """Return `to_go` from there, with the rest of the rider's dashboard as it stands."""
        gauges = rider.heat, rider.stamina, rider.adrenaline, rider.clean
        return self.to_go(hex, velocity, left, rider.gear, gauges, False, rider.slingshot)

    def mid_move(self, race: Race) -> float:
        """Return the seconds to go from the middle of the move, by the timetable alone."""
        rider = race.riders[self.seat]
        return self.riding(rider, rider.hex, rider.velocity, race.move.left)

    def _projected(self, short: int, gauges: Gauges) -> float:
        """Return the ledger's charge for ending the race's last round `short` of the line."""
        model, (_, stamina, _, clean) = self.table.model, gauges
        if stamina <= 0:
            return model.dnf(short)
        rules = model.rules
        if short <= 0:
            return -rules.ledger.clean_line * clean
        rounds, seconds = projection(rules, short)
        return rules.ledger.round * rounds + seconds + short / 100

    def _from_ice(self, race: Race, rider: Rider) -> float:
        return race.rules.ledger.round + min(
            self.after_dial(race, Dial(gear, "coast")) for gear in gears_from(rider.gear)
        )
