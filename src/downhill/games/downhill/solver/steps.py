"""Quick estimates of the next step. Each is rated at its best first, and only then at its true cost
if it may still be the best.
"""

from collections.abc import Sequence
from math import inf
from operator import itemgetter

from downhill.engine.odds import pass_chance
from downhill.games.downhill.mountain.hexes import Hex
from downhill.games.downhill.rules import steering
from downhill.games.downhill.rules.actions import Action, Scrub, Step
from downhill.games.downhill.rules.brakes import scrub_costs, scrub_distance
from downhill.games.downhill.rules.cards import card_for
from downhill.games.downhill.rules.checks import earns_adrenaline, reroll_cost
from downhill.games.downhill.rules.contact import rivals_met
from downhill.games.downhill.rules.crashes import wall_damage, wall_velocity
from downhill.games.downhill.rules.hazards import friction, hazard_at
from downhill.games.downhill.rules.state import Race
from downhill.games.downhill.rules.steering import PAY, ROLL, WALL
from downhill.games.downhill.rules.velocity import capped, is_locked, slope, speed_lost
from downhill.games.downhill.solver.estimator import Estimator, fragility
from downhill.games.downhill.solver.hands import side_gain
from downhill.games.downhill.solver.outcomes import CARD, simulate
from downhill.games.downhill.solver.rivals import contact_cost

Ranking = list[tuple[float, Action]]
_Check = tuple[Step, Hex, int, int]
"""A step that needs a Control check: where it leads, at what Velocity, and the distance left."""
_Hope = tuple[float, Action, bool | _Check]
"""The least seconds that an action can leave. Then whether those are its true seconds, or else the
Control check that is all they leave out."""
_SECONDS = itemgetter(0)


class Steps:
    def __init__(self, estimator: Estimator, race: Race) -> None:
        self._estimator = estimator
        self._race = race
        self._rider = race.riders[estimator.seat]

    def rank(self, actions: Sequence[Action], margin: float) -> Ranking:
        """Return the seconds to go after each action that is within `margin` of the best."""
        estimator, race = self._estimator, self._race
        ranking: Ranking = []
        best, so_far = inf, None
        for seconds, action, known in sorted(map(self.at_best, actions), key=_SECONDS):
            if seconds > best + margin:
                break
            if known is False:
                if so_far is None:
                    so_far = estimator.time(race) - estimator.mid_move(race)
                seconds = simulate(estimator, race, action, asking=seconds == -inf) - so_far
            elif known is not True:
                seconds += self._risk(*known, unharmed=seconds)
            ranking.append((seconds, action))
            if seconds < best:
                best = seconds
        return ranking

    def at_best(self, action: Action) -> _Hope:
        """Return the seconds to go if every check is passed and no hidden token does harm."""
        if isinstance(action, Step):
            return self._step(action)
        return self._scrub(action) if isinstance(action, Scrub) else (-inf, action, False)

    def _step(self, step: Step) -> _Hope:
        race, rider, rules = self._race, self._rider, self._race.rules
        origin = race.track.hexes[rider.hex]
        target = race.track.hexes[origin.steps[step.way]]
        strain = steering.strain_of(race, rider, step.way)
        velocity, left = rider.velocity, race.move.left - 1
        stamina, adrenaline = rider.stamina, rider.adrenaline
        if strain is PAY and not step.line:
            stamina -= rules.steering.strain_stamina
        elif strain is ROLL and earns_adrenaline(rules, rider):
            adrenaline += rules.adrenaline.per_check
        if (corner := steering.turn(race.track, origin, target)) and corner.hairpin:
            apex = steering.on_apex_line(step.way, target, steering.has_apex_cut(race, rider))
            loss = steering.hairpin_loss(rules, apex=apex, on_ice=race.on_ice(rider))
            velocity, left = _slowed(velocity, left, loss)
        if origin.elevation != target.elevation and not is_locked(race, rider.hex, target.index):
            velocity = capped(rules, velocity + slope(rules, origin, target))
        ramp = "ramp" in target.spot
        if ramp and self._estimator.last_round:
            return -inf, step, False
        known = not (target.chasm or strain is WALL)
        if target.spot and not ramp:
            hazard = hazard_at(race, target.index)
            # A hop clears anything, but ice may still hold the rider next round.
            known = known and step.hop and hazard is not None and not rules.hazards[hazard].locks
            if hazard and not step.hop:
                velocity, left = _slowed(velocity, left, friction(rules, rider.talents, hazard))
        contacts = 0.0
        for rival in rivals_met(race, rider, target.index, velocity):
            assert self._estimator.rivals is not None
            contacts -= self._estimator.rivals.harm(rival)
            contacts += contact_cost(race, rider, rival, to_ride=left) * known
        gauges = rider.heat, stamina, adrenaline, rider.clean
        to_go, spare = self._estimator.to_go, rider.slingshot
        seconds = to_go(target.index, velocity, left, rider.gear, gauges, ramp, spare)
        seconds += CARD * (step.line + step.hop) + contacts
        if step.line:
            seconds -= side_gain(race, rider, "strain")
        if step.hop:
            seconds -= side_gain(race, rider, "hazard")
        return seconds, step, (step, target, velocity, left) if known and strain is ROLL else known

    def _scrub(self, scrub: Scrub) -> _Hope:
        race, rider = self._race, self._rider
        excess, heat = scrub_costs(race.rules, rider.velocity)
        velocity = rider.velocity - excess
        left = max(race.move.left - scrub_distance(rider.talents, excess), 0)
        heat = rider.heat if scrub.anchor else rider.heat + heat
        gauges = heat, rider.stamina, rider.adrenaline, rider.clean
        to_go, spare = self._estimator.to_go, rider.slingshot
        seconds = to_go(rider.hex, velocity, left, rider.gear, gauges, False, spare)
        if scrub.anchor:
            seconds += CARD - side_gain(race, rider, "scrub")
        return seconds, scrub, heat <= self._estimator.table.model.tolerance

    def _risk(self, step: Step, hex: Hex, velocity: int, left: int, unharmed: float) -> float:
        """Return what the step's Control check is expected to cost, with a re-roll if that pays."""
        race, rider, rules = self._race, self._rider, self._race.rules
        dice = steering.step_dice(race, rider, step.way, hex)
        fails = 1 - pass_chance(dice, steering.step_need(race, rider, step.way))
        loss = max(self._at_the_wall(hex) - unharmed, 0)
        if (spare := rider.adrenaline - reroll_cost(rules, rider.talents)) >= 0:
            spare += rules.adrenaline.per_check * earns_adrenaline(rules, rider)
            gauges, ramp = (rider.heat, rider.stamina, spare, rider.clean), "ramp" in hex.spot
            to_go = self._estimator.to_go
            again = to_go(hex.index, velocity, left, rider.gear, gauges, ramp, rider.slingshot)
            loss = min(loss, max(again - unharmed, 0) + fails * loss)
        return fails * loss

    def _at_the_wall(self, hex: Hex) -> float:
        """Return the seconds to go after a wall hit beside that hex."""
        race, rider, rules = self._race, self._rider, self._race.rules
        saved = card_for(race, rider, "wall") is not None
        velocity = wall_velocity(rules, rider.velocity, saved=saved)
        if saved:
            return self._estimator.riding(rider, hex.index, velocity, 0)
        stamina, damage = rider.stamina - rules.wall.stamina, wall_damage(rules, rider.talents)
        gauges = rider.heat, stamina, rider.adrenaline, rider.clean and not damage
        fragile = fragility(rider.integrity - damage, race.track.hexes_left[hex.index])
        return self._estimator.to_go(hex.index, velocity, 0, 1, gauges) + fragile


def _slowed(velocity: int, left: int, loss: int) -> tuple[int, int]:
    """Return the Velocity and the distance left after a loss of speed."""
    lost = speed_lost(velocity, loss)
    return velocity - lost, max(left - lost, 0)
