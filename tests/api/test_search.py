"""Cloning and sampling games."""

import json
import pickle
from collections import Counter
from functools import cache
from itertools import islice
from pathlib import Path
from random import Random

import msgspec
import pytest

import downhill
from downhill.games import GAMES
from tests.games.downhill.adapter import DownhillAdapter, flat_out
from tests.games.road.adapter import RoadAdapter

SHORT = Path(__file__).parents[1] / "short-track.toml"
GAMES_AND_MODES = {
    "race": {"seats": 5, "track": "forest-slalom"},
    "first edition": {"seats": 3, "track": SHORT, "edition": 1},
    "heats": {"seats": 2, "track": SHORT, "mode": "heats"},
    "elimination": {"seats": 3, "track": SHORT, "mode": "elimination"},
    "time attack": {"track": SHORT, "mode": "time-attack"},
    "world cup": {"seats": 2, "mode": "world-cup", "rules": {"race.last_round": 3}},
    "talents past their range": {
        "athletes": ["trickster"],
        "track": SHORT,
        "rules": {"rides.board.talents.cards": 2, "perks.air-sense.talents.cards": 2},
    },
    "invented content": {
        "seats": 3,
        "track": SHORT,
        "rules": {
            "cards.shove": {"name": "Shove", "count": 40, "ahead": {"velocity": -1}},
            "cards.lean": False,
            "hazards.sand": {"name": "Sand", "failure": "skid"},
        },
    },
    "toboggan": {"game": "toboggan", "seats": 2, "track": "wolf-wood", "rules": {"passengers": 1}},
    "road": {"game": "road", "seats": 3},
    "tour": {"game": "road", "seats": 2, "mode": "tour"},
}
every_mode = pytest.mark.parametrize("name", GAMES_AND_MODES)
every_game = pytest.mark.parametrize("name", ["race", "toboggan", "road"])


def id_of(name):
    return GAMES_AND_MODES[name].get("game", "downhill")


def decisions(game, name):
    """Play to the end, the same way for the same views, and yield each action's events."""
    rng, id = Random(1), id_of(name)
    choose = flat_out if id == "downhill" else downhill.bot("rookie", id).choose
    while game.deciders:
        seat = rng.choice(game.deciders)
        yield game.apply(seat, choose(game.view(seat), game.actions(seat), rng))


@cache
def moments(name):
    """Return a clone at every decision of one game, and at its end."""
    game = downhill.start(**GAMES_AND_MODES[name], seed=3)
    return [game.clone(), *(game.clone() for _ in decisions(game, name))]


def halfway(name):
    return moments(name)[len(moments(name)) // 2]


def test_the_race_has_the_awkward_moments():
    views = [game.view() for game in moments("race")]
    assert any(sum(view.ready) > 1 for view in views)
    assert {view.question.about for view in views if view.question} == {
        *("trick", "reroll", "save", "contact")
    }


@every_mode
def test_a_sample_agrees_with_the_view_at_every_decision(name):
    for number, game in enumerate(moments(name)):
        for seat in (None, number % game.seats, *game.deciders[:1]):
            view = game.view(seat)
            sample = downhill.sample(view, seed=number)
            assert sample.view(seat) == view
            assert (sample.seats, sample.deciders) == (game.seats, game.deciders)
            assert sample.standings == game.standings
            assert seat is None or sample.actions(seat) == game.actions(seat)


@every_mode
def test_a_sample_plays_to_the_end_and_leaves_its_view_alone(name):
    game = moments(name)[-len(moments(name)) // 3]
    view = game.view(0)
    sample = downhill.sample(view, seed=1)
    assert list(decisions(sample, name))
    assert len(sample.standings) == game.seats
    assert view == game.view(0)


@pytest.mark.parametrize(
    ("name", "adapter"),
    [("race", DownhillAdapter()), ("road", RoadAdapter())],
    ids=["race", "road"],
)
def test_a_sample_is_sound_and_the_same_whatever_the_true_secrets(name, adapter):
    rules, rng, changed = adapter.game, Random(1), 0
    for number, game in enumerate(moments(name)):
        seat = number % game.seats
        other = adapter.with_other_secrets(game._state, {seat}, rng)
        changed += any(rules.view(other, it) != game.view(it) for it in range(game.seats))
        first, second = (
            downhill.sample(view, seed=number)._state
            for view in (game.view(seat), rules.view(other, seat))
        )
        assert first == second
        adapter.check(first)
    assert changed > 10


def test_a_pickled_sample_holds_nothing_of_the_true_game():
    game = halfway("race")
    sample = downhill.sample(game.view(0), seed=1)
    before = pickle.dumps(sample)
    game.actions(game.deciders[0])
    assert pickle.dumps(sample) == before


def test_hidden_things_are_drawn_fairly():
    game = downhill.start(seats=2, seed=1)
    dials = game.actions(1)
    game.apply(1, dials[0])
    view = game.view(0)
    rivals = [downhill.sample(view, seed).view(1) for seed in range(500)]
    assert {rival.dial for rival in rivals} == set(dials)
    dealt = Counter(card for rival in rivals for card in rival.hand)
    for id, card in view.rules.cards.items():
        fair = (card.count - view.hand.count(id)) / 96
        assert dealt[id] / dealt.total() == pytest.approx(fair, abs=0.025)
    road = next(it.view() for it in moments("road") if it.view().feed[0])
    assert {downhill.sample(road, seed).view(0).feed[0][0] for seed in range(50)} == {2, 3, 4, 5, 6}


@every_mode
def test_a_view_survives_json_and_plays_on_the_same(name):
    sampling = GAMES[id_of(name)].sampling
    for number, game in enumerate(moments(name)[:-1]):
        view = game.view(seat := game.deciders[0])
        if number % 20 and not getattr(view, "question", None):
            continue
        sent = sampling.to_json(view)
        received = sampling.from_json(msgspec.json.decode(sent))
        assert sampling.to_json(received) == sent
        assert received == view or view.move.todo  # A stage with arguments equals only itself.
        for action in game.actions(seat)[:3]:
            here, there = (downhill.sample(it, 1).apply(seat, action) for it in (view, received))
            assert here == there


def test_json_can_name_no_function_but_a_stage_of_a_move():
    sampling = GAMES["downhill"].sampling
    data = json.loads(sampling.to_json(downhill.start().view(0)))
    data["move"]["todo"] = [["functools.partial"]]
    with pytest.raises(KeyError):
        sampling.from_json(data)


@every_game
def test_a_clone_plays_on_apart_with_luck_of_its_own(name, tmp_path):
    game = moments(name)[3]
    views = [game.view(seat) for seat in range(game.seats)]
    clones = [game.clone(seed) for seed in (1, 1, 2)]
    assert [clones[0].view(seat) for seat in range(game.seats)] == views
    first, again, other = (list(decisions(clone, name)) for clone in clones)
    assert first == again != other
    assert [game.view(seat) for seat in range(game.seats)] == views
    clones[0].save(tmp_path / "clone.json")
    assert downhill.load(tmp_path / "clone.json").standings == clones[0].standings != ()


@every_mode
def test_playing_on_changes_no_view_clone_or_event_that_was_handed_out(name):
    game, kept = moments(name)[0].clone(seed=1), []
    for number, events in enumerate(islice(decisions(game, name), 150)):
        view, twin = game.view(0), game.clone() if number % 7 == 0 else None
        kept.append((view, twin, events, game._rules.sampling.to_json(view), repr(events)))
    for view, twin, events, seen, told in kept:
        assert (game._rules.sampling.to_json(view), repr(events)) == (seen, told)
        assert twin is None or twin.view(0) == view


def test_cloning_neither_uses_nor_gives_away_the_luck_to_come():
    game, untouched = (downhill.start(seats=3, track=SHORT, seed=1) for _ in range(2))
    clones = game.clone(), game.clone(seed=1)
    to_come = list(decisions(untouched, "race"))
    assert all(list(decisions(clone, "race")) != to_come for clone in clones)
    assert list(decisions(game, "race")) == to_come


@every_game
def test_saving_a_sample_or_its_clone_is_refused(name, tmp_path):
    sample = downhill.sample(halfway(name).view(0))
    for game in (sample, sample.clone()):
        with pytest.raises(downhill.RecordError, match="A sample can't be saved"):
            game.save(tmp_path / "sample.json")
    assert not list(tmp_path.iterdir())


def test_only_a_view_of_a_game_that_has_sampling_can_be_sampled(example):
    with pytest.raises(TypeError, match=r"sample\(\) takes a view"):
        downhill.sample(downhill.start())
    with pytest.raises(downhill.DownhillError, match="has no sampling"):
        downhill.sample(downhill.start("example").view(0))
