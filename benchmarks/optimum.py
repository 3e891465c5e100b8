"""The ace against the exact optimum, on short solo runs with no cards and tokens face up.

Both figures are exact expectations, found by walking the engine itself through every roll: one
takes the best of all legal actions everywhere, the other takes the ace's. Stamina and
Integrity start at a maximum of 3, which keeps the search to minutes and makes both scarce.

    python benchmarks/optimum.py
"""

import argparse
import gc
from collections.abc import Callable, Hashable, Sequence
from math import ceil, inf
from operator import itemgetter
from random import Random

from msgspec.structs import astuple, replace

from downhill.engine.chance import RandomChance
from downhill.engine.odds import outcomes
from downhill.games import PLUGINS
from downhill.games.downhill.bots.ace import Ace
from downhill.games.downhill.mountain.blueprint import Blueprint
from downhill.games.downhill.mountain.codex import sectors
from downhill.games.downhill.mountain.track import Track
from downhill.games.downhill.rules.actions import Action
from downhill.games.downhill.rules.meet import Meet
from downhill.games.downhill.rules.ruleset import standard_rules
from downhill.games.downhill.rules.setup import set_up
from downhill.games.downhill.rules.state import Race
from downhill.games.downhill.rules.steering import counted_shifts
from downhill.games.downhill.solver.model import DNF_SECONDS

GAME = PLUGINS["downhill"].game
START = {"velocity": 4, "gear": 2, "heat": 2}
Chooser = Callable[[Race], Sequence[Action]]


def short_run(side: str, athlete: str, weather: str, hexes: int, **dashboard: int) -> Race:
    """The last hexes of one side, in one weather, with each spot's first kind of token on it."""
    sector = sectors()[side]
    sector = replace(sector, spots={hex: kinds.split()[0] for hex, kinds in sector.spots.items()})
    rules = standard_rules()
    rules = replace(
        rules,
        race=replace(rules.race, sight=100, last_round=200),
        dashboard=replace(rules.dashboard, stamina=3, integrity=3),
        hand=replace(rules.hand, size=0),
        perks={
            id: replace(perk, talents=replace(perk.talents, cards=0))
            for id, perk in rules.perks.items()
        },
        weathers={weather: rules.weathers[weather]},
    )
    track = Track(Blueprint(side, (sector,)))
    race = set_up(Meet(tracks=(track,), athletes=(athlete,)), rules, RandomChance(0))
    start = next(h for h in track.hexes if h.lane == "green" and track.hexes_left[h.index] <= hexes)
    race.riders[0] = replace(race.riders[0], hex=start.index, **dashboard)
    return race


def expected_time(start: Race, choices: Chooser) -> float:
    """With the best of `choices` taken at every decision."""
    known: dict[Hashable, float] = {}

    best_case = _BestCase(start)

    def to_go(race: Race) -> float:
        key = _position(race)
        if key not in known:
            best = inf
            # An action is skipped only when even its best case is no better than one already seen.
            for bound, branches in sorted(
                (ways(race, a) for a in choices(race)), key=itemgetter(0)
            ):
                if bound < best - 1e-9:
                    best = min(best, sum(p * time(race, then, to_go) for p, then in branches))
            known[key] = best - _spent(race)
        return known[key]

    def ways(race: Race, action: Action) -> tuple[float, list[tuple[float, Race]]]:
        applied = outcomes(lambda chance: GAME.apply(race, 0, action, chance))
        branches = [(p, then) for p, (then, _) in applied]
        return sum(p * time(race, then, best_case) for p, then in branches), branches

    def time(race: Race, then: Race, rest: Callable[[Race], float]) -> float:
        if then.phase == "over":
            final = GAME.standings(then)[0].time
            return _spent(then) + DNF_SECONDS if final is None else final
        return 1e6 if _stands_still(race, then) else _spent(then) + rest(then)

    return _spent(start) + to_go(start)


class _BestCase:
    """Seconds to go that no luck can beat: every trick landed, and every later round flat out."""

    def __init__(self, race: Race) -> None:
        track = race.track
        self._steps: dict[int, int] = {}
        self._ramps: dict[int, int] = {}
        for hex in (track.hexes[index] for index in track.bottom_up):
            on = [(1, to) for to in hex.steps.values()]
            if ramp := "ramp" in hex.spot:
                on += [(0, track.landing(hex, air).index) for air in (1, 2, 3)]
            self._steps[hex.index] = min((n + self._steps[to] for n, to in on), default=0)
            self._ramps[hex.index] = ramp + max((self._ramps[to] for _, to in on), default=0)

    def __call__(self, race: Race) -> float:
        rider, rules = race.riders[0], race.rules
        reach = {"dial": rules.speed.top, "cards": rider.velocity, "move": race.move.left}
        rounds = max(ceil((self._steps[rider.hex] - reach[race.phase]) / rules.speed.top), 0)
        tricks = rules.ramp.most_seconds * self._ramps[rider.hex]
        return rules.ledger.round * rounds - tricks - rules.ledger.clean_line * rider.clean


def _stands_still(race: Race, then: Race) -> bool:
    """Choosing Velocity 0 is the only way round in circles. It costs 10 s to cool 2 Heat."""
    rider = then.riders[0]
    return race.phase == "dial" and not rider.velocity and rider.wipeouts == race.riders[0].wipeouts


def _spent(race: Race) -> int:
    rider, ledger = race.riders[0], race.rules.ledger
    return ledger.round * race.round + ledger.wipeout * rider.wipeouts - rider.trick_seconds


def _position(race: Race) -> Hashable:
    """All that bears on the future."""
    r, move = race.riders[0], race.move
    rider = r.hex, r.velocity, r.gear, r.heat, r.stamina, r.integrity, r.adrenaline, r.thrilled
    states = r.clean, r.down, r.gear_stuck, r.brakes_out
    if race.phase != "move":
        return race.phase, rider, states
    steering = move.left, min(move.shifts, counted_shifts(r.talents)), move.steering_lost
    return rider, states, steering, race.question and (race.question, astuple(move))


def every_action(race: Race) -> Sequence[Action]:
    return GAME.actions(race, 0)


def aces_action(race: Race) -> Sequence[Action]:
    return [Ace().choose(GAME.view(race, 0), GAME.actions(race, 0), Random(0))]


def main() -> None:
    parser = argparse.ArgumentParser(description="The ace against exhaustive search.")
    parser.add_argument("--sides", nargs="+", default=list(sectors()), choices=list(sectors()))
    parser.add_argument("--hexes", type=int, default=13, help="the length of a run")
    args = parser.parse_args()
    gc.disable()  # Nothing here makes cycles, and scanning the positions takes half the time.
    rules = standard_rules()
    athletes, weathers = list(rules.athletes), list(rules.weathers)
    print(f"{'Side':19}{'Athlete':23}{'Weather':14}{'Optimum':>8}{'Ace':>8}{'Gap':>6}")
    gaps = []
    for side in args.sides:
        number = list(sectors()).index(side)
        athlete, weather = athletes[number % len(athletes)], weathers[number % len(weathers)]
        race = short_run(side, athlete, weather, args.hexes, **START)
        best, ace = expected_time(race, every_action), expected_time(race, aces_action)
        gaps.append(ace - best)
        print(f"{side:19}{athlete:23}{weather:14}{best:8.2f}{ace:8.2f}{gaps[-1]:6.2f}", flush=True)
    print(f"Largest gap {max(gaps):.2f} s (target 1 s or less)")


if __name__ == "__main__":
    main()
