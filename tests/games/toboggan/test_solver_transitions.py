"""The solver's idea of one turn is the engine's, whatever the settings."""

from collections import Counter, defaultdict
from functools import partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from downhill.engine.chance import ScriptedChance
from downhill.engine.odds import outcomes
from downhill.games.toboggan.rules.actions import Abandon, Roll, Speed
from downhill.games.toboggan.rules.check import chances
from downhill.games.toboggan.rules.modifiers import for_braking
from downhill.games.toboggan.rules.settings import Settings
from downhill.games.toboggan.rules.state import State
from downhill.games.toboggan.solver.advice import survival
from downhill.games.toboggan.solver.reach import Reach
from downhill.games.toboggan.solver.rides import PENALTY, STEPS
from tests.games.house import house_rules
from tests.games.toboggan.hill import GAME
from tests.games.toboggan.test_solver import small_chases


@st.composite
def chases_under_way(draw):
    chase = draw(small_chases())
    rules = draw(house_rules(Settings(dc=draw(st.integers(0, 14)), die=draw(st.integers(2, 20)))))
    sled = replace(
        chase.sleds[0],
        box=draw(st.integers(-1, len(chase.course.boxes) - 1)),
        speed=draw(st.integers(0, 3)),
        carried=draw(st.integers(0, 4)),
    )
    # The rider's damage changes nothing of the sled, and would only multiply the outcomes.
    return replace(chase.with_sled(sled), settings=replace(rules, rider_dice=0))


def engine_turns(state, action):
    """Yield the outcomes of each way to finish the turn that begins with that action."""
    if action == Roll():
        rolled = outcomes(partial(GAME.apply, state, 0, action))
        yield [(chance, after.now) for chance, (after, _) in rolled]
        return
    state, _ = GAME.apply(state, 0, action, ScriptedChance([]))
    if state.now.route is None:
        yield [(1, state.now)]
        return
    for following in GAME.actions(state, 0):
        yield from engine_turns(state, following)


def distribution(pairs):
    odds = Counter()
    for chance, result in pairs:
        odds[result] += chance
    return frozenset((result, round(chance, 9)) for result, chance in odds.items() if chance)


def as_left(sled):
    return sled.box, sled.speed, sled.structure, sled.carried


@settings(max_examples=60)
@given(chases_under_way())
def test_the_solver_knows_every_route_and_what_each_roll_brings(chase):
    state, sled = State(chase), chase.sleds[0]
    reach = Reach(chase, sled)
    rides = reach.take_rides()[sled.box]
    for action in GAME.actions(state, 0):
        if action == Abandon() or (action == Speed(0) and not sled.speed):
            continue
        need = reach.need + for_braking(sled.speed, action.speed) + sled.carried - sled.favour
        solved = defaultdict(set)
        for ride, *came in zip(rides.T.tolist(), *reach.arrivals(rides), strict=True):
            left = [
                (to, speed, max(sled.structure - by, 0), c)
                for to, speed, by, c in zip(*came, strict=True)
            ]
            odds = chances(chase.settings, need + ride[PENALTY])
            solved[ride[STEPS]].add(distribution(zip(odds, left, strict=True)))
        played = {
            distribution((chance, as_left(after.sleds[0])) for chance, after in turn)
            for turn in engine_turns(state, action)
        }
        # A hopeless ride that stops short is the same at any speed, and is kept only once.
        slower = [solved[speed] for speed in range(reach.hopeless_speed, action.speed)]
        assert solved[action.speed] <= played <= solved[action.speed].union(*slower)


@settings(max_examples=40)
@given(chases_under_way())
def test_the_solvers_chance_is_that_of_the_engines_best_turn(chase):
    state = State(chase)
    best = max(
        sum(chance * survival(after, after.sleds[0]) for after, chance in distinct(turn))
        for action in GAME.actions(state, 0)
        for turn in engine_turns(state, action)
    )
    assert survival(chase, chase.sleds[0]) == pytest.approx(best, abs=1e-8)


def distinct(turn):
    """Return each chase that a turn may lead to once, with its whole chance."""
    chases, odds = {}, Counter()
    for chance, after in turn:
        chases[after.sleds[0]] = after
        odds[after.sleds[0]] += chance
    return [(after, odds[sled]) for sled, after in chases.items()]
