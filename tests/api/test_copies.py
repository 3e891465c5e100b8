"""Copies of games and environments, and wrappers that cut a game short."""

import copy
import pickle
from random import Random

import pytest

import downhill

GAMES = pytest.mark.parametrize("id", ["downhill", "toboggan", "road"])


def pickled(thing):
    return pickle.loads(pickle.dumps(thing))


def play(game, id, most=60):
    bot, rng, events = downhill.bot("rookie", id), Random(1), []
    while game.deciders and len(events) < most:
        seat = game.deciders[0]
        events.append(game.apply(seat, bot.choose(game.view(seat), game.actions(seat), rng)))
    return events


def step(env):
    observation, _, terminated, truncated, _ = env.last()
    env.step(None if terminated or truncated else observation["action_mask"].argmax())
    return observation["observation"].tolist()


@GAMES
@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, pickled])
def test_a_copy_plays_on_apart_with_the_same_luck(id, duplicate, tmp_path):
    game, untouched = (downhill.start(id, seats=3, seed=4) for _ in range(2))
    assert play(game, id, 2) == play(untouched, id, 2)
    twin, wanted = duplicate(game), play(untouched, id)
    assert play(twin, id) == wanted
    assert play(game, id) == wanted
    twin.save(tmp_path / "twin.json")
    assert downhill.load(tmp_path / "twin.json").view(0) == game.view(0) == untouched.view(0)


@GAMES
@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, pickled])
def test_an_unseeded_game_can_be_copied(id, duplicate):
    game = downhill.start(id)
    before = game.view(0)
    assert play(duplicate(game), id, 5)
    assert game.view(0) == before


@GAMES
@pytest.mark.parametrize("duplicate", [copy.deepcopy, pickled])
def test_an_environments_copy_plays_on_apart(id, duplicate):
    env = duplicate(downhill.env.make(id))
    env.reset(seed=2)
    twin = duplicate(env)
    assert [step(twin) for _ in range(8)] == [step(env) for _ in range(8)]


@GAMES
@pytest.mark.parametrize("everyone", [True, False])
def test_a_wrappers_truncation_ends_the_game(id, everyone):
    from pettingzoo.utils import BaseWrapper

    class OneStep(BaseWrapper):
        def step(self, action):
            super().step(action)
            if action is not None:
                for agent in self.agents if everyone else [self.agent_selection]:
                    self.truncations[agent] = True

    env = OneStep(downhill.env.make(id))
    for seed in (1, 2):
        env.reset(seed=seed)
        step(env)
        ended = {}
        for agent in env.agent_iter(10):
            ended[agent] = env.last()[1:4]
            step(env)
        assert ended == dict.fromkeys(env.possible_agents, (0, False, True))
        assert not env.agents
