"""What each version of the environments plays, and the rules that it takes."""

from hashlib import sha256
from pathlib import Path
from random import Random

import numpy as np
import pytest

import downhill
from downhill.formats.files import load_record
from downhill.games import GAMES, PLUGINS
from tests.games.downhill.adapter import flat_out

RECORDS = Path(__file__).parents[1] / "records"
NOTHING = {
    "race.tokens_of_each": 0,
    "hand.size": 0,
    "dashboard.adrenaline": 0,
    "ledger.round": 0,
    "speed.steepest_slope": 0,
    "heat.tolerance": 0,
    "cards.lean.count": 0,
}
MORE = {"speed.max_push": 5, "speed.max_brake": 8, "hand.plays": 3, "hand.size": 6}
INVENTED = {
    "cards.gust": {"name": "Gust", "count": 30, "velocity": 1},
    "cards.lean": False,
    "hazards.sand": {"name": "Sand", "friction": 1},
    "weathers.hail": {"name": "Hail", "max_brake": 2},
    "tricks.tabletop": {"name": "Tabletop"},
}


@pytest.mark.parametrize(
    ("name", "digest"),
    [
        ("format-1.json", "87cff954d6fb5301"),
        ("format-1-road.json", "46c8c5980466eca5"),
        ("format-1-toboggan.json", "f01e904f4607455a"),
    ],
)
def test_version_0_sees_a_stored_game_as_it_always_has(name, digest):
    match, seen = load_record(RECORDS / name, GAMES), sha256()
    observe = PLUGINS[match.game.id].encoder.encoding(match.view(0), 0).observe
    for state, _ in match.history:
        seen.update((observe(match.game.view(state, 0)) + 0).astype("<f4").tobytes())
    assert seen.hexdigest()[:16] == digest


@pytest.mark.parametrize(
    ("game", "arguments", "reason"),
    [
        ("downhill", {"edition": 2}, "the card 'overtake'"),
        ("downhill", {"mode": "world-cup"}, "upgrades"),
        ("downhill", {"rules": {"speed.max_push": 4}}, "a push of 4"),
        ("downhill", {"rules": {"speed.max_brake": 9}}, "braking by 9"),
        ("downhill", {"rules": {"hand.plays": 3}}, "3 cards at once"),
        ("downhill", {"rules": INVENTED}, "the card 'gust'"),
        ("downhill", {"rules": {"hazards.sand.name": "Sand"}}, "the hazard 'sand'"),
        ("downhill", {"rules": {"weathers.hail.name": "Hail"}}, "the weather 'hail'"),
        ("toboggan", {"rules": {"passengers": 1}}, "passengers"),
        ("road", {"mode": "tour", "edition": 2}, "a tour"),
        ("road", {"rules": {"feed.most": 9}}, "energy=7"),
    ],
)
def test_version_0_refuses_what_it_has_no_place_for(game, arguments, reason):
    with pytest.raises(downhill.SetupError, match=f"no place for .*{reason}.*version=1"):
        downhill.env.make(game, **arguments)
    assert downhill.env.make(game, version=1, **arguments).metadata["name"] == f"{game}_v1"


@pytest.mark.parametrize(
    ("game", "arguments"),
    [
        ("downhill", {"rules": NOTHING}),
        ("downhill", {"mode": "heats", "rules": {"speed.max_push": 1, "cards.save": False}}),
        ("toboggan", {"rules": {"dc": 14}}),
        ("road", {"edition": 2, "rules": {"feed.most": 4}}),
    ],
)
def test_version_0_keeps_its_spaces_on_rules_that_fit(game, arguments):
    standard, tuned = downhill.env.make(game), downhill.env.make(game, **arguments)
    assert tuned.actions == standard.actions
    assert tuned.observation_spaces == standard.observation_spaces
    tuned.reset(seed=1)
    assert tuned.observe("seat_0") in standard.observation_space("seat_0")


@pytest.mark.usefixtures("short_tracks")
@pytest.mark.parametrize(
    ("game", "arguments"),
    [
        ("downhill", {"mode": "world-cup", "seats": 2}),
        ("downhill", {"mode": "elimination", "rules": MORE}),
        ("downhill", {"seats": 2, "rules": INVENTED}),
        ("downhill", {"mode": "heats", "seats": 1, "rules": NOTHING}),
        ("downhill", {"mode": "time-attack", "seats": 1, "track": "alpine-sprint"}),
        ("toboggan", {"track": "wolf-wood", "rules": {"passengers": 2, "edge": "advantage"}}),
        ("road", {"mode": "tour", "seats": 2, "rules": {"quality": 3, "feed.most": 12}}),
    ],
)
def test_version_1_numbers_every_action_and_keeps_to_its_spaces(game, arguments):
    env, rng = downhill.env.make(game, version=1, **arguments), Random(1)
    choose = flat_out if game == "downhill" else downhill.bot("rookie", game).choose
    env.reset(seed=1)
    for agent in env.agent_iter():
        observation, reward, over, _, _ = env.last()
        seat = env.possible_agents.index(agent)
        actions = env.game.actions(seat)
        assert observation in env.observation_space(agent)
        assert {env.actions[n] for n in np.flatnonzero(observation["action_mask"])} == set(actions)
        assert -1 <= reward <= 1
        env.step(None if over else env.actions.index(choose(env.game.view(seat), actions, rng)))
    assert env.game.standings


def test_version_1_plays_the_newest_edition_and_shows_the_mode():
    race, heats = (downhill.env.make(version=1, mode=mode) for mode in ("race", "heats"))
    assert race.game.view().rules.edition == PLUGINS["downhill"].edition()
    assert race.observation_spaces == heats.observation_spaces
    race.reset(seed=1), heats.reset(seed=1)
    assert (race.observe("seat_0")["observation"] != heats.observe("seat_0")["observation"]).any()


@pytest.mark.parametrize("field", ["slingshot", "roosted", "drafting"])
@pytest.mark.parametrize("rider", [0, 1])
def test_version_1_sees_each_riders_draft_and_slingshot(rider, field):
    view = downhill.start(seats=2, seed=1).view(0)
    observe = PLUGINS["downhill"].encoder.encoding(view, 1).observe
    before = observe(view)
    setattr(view.riders[rider], field, 1)
    assert (observe(view) != before).any()


@pytest.mark.parametrize("version", [2, -1, "1", True, None])
def test_an_unknown_version_is_refused(version):
    with pytest.raises(downhill.SetupError, match="Choose from: 0, 1"):
        downhill.env.make(version=version)
