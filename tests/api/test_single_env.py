"""The Gymnasium environment."""

from random import Random

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import downhill
from downhill.env import make_single

GAMES = pytest.mark.parametrize("game", ["downhill", "toboggan", "road"])
pytestmark = pytest.mark.usefixtures("short_tracks")


def rewards_of_a_rookie(env, game):
    bot, rng, rewards, over = downhill.bot("rookie", game), Random(1), [], False
    env.reset(seed=1)
    while not over:
        action = bot.choose(env.game.view(0), env.game.actions(0), rng)
        _, reward, over, truncated, info = env.step(env.actions.index(action))
        assert not truncated
        assert not info["replaced"]
        rewards.append(reward)
    return rewards


@GAMES
@pytest.mark.filterwarnings("error")
def test_gymnasium_accepts_it(game):
    check_env(make_single(game, ["rookie"]))


def test_the_default_opponent_is_the_pro_in_the_newest_edition():
    env = make_single()
    assert (env.metadata["name"], env.spec.kwargs["opponents"]) == ("downhill_v1", ("pro",))
    assert env.game.seats == 2


@GAMES
def test_only_the_end_is_rewarded_unless_it_is_shaped(game):
    track = "village-hill" if game == "toboggan" else None
    plain, shaped = (
        rewards_of_a_rookie(make_single(game, ["random"], track=track, shaped=it), game)
        for it in (False, True)
    )
    assert plain == [0] * (len(plain) - 1) + [1]
    assert sum(shaped) == pytest.approx(1 + 1)
    assert 0 < sum(shaped[: len(shaped) // 2]) < 1


def test_a_masked_action_is_replaced_by_a_legal_one_and_flagged():
    env = make_single(opponents=["rookie"])
    _, info = env.reset(seed=1)
    masks = env.action_masks()
    assert masks.dtype == bool
    assert (masks == info["action_mask"]).all()
    assert {env.actions[n] for n in np.flatnonzero(masks)} == set(env.game.actions(0))
    info = env.step(masks.argmin())[-1]
    assert info["replaced"] is True
    assert masks[info["action"]]
    assert env.game.view(0).me.dial == env.actions[info["action"]]


def test_an_opponent_may_be_a_bot_or_the_name_of_a_class():
    class Spy:
        seats = frozenset()

        def choose(self, view, actions, rng):
            self.seats |= {view.seat}
            return actions[0]

    env = make_single(opponents=["examples.careful:Careful", spy := Spy()])
    env.reset(seed=1)
    env.step(env.action_masks().argmax())
    assert spy.seats == {2}


@pytest.mark.parametrize("mode", ["sync", "async"])
def test_a_vector_plays_each_seed_as_one_environment_does(mode):
    alone, ends = make_single("toboggan", ["random"]), 0
    envs = gymnasium.make_vec(alone.spec, 2, mode)
    try:
        observations, infos = envs.reset(seed=7)
        assert (observations[1] == alone.reset(seed=8)[0]).all()
        for _ in range(12):
            masks = np.stack(envs.call("action_masks"))
            assert (masks == infos["action_mask"]).all()
            last = masks.shape[1] - 1 - masks[:, ::-1].argmax(axis=1)
            _, _, over, _, infos = envs.step(last)
            ends += over.sum()
    finally:
        envs.close()
    assert ends > 2


@pytest.mark.parametrize(
    ("misuse", "error", "message"),
    [
        (lambda: make_single(opponents="pro"), downhill.SetupError, "in a list"),
        (lambda: make_single(opponents=["rooky"]), downhill.SetupError, "'rookie'"),
        (lambda: make_single(opponents=[3]), downhill.SetupError, "name or a bot"),
        (lambda: make_single(opponents=["pro"] * 5), downhill.SetupError, "1 to 5"),
        (lambda: make_single().step(0), downhill.SetupError, "reset"),
    ],
)
def test_misuse_is_explained(misuse, error, message):
    with pytest.raises(error, match=message):
        misuse()
