"""The simplified race that the timetable is solved for.

One rider is alone, in average weather. Each spot is an even mix of what it may hold, and each
card is in the hand with a fixed chance. Adrenaline and Integrity are left out.
"""

from collections import defaultdict
from collections.abc import Callable
from statistics import fmean

from downhill.engine.odds import outcomes, pass_chance
from downhill.games.downhill.mountain.blueprint import Hazard
from downhill.games.downhill.rules.ruleset import Card, Ruleset, Talents, Weather

DNF_SECONDS = 200.0
"""What not finishing costs, on top of riding the rest of the way slowly."""
_FRESH_SHARE = 0.75
"""Some of a hand is last round's leftovers, which tend to be cards of no use."""


class Model:
    def __init__(self, rules: Ruleset, talents: Talents) -> None:
        self.rules = rules
        self.talents = talents
        self.top = rules.speed.top
        self.tolerance = max(rules.heat.tolerance + talents.tolerance, 0)
        self.weather = Weather(
            "Average",
            pedal=(self._usual(0), self._usual(1), self._usual(2)),
            max_brake=round(self.average(lambda weather: weather.max_brake)),
            cooling=round(self.average(lambda weather: weather.cooling)),
        )
        self._push_gains = [self._gains(dice) for dice in range(rules.speed.max_push + 1)]

    def average(self, measure: Callable[[Weather], float]) -> float:
        return fmean(map(measure, self.rules.weathers.values()))

    def holds(self, *cards: Card) -> float:
        """The chance of having one of these when it is wanted."""
        deck = sum(card.count for card in self.rules.cards.values())
        share = sum(self.rules.cards[card].count for card in cards) / max(deck, 1)
        return float(1 - (1 - share) ** (self.rules.hand.size * _FRESH_SHARE))

    def dnf(self, hexes_left: int) -> float:
        return DNF_SECONDS + self.rules.ledger.round * hexes_left / self.rules.ledger.projected_pace

    def cooled(self, heat: int, weather: Weather) -> int:
        return max(heat - max(self.rules.heat.cooling + weather.cooling, 0), 0)

    def rest(self, velocity: int, gear: int) -> int:
        """The Stamina that coasting gives back."""
        easy = 0 < velocity <= self.rules.gears[gear - 1].coast_up_to + self.talents.coast_up_to
        return self.talents.coast_stamina + self.rules.speed.coast_stamina * easy

    def pushed(self, velocity: int, gear: int, dice: int, weather: Weather) -> dict[int, float]:
        """The chance of each Velocity after pedalling, with that many yellow dice."""
        rules = self.rules.gears[gear - 1]
        pedal = max(rules.pedal + weather.pedal[gear - 1], 0)
        cap = min(rules.up_to + self.talents.gear_reach, self.top)
        chances: dict[int, float] = defaultdict(float)
        for gain, p in self._push_gains[dice].items():
            chances[max(velocity, min(velocity + pedal + gain, cap))] += p
        return chances

    def control(self, velocity: int, gear: int, *, in_corner: bool, shift: bool) -> float:
        steering, dice = self.rules.steering, self.rules.gears[gear - 1].control_dice
        need = max(velocity - steering.control_margin, steering.control_floor)
        dice += self.talents.shift_dice[gear - 1] * shift
        lean, bonus = self.holds("lean"), self.rules.cards["lean"].control

        def passes(weather: Weather) -> float:
            rolled = max(dice + weather.corner_dice * in_corner, 1)
            return lean * pass_chance(rolled, need - bonus) + (1 - lean) * pass_chance(rolled, need)

        return self.average(passes)

    def survives(self, hazard: Hazard) -> float:
        need = self.rules.hazards[hazard].fails_on + self.talents.fails_on.get(hazard, 0) + 1
        return self.average(lambda weather: pass_chance(1, need + weather.fails_on.get(hazard, 0)))

    def lands(self, air: int, need: int) -> float:
        dice = min(air + self.talents.trick_dice, self.rules.ramp.most_dice)
        need -= self.talents.trick_bonus
        return self.average(lambda weather: pass_chance(dice, need + weather.trick_need))

    def _usual(self, gear: int) -> int:
        return round(self.average(lambda weather: weather.pedal[gear]))

    def _gains(self, dice: int) -> dict[int, float]:
        speed = self.rules.speed
        doubles_on = speed.push_doubles_on + self.talents.push_doubles_on
        gains: dict[int, float] = defaultdict(float)
        for p, faces in outcomes(lambda chance: chance.roll(dice)):
            failed = faces.count(1) >= speed.gear_failure_ones
            gains[0 if failed else sum(1 + (face >= doubles_on) for face in faces)] += p
        return gains
