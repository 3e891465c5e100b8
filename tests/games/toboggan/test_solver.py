from functools import cache
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from downhill.engine.errors import SetupError
from downhill.engine.odds import outcomes
from downhill.games.toboggan.bots import Ace
from downhill.games.toboggan.course.boxes import Avalanche, Layout
from downhill.games.toboggan.course.catalogue import courses
from downhill.games.toboggan.course.generator import generate
from downhill.games.toboggan.game import Setup, at_the_line
from downhill.games.toboggan.questions import lone_sled, solve
from downhill.games.toboggan.rules.actions import Abandon, Favour, Speed
from downhill.games.toboggan.rules.settings import Driver, Settings
from downhill.games.toboggan.rules.state import State
from downhill.games.toboggan.solver.advice import check_size, dc_for, party_chance, survival
from tests.games.toboggan.hill import COURSES, GAME, Hill


def by_brute_force(chase, choices):
    """The chance of making it, through the engine itself and every face of the die."""

    @cache
    def value(sled, turn, route):
        if sled.status != "running":
            return float(sled.status == "finished")
        state = State(replace(chase, sleds=(sled,), turn=turn, route=route))
        return max(
            sum(
                p * after(now)
                for p, (now, _) in outcomes(lambda c, a=action: GAME.apply(state, 0, a, c))
            )
            for action in choices(state)
        )

    def after(state):
        # Without an avalanche the turn changes nothing.
        turn = state.now.turn if chase.layout.avalanche else 1
        return value(replace(state.now.sleds[0], turns=turn - 1), turn, state.now.route)

    return after(State(chase))


def any_that_gets_somewhere(state):
    sled = state.now.sleds[0]
    is_idle = not (sled.speed or sled.carried or sled.favour or state.now.layout.avalanche)
    return [a for a in GAME.actions(state, 0) if a != Abandon() and not (is_idle and a == Speed(0))]


def the_aces(state):
    return [Ace().choose(GAME.view(state, 0), GAME.actions(state, 0), Random(0))]


@st.composite
def small_chases(draw):
    lanes = draw(st.integers(1, 3))
    rows = st.text("..||oxrtb", min_size=lanes, max_size=lanes)
    top, *grid = draw(st.lists(rows, min_size=3, max_size=5))
    avalanche = draw(
        st.none() | st.builds(Avalanche, st.integers(0, 4), st.sampled_from([1, 1.5, 2]))
    )
    layout = Layout("Test", (top.replace("|", "."), *grid), avalanche=avalanche)
    rules = Settings(
        dc=draw(st.integers(0, 12)),
        speed_up=draw(st.integers(1, 2)),
        awful_damage=draw(st.integers(0, 3)),
        boulder_damage=draw(st.integers(0, 3)),
        rider_dice=0,
    )
    chase = at_the_line(Setup(layout, (Driver(structure=draw(st.integers(1, 4))),), rules))
    return chase.with_sled(replace(chase.sleds[0], favour=draw(st.sampled_from([0, 0, -3, 9]))))


@settings(max_examples=15)
@given(small_chases())
def test_the_solver_agrees_with_brute_force_and_the_ace_attains_it(chase):
    best = by_brute_force(chase, any_that_gets_somewhere)
    assert survival(chase, chase.sleds[0]) == pytest.approx(best, abs=1e-9)
    assert by_brute_force(chase, the_aces) == pytest.approx(best, abs=1e-9)


@pytest.mark.parametrize(
    ("course", "chances"),
    [
        ("nursery-slope", [0.417988, 0.841037, 0.999805]),
        ("wolf-run", [0.095195, 0.466969, 0.969382]),
    ],
)
def test_the_worked_chances(course, chances):
    sleds = [lone_sled(str(COURSES / f"{course}.txt"), bonus + 1, 0) for bonus in (0, 4, 8)]
    assert [solve(chase).survival for chase in sleds] == pytest.approx(chances, abs=1e-6)


def test_among_equal_chances_it_takes_the_fastest_way():
    chase = replace(Hill("/".join(["dc: -10", *"." * 14])).chase, seat=0)
    found = solve(chase)
    assert (found.survival, [turn.speed for turn in found.way]) == (1, [1, 2, 3, 4, 5])


def test_a_ruling_is_allowed_for():
    hill = Hill("./b/./.", (1, 3), speed=9, structure=1)
    assert survival(hill.chase, hill.me) == 0
    assert survival(hill.rule(Favour(0, 40)).chase, hill.me) == 1


def test_the_courses_run_from_gentle_to_deadly():
    chances = [solve(lone_sled(id, 3, 2)).survival for id in courses()]
    assert chances == sorted(chances, reverse=True)
    assert (len(chances), chances[0] > 0.95, chances[-1] < 0.3) == (7, True, True)


@pytest.mark.parametrize("wanted", [0.05, 0.5, 0.97])
def test_no_dc_comes_nearer_to_a_chosen_chance(wanted):
    chase = at_the_line(Setup(courses()["village-hill"], (Driver(0, 0), Driver(5, 4)), Settings()))
    misses = {dc: abs(party_chance(chase, dc) - wanted) for dc in range(-5, 30)}
    assert misses[dc_for(chase, wanted)] == min(misses.values())


@pytest.mark.parametrize(("wanted", "avalanche"), [(0.3, True), (0.8, False)])
def test_a_generated_course_has_its_length_and_difficulty(wanted, avalanche):
    party = Driver(1, 0), Driver(4, 3, 5)
    layout = generate(party, 16, 3, wanted, avalanche, Random(1))
    chance = party_chance(at_the_line(Setup(layout, party, Settings())), layout.settings["dc"])
    assert (len(layout.grid), bool(layout.avalanche)) == (16, avalanche)
    assert chance == pytest.approx(wanted, abs=0.04)


def test_a_course_past_the_limit_is_refused():
    hill = Hill("/".join(["avalanche gap: 5", "avalanche pace: 1", *[". . ."] * 300]))
    with pytest.raises(SetupError, match="the limit is 300,000"):
        survival(hill.chase, hill.me)


def test_too_many_routes_are_refused_from_the_row_that_has_them():
    hill = Hill("/".join(["structure: 25", *[". . . . . ."] * 200]))
    with pytest.raises(SetupError, match=r"by row \d\d of 200, a sled has over 10,000 different"):
        check_size(hill.chase, hill.me, 10_000)


def test_a_sled_may_jump_the_whole_length_of_the_longest_course():
    hill = Hill("/".join("." + "r" * 999))
    # It must pass its first check, to have the structure for the awful miss at the finish.
    assert survival(hill.chase, hill.me) == 0.75
