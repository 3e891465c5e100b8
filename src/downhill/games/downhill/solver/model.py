"""The simplified race that the timetable is solved for.

Its numbers come from the functions in `rules`. It departs from the rules in these ways only:

- The rider is alone. Adrenaline and Integrity are left out.
- A check passes with its mean chance over the weathers. The dial has their rounded mean.
- A spot is an even mix of what it may hold, and a card is in the hand with a fixed chance.
  The dial counts on one card, worth +1 Velocity or the slowest card's loss. Apex Cut is left out.
- An easy lane shift is at hand with a fixed chance, whatever shifts came before.
- Nobody overheats or stands still by choice, and a gear failure doesn't jam the gear.
- A scrub leaves at least one hex to ride.
- Ice locks the dial, but not a slope or a hairpin. Coasting off it from a stop gives no rest.
- A slide changes no Velocity until it ends, and scree leaves the steering alone.
- The wall leaves its full Velocity even to a slower rider, and always spoils a clean line.
  Damage from mud or scree never does.
- A wipeout's band is that before the hazard's friction, or High after a slide into a chasm.
  One at Terminal happens where the skid begins.
"""

from collections import defaultdict
from collections.abc import Callable
from statistics import fmean

from downhill.engine.odds import outcomes, pass_chance
from downhill.games.downhill.mountain.blueprint import Hazard
from downhill.games.downhill.rules.brakes import tolerance_of
from downhill.games.downhill.rules.dials import geared, pedal_gain, push_gain
from downhill.games.downhill.rules.hazards import hazard_need
from downhill.games.downhill.rules.jumps import trick_dice, trick_need
from downhill.games.downhill.rules.ruleset import Card, Ruleset, Talents, Weather
from downhill.games.downhill.rules.steering import control_dice, control_need

DNF_SECONDS = 200.0
"""What not finishing costs, on top of riding the rest of the way slowly."""
_FRESH_SHARE = 0.75
"""Some of a hand is last round's leftovers, which tend to be cards of no use."""


class Model:
    def __init__(self, rules: Ruleset, talents: Talents) -> None:
        self.rules = rules
        self.talents = talents
        self.top = rules.speed.top
        self.tolerance = tolerance_of(rules, talents)
        self.weather = Weather(
            "Average",
            pedal=(self._mean_pedal(0), self._mean_pedal(1), self._mean_pedal(2)),
            max_brake=round(self.average(lambda weather: weather.max_brake)),
            cooling=round(self.average(lambda weather: weather.cooling)),
        )
        self._push_gains = [self._gains(dice) for dice in range(rules.speed.max_push + 1)]

    def average(self, measure: Callable[[Weather], float]) -> float:
        return fmean(map(measure, self.rules.weathers.values()))

    def holds(self, *cards: Card) -> float:
        """Return the chance of holding one of these cards when it is wanted."""
        deck = sum(card.count for card in self.rules.cards.values())
        share = sum(self.rules.cards[card].count for card in cards) / max(deck, 1)
        return float(1 - (1 - share) ** (self.rules.hand.size * _FRESH_SHARE))

    def dnf(self, hexes_left: int) -> float:
        return DNF_SECONDS + self.rules.ledger.round * hexes_left / self.rules.ledger.projected_pace

    def pushed(self, velocity: int, gear: int, dice: int, weather: Weather) -> dict[int, float]:
        """Return the chance of each Velocity after pedalling, with that many yellow dice."""
        rules, talents = self.rules, self.talents
        pedalled = geared(rules, talents, gear, velocity, pedal_gain(rules, weather, gear))
        chances: dict[int, float] = defaultdict(float)
        for gain, p in self._push_gains[dice].items():
            chances[geared(rules, talents, gear, pedalled, gain)] += p
        return chances

    def control_chance(self, velocity: int, gear: int, in_corner: bool, shift: bool) -> float:
        rules, lean = self.rules, self.holds("lean")
        leaning, upright = (control_need(rules, velocity, played) for played in (("lean",), ()))

        def passes(weather: Weather) -> float:
            dice = control_dice(rules, weather, self.talents, gear, in_corner, shift)
            return lean * pass_chance(dice, leaning) + (1 - lean) * pass_chance(dice, upright)

        return self.average(passes)

    def hazard_chance(self, hazard: Hazard) -> float:
        rules, talents = self.rules, self.talents
        return self.average(lambda it: pass_chance(1, hazard_need(rules, it, talents, hazard)))

    def trick_chance(self, name: str, air: int, played: tuple[Card, ...]) -> float:
        rules, talents = self.rules, self.talents
        dice = trick_dice(rules, talents, air)
        return self.average(
            lambda it: pass_chance(dice, trick_need(rules, it, talents, name, played))
        )

    def _mean_pedal(self, gear: int) -> int:
        return round(self.average(lambda weather: weather.pedal[gear]))

    def _gains(self, dice: int) -> dict[int, float]:
        gains: dict[int, float] = defaultdict(float)
        for p, faces in outcomes(lambda chance: chance.roll(dice)):
            gains[push_gain(self.rules, self.talents, faces) or 0] += p
        return gains
