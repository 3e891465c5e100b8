"""A cautious way down, as a rider would pick it by eye. Costs are in hexes."""

from downhill.engine.odds import pass_chance
from downhill.games.downhill.mountain.hexes import Hex, Way
from downhill.games.downhill.rules.hazards import fails_on
from downhill.games.downhill.rules.state import Race, Rider
from downhill.games.downhill.rules.steering import control_dice, turn
from downhill.games.downhill.rules.velocity import Band, band, slope

_SIGHT = 16
_IF_FAILED = {"scree": 5.0, "mud": 14.0, "ice": 12.0, "roots": 30.0, "log": 25.0}
_CHASM = 60.0
_WALL_HIT = 16.0


class Route:
    def __init__(self, race: Race, rider: Rider) -> None:
        self._race = race
        self._rider = rider
        self._horizon = race.track.hexes_left[rider.hex] - _SIGHT
        self._best: dict[int, tuple[float, Way]] = {}

    def way(self, hex: Hex) -> Way:
        return self._from(hex)[1]

    def cost(self, hex: Hex, way: Way) -> float:
        """Of that step and the best way on from it."""
        target = self._race.track.hexes[hex.steps[way]]
        wide = turn(self._race, hex, target) and (way != "ahead" or target.lane != "green")
        strain = 1.0 * (way != "ahead") + 1.5 * bool(wide)
        return 1 + strain + self.danger(target) + self._from(target)[0]

    def danger(self, hex: Hex) -> float:
        if hex.chasm:
            return _CHASM
        race = self._race
        kinds = (race.tokens[hex.index],) if hex.index in race.tokens else hex.spot
        dangers = [
            _IF_FAILED[kind] * fails_on(race, self._rider, kind) / 6
            + race.rules.hazards[kind].friction
            for kind in kinds
            if kind and kind != "ramp"
        ]
        return max(dangers, default=0.0)

    def worth(self, race: Race, rider: Rider, *, sees_slopes: bool) -> float:
        """The ground that this rider's speed would cover, less the trouble it would bring."""
        rules = race.rules
        hex, velocity, stamina = race.under(rider), rider.velocity, rider.stamina
        lines = race.hands[rider.seat].count("line")
        bonus = sum(rules.cards[card].control for card in rider.played)
        fast = rules.contact.velocity
        crowded = [r.hex for r in race.riders if r is not rider and r.velocity >= fast]
        worth = 1.4 * min(velocity, rules.steering.high + 1)
        for _ in range(rider.velocity):
            if hex.finish:
                return worth + 5
            way = self.way(hex)
            target = race.track.hexes[hex.steps[way]]
            corner = turn(race, hex, target)
            speed = band(rules, velocity)
            if speed is Band.TERMINAL and (corner or way != "ahead"):
                worth -= _WALL_HIT + 3 * (velocity - rules.steering.terminal + rider.heat)
            elif corner or way != "ahead":
                strain = speed - (way == "ahead" and target.lane == "green")
                if strain == Band.MEDIUM and lines:
                    lines -= 1
                elif strain == Band.MEDIUM and stamina > 1:
                    stamina -= 1
                elif strain >= Band.MEDIUM:
                    steering = rules.steering
                    need = max(velocity - steering.control_margin, steering.control_floor) - bonus
                    dice = control_dice(race, rider, in_corner=bool(corner), shift=way != "ahead")
                    worth -= _WALL_HIT * (1 - pass_chance(dice, need)) * (1 + 3 / rider.stamina)
            velocity += slope(rules, hex, target) * sees_slopes
            hex = target
            if velocity >= fast and hex.index in crowded:
                stamina -= 1
        worth -= 1.5 * max(velocity - rules.steering.high - 1, 0)
        # Each point of Stamina matters more as it runs low.
        return worth + sum(0.3 + 14 / point**1.5 for point in range(1, stamina + 1))

    def _from(self, hex: Hex) -> tuple[float, Way]:
        left = self._race.track.hexes_left[hex.index]
        if hex.finish or left < self._horizon:
            return left, "ahead"
        if hex.index not in self._best:
            self._best[hex.index] = min((self.cost(hex, way), way) for way in hex.steps)
        return self._best[hex.index]
