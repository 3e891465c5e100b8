import sys
from random import Random
from xml.etree import ElementTree

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import downhill
from downhill.engine.chance import RandomChance
from downhill.games import PLUGINS
from downhill.games.downhill.modes.arranging import deal_athletes
from downhill.games.downhill.rules.setup import Setup
from tests.games.downhill.adapter import DownhillAdapter, flat_out

PLUGIN = PLUGINS["downhill"]
ENCODER = PLUGIN.encoder


# PettingZoo warns of every masked environment that isn't one of its own.
@pytest.mark.filterwarnings("ignore:Observation (is not a NumPy array|space for each agent)")
@pytest.mark.parametrize(("seats", "version"), [(1, 0), (3, 0), (5, 0), (3, 1)])
@pytest.mark.parametrize("game", [id for id, plugin in PLUGINS.items() if plugin.encoder])
def test_pettingzoo_accepts_it(game, seats, version, capsys):
    seats = max(seats, PLUGINS[game].game.seat_counts[0])
    seed_test(lambda: downhill.env.make(game, seats, version=version), num_cycles=50)
    api_test(downhill.env.make(game, seats, version=version), num_cycles=200)
    assert "Passed API test" in capsys.readouterr().out


@pytest.mark.parametrize(("seed", "version"), [(0, 0), (1, 0), (2, 1), (3, 1)])
def test_secrets_never_reach_another_seats_observation(seed, version):
    adapter, rng, chance = DownhillAdapter(), Random(seed), RandomChance(seed)
    track, rules = PLUGIN.tracks.find("random", rng), PLUGIN.standard_rules(1 + version)
    game = adapter.game
    state, _ = game.start(Setup(track, deal_athletes(3, rng), rules), chance)
    encoding = ENCODER.encoding(game.view(state, 0), version)
    known, observe = set(encoding.actions), encoding.observe
    while deciders := game.deciders(state):
        watcher, seat = rng.randrange(3), deciders[0]
        other = adapter.with_other_secrets(state, {watcher}, rng)
        assert (observe(game.view(other, watcher)) == observe(game.view(state, watcher))).all()
        assert game.actions(other, watcher) == game.actions(state, watcher)
        actions = game.actions(state, seat)
        assert known.issuperset(actions)
        state, _ = game.apply(state, seat, flat_out(game.view(state, seat), actions, rng), chance)


def rewards_of(env, bots):
    rng, rewards = Random(0), {}
    env.reset(seed=1)
    for agent in env.agent_iter():
        _, rewards[agent], done, _, _ = env.last(observe=False)
        seat = env.possible_agents.index(agent)
        view, actions = env.game.view(seat), env.game.actions(seat)
        bot = downhill.bot(bots[seat])
        env.step(None if done else env.actions.index(bot.choose(view, actions, rng)))
    return [rewards[f"seat_{row.seat}"] for row in env.game.standings]


def test_rivals_are_rewarded_by_place():
    assert rewards_of(downhill.env.make(seats=2), ["rookie", "rookie"]) == [1, 0.5]


def test_a_solo_rider_is_rewarded_by_time_or_by_distance():
    env = downhill.env.make(seats=1)
    assert rewards_of(env, ["rookie"]) == [1 - env.game.standings[0].time / 400]
    assert -1 < rewards_of(env, ["random"])[0] < 0


def test_a_seed_fixes_later_games_too():
    def openings():
        env = downhill.env.make(track="random")
        for seed in (7, None, None):
            env.reset(seed=seed)
            yield env.observe("seat_0")["observation"].tobytes()

    first = list(openings())
    assert first == list(openings())
    assert len(set(first)) == 3


def test_bad_actions_are_refused():
    env = downhill.env.make()
    env.reset(seed=1)
    with pytest.raises(downhill.IllegalActionError):
        env.step(np.argmin(env.observe("seat_0")["action_mask"]))
    for action in (-1, len(env.actions), None, 1.5):
        with pytest.raises(downhill.MalformedActionError):
            env.step(action)


def test_rendering(capsys):
    assert "round 1" in downhill.env.make(render_mode="ansi").render()
    downhill.env.make(render_mode="human").reset()
    assert "round 1" in capsys.readouterr().out
    picture = ElementTree.fromstring(downhill.env.make(render_mode="svg").render())
    assert ["".join(mark.itertext()) for mark in picture[-3:]] == ["0", "1", "2"]
    with pytest.raises(downhill.SetupError, match="ansi, human, svg"):
        downhill.env.make(render_mode="film")


def test_without_the_extra_it_says_how_to_get_it(monkeypatch):
    monkeypatch.delitem(sys.modules, "downhill._rl.aec", raising=False)
    monkeypatch.setitem(sys.modules, "pettingzoo", None)
    with pytest.raises(ImportError, match=r"pip install .*\[rl\]"):
        downhill.env.make()
