"""`random` stands for a new course wherever a course is named."""

from random import Random

import pytest

import downhill
from downhill.env import make
from downhill.games.toboggan.arranging import from_lobby
from downhill.games.toboggan.solver.advice import survival


def view(seed):
    return downhill.start("toboggan", track="random", seed=seed).view(0)


def test_the_seed_gives_a_course_that_the_usual_driver_can_get_down():
    views = [view(seed) for seed in range(3)]
    assert len({each.course.grid for each in views}) == 3
    assert view(0).layout == views[0].layout
    assert all(0.55 < survival(each, each.me) < 0.85 for each in views)


@pytest.mark.parametrize("game", ["toboggan", "road"])
def test_the_environment_has_a_new_course_at_each_reset(game):
    env = make(game=game, seats=2, track="random", render_mode="svg")
    pictures = []
    for seed in (1, 2, 1):
        env.reset(seed=seed)
        pictures.append(env.render())
    assert pictures[0] == pictures[2] != pictures[1]


def test_a_table_may_ask_for_one():
    setups = [from_lobby(1, {"track": "random"}, Random(seed)) for seed in (1, 2)]
    assert setups[0].layout.grid != setups[1].layout.grid
    assert setups[0].settings.dc == setups[0].layout.settings["dc"]
