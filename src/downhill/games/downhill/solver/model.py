"""The simplified race that the timetable is solved for.

Its numbers come from the functions in `rules`. It departs from the rules in these ways only:

- The rider is alone: there is no slingshot, contact, Roost or flag, no Adrenaline for lying last,
  and a wipeout makes no trick easier. `rivals.py` and `estimator.py` add what they can of those.
- Integrity is left out. Each wall hit or wipeout forfeits what a clean line is worth from there.
- Heat, Stamina and Adrenaline are solved at a few marks, and read between them.
- A passed check earns Adrenaline with a fixed chance, whatever checks came before.
- A check passes with its mean chance over the weathers. The dial has their rounded mean.
- A spot is an even mix of what it may hold, and a card is in the hand with a fixed chance.
  Speed cards are chosen with the dial: up to +2 Velocity, or the slowest card's loss.
  An Anchor is played only just before a corner, and never for a bend. No perk enlarges the hand.
  Of the cards that do one job, all are like the commonest. None changes a gauge or costs anything.
- An easy or free lane shift is at hand with a fixed chance, whatever shifts came before.
- Nobody overheats or stands still by choice, and a gear failure doesn't jam the gear.
- Ice locks the dial, but not a hairpin or a slope, whether on to it or along it.
- A slide changes no Velocity until it ends, and scree leaves the steering alone.
- The wall leaves its full Velocity even to a slower rider.
- Damage from a bog or a slide never spoils a clean line.
- A wipeout's band is that before the hazard's friction, or High after a slide into a chasm.
  A skid at Terminal is a plain wipeout where it begins, even if it would reach a chasm.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from statistics import fmean
from typing import Literal, get_args

from downhill.engine.odds import outcomes, pass_chance
from downhill.games.downhill.mountain.blueprint import Hazard
from downhill.games.downhill.rules.brakes import tolerance_of
from downhill.games.downhill.rules.dials import geared, pedal_gain, push_gain
from downhill.games.downhill.rules.hazards import hazard_need
from downhill.games.downhill.rules.jumps import trick_dice, trick_need
from downhill.games.downhill.rules.ruleset import Card, CardRules, Ruleset, Talents, Weather
from downhill.games.downhill.rules.steering import control_dice, control_need
from downhill.games.downhill.solver.dashboards import Seconds, dashboards_at, marks_for

DNF_SECONDS = 200.0
"""What not finishing costs, on top of riding the rest of the way slowly."""

Job = Literal["strain", "hazard", "scrub", "wall", "apex", "control", "trick"]
"""What a card may be wanted for, besides speed: its moment in the move, or an effect before it."""
JOBS: tuple[Job, ...] = get_args(Job)

# These are fitted to the ace's solo runs: see `benchmarks/par.py`.
_HANDS_SEEN: dict[str, float] = {"trick": 2.0, "scrub": 1.4, "hazard": 0.8}
"""A card is there when wanted as often as it is in so many fresh hands, or else in one. Riders keep
some for the right moment, and hazards come too close together for a Bunny Hop each."""
_CONTROL_HANDS_SEEN = {1: 1.5, 2: 0.4}
"""The same for a Lean, by edition. Riders roll far more checks in the second."""
_FIRST_CHECKS = 0.55
"""The share of passed checks that are the first of their round, and so earn Adrenaline."""
_STAYS_CLEAN = 0.996
"""The chance of riding one hex with no damage."""


def does(card: CardRules, job: Job) -> bool:
    return job in card.uses if card.when == "before-move" else card.when == job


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
        self.dashboards = dashboards_at(marks_for(rules, talents))
        self.first_checks = _FIRST_CHECKS
        able = {job: [id for id, it in rules.cards.items() if does(it, job)] for job in JOBS}
        seen = _HANDS_SEEN | {"control": _CONTROL_HANDS_SEEN[rules.edition]}
        self.holds = {job: self._chance_of(able[job], seen.get(job, 1)) for job in JOBS}
        """The chance of holding a card for each job when it is wanted."""
        self.usual = {
            job: tuple(sorted(able[job], key=lambda id: (-rules.cards[id].count, id))[:1])
            for job in JOBS
        }
        """The commonest card for each job, if there is any, which stands for them all."""
        self.speed_cards = self._speed_cards()
        """The changes of Velocity that a hand may offer, with the chance of each such hand."""
        self._push_gains = [self._gains(dice) for dice in range(rules.speed.max_push + 1)]

    def average(self, measure: Callable[[Weather], float]) -> float:
        return fmean(map(measure, self.rules.weathers.values()))

    def too_hot_for(self, heat: int) -> Seconds:
        """Return `NEVER` for each dashboard that so much more Heat would overheat, or else 0."""
        return self.dashboards.only(lambda it: it.heat + heat <= self.tolerance)

    def too_tired_for(self, stamina: int) -> Seconds:
        """Return `NEVER` for each dashboard that can't spare so much Stamina, or else 0."""
        return self.dashboards.only(lambda it: it.stamina > stamina)

    def clean_line(self, hexes_left: int) -> float:
        """Return what a line that is still clean is worth, so far from the finish."""
        return float(self.rules.ledger.clean_line * _STAYS_CLEAN**hexes_left)

    def dnf(self, hexes_left: int) -> float:
        return DNF_SECONDS + self.rules.ledger.round * hexes_left / self.rules.ledger.projected_pace

    def pushed(self, velocity: int, gear: int, dice: int, weather: Weather) -> dict[int, float]:
        """Return the chance of each Velocity after pedalling, with that many yellow dice."""
        rules, talents = self.rules, self.talents
        pedalled = geared(rules, talents, gear, velocity, pedal_gain(rules, weather, talents, gear))
        chances: dict[int, float] = defaultdict(float)
        for gain, p in self._push_gains[dice].items():
            chances[geared(rules, talents, gear, pedalled, gain)] += p
        return chances

    def control_chance(self, velocity: int, gear: int, in_corner: bool, shift: bool) -> float:
        rules, lean = self.rules, self.holds["control"]
        leaning = control_need(rules, velocity, self.usual["control"], shift=shift)
        upright = control_need(rules, velocity, (), shift=shift)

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

    def _chance_of(self, cards: Iterable[Card], hands: float = 1) -> float:
        """Return the chance that one of these cards is among so many hands' worth of the deck."""
        deck = sum(card.count for card in self.rules.cards.values())
        share = sum(self.rules.cards[card].count for card in cards) / max(deck, 1)
        return float(1 - (1 - share) ** (self.rules.hand.size * hands))

    def _speed_cards(self) -> dict[tuple[int, ...], float]:
        cards = self.rules.cards if self.rules.hand.plays else {}

        def offers(least: int, sign: int) -> float:
            strong = (name for name, card in cards.items() if sign * card.velocity >= least)
            return self._chance_of(strong)

        one, two, slide = offers(1, +1), offers(2, +1), offers(1, -1)
        faster = {(0,): 1 - one, (0, 1): one - two, (0, 1, 2): two}
        slowest = min((card.velocity for card in self.rules.cards.values()), default=0)
        slower = {(): 1 - slide, (slowest,): slide}
        return {a + b: p * q for a, p in faster.items() for b, q in slower.items() if p * q > 0}

    def _mean_pedal(self, gear: int) -> int:
        return round(self.average(lambda weather: weather.pedal[gear]))

    def _gains(self, dice: int) -> dict[int, float]:
        gains: dict[int, float] = defaultdict(float)
        for p, faces in outcomes(lambda chance: chance.roll(dice)):
            gains[push_gain(self.rules, self.talents, faces) or 0] += p
        return gains
