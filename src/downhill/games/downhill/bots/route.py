"""A cautious way down, as a rider would pick it by eye. Costs are in hexes."""

from downhill.engine.odds import pass_chance
from downhill.games.downhill.mountain.hexes import Hex, Way
from downhill.games.downhill.rules.hazards import friction, hazard_need
from downhill.games.downhill.rules.ruleset import Surface
from downhill.games.downhill.rules.state import Race, Rider
from downhill.games.downhill.rules.steering import (
    Strain,
    bends,
    control_dice,
    control_need,
    on_apex_line,
    strain_at,
    turn,
)
from downhill.games.downhill.rules.velocity import slope

_SIGHT = 16
_IF_FAILED = {"stumble": 0.0, "slide": 5.0, "skid": 12.0, "bog": 14.0, "wipeout": 25.0}
_A_POINT_LOST = 2.5
_CHASM = 60.0
_WALL_HIT = 16.0


def _if_failed(hazard: Surface) -> float:
    return _IF_FAILED[hazard.failure] + _A_POINT_LOST * (hazard.damage + hazard.stamina)


class Route:
    def __init__(self, race: Race, rider: Rider) -> None:
        self._race = race
        self._rider = rider
        self._horizon = race.track.hexes_left[rider.hex] - _SIGHT
        self._best: dict[int, tuple[float, Way]] = {}

    def cost(self, hex: Hex, way: Way) -> float:
        """Return the cost of that step and the best way on from it."""
        target = self._race.track.hexes[hex.steps[way]]
        wide = turn(self._race.track, hex, target) and not on_apex_line(way, target)
        strain = 1.0 * (way != "ahead") + 1.5 * bool(wide)
        return 1 + strain + self.danger(target) + self._from(target)[0]

    def danger(self, hex: Hex) -> float:
        if hex.chasm:
            return _CHASM
        race, talents = self._race, self._rider.talents
        if not hex.spot:
            return 0.0
        seen, hidden = race.tokens, race.rules.lookups.hazards_on(hex.spot)
        kinds = (seen[hex.index],) if hex.index in seen else hidden
        dangers = [
            _if_failed(race.rules.hazards[kind])
            * (hazard_need(race.rules, race.weather, talents, kind) - 1)
            / 6
            + friction(race.rules, talents, kind)
            for kind in kinds
            if kind and kind != "ramp"
        ]
        return max(dangers, default=0.0)

    def worth(self, race: Race, rider: Rider, *, sees_slopes: bool, extra: int = 0) -> float:
        """Return the ground that this rider's speed would cover, less the trouble it brings.

        `extra` is how many hexes an Overtake adds to the move.
        """
        rules = race.rules
        hex, velocity, stamina = race.under(rider), rider.velocity, rider.stamina
        lines = sum(card in rules.lookups.played_at["strain"] for card in race.hands[rider.seat])
        price = rules.steering.strain_stamina
        fast = rules.contact.velocity
        crowded = [r.hex for r in race.riders if r is not rider and r.velocity >= fast]
        worth = 1.4 * min(velocity, rules.steering.high + 1)
        for ridden in range(rider.velocity + extra):
            if hex.finish:
                return worth + 5
            _, way = self._from(hex)
            target = race.track.hexes[hex.steps[way]]
            corner = turn(race.track, hex, target)
            if ridden >= rider.velocity:
                worth += 1 - self.danger(target)
            tight_bend = velocity >= rules.steering.terminal and bends(rules, hex, target)
            if corner or tight_bend or way != "ahead":
                strain = strain_at(rules, velocity, way, on_apex_line(way, target))
                if strain in (Strain.WALL, Strain.TOO_FAST):
                    worth -= _WALL_HIT + 3 * (velocity - rules.steering.terminal + rider.heat)
                elif strain is Strain.PAY and lines:
                    lines -= 1
                elif strain is Strain.PAY and stamina > price:
                    stamina -= price
                elif strain is not Strain.FREE:
                    in_corner, shift, gear = bool(corner), way != "ahead", rider.gear
                    need = control_need(rules, velocity, rider.played, shift=shift) + rider.roosted
                    dice = control_dice(rules, race.weather, rider.talents, gear, in_corner, shift)
                    worth -= _WALL_HIT * (1 - pass_chance(dice, need)) * (1 + 3 / rider.stamina)
            velocity += slope(rules, hex, target) * sees_slopes
            hex = target
            if velocity >= fast and hex.index in crowded:
                stamina -= rules.contact.stamina
        worth -= 1.5 * max(velocity - rules.steering.high - 1, 0)
        # Each point of Stamina matters more as it runs low.
        return worth + sum(0.3 + 14 / point**1.5 for point in range(1, stamina + 1))

    def _from(self, hex: Hex) -> tuple[float, Way]:
        """Return the cost of the best way on from that hex, and its first step."""
        left = self._race.track.hexes_left[hex.index]
        if hex.finish or left < self._horizon:
            return left, "ahead"
        if hex.index not in self._best:
            self._best[hex.index] = min((self.cost(hex, way), way) for way in hex.steps)
        return self._best[hex.index]
