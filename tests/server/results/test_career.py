"""The solo career, which follows from a player's results."""

import pytest

from downhill.games import PLUGINS
from downhill.games.downhill.bots.levels import levels
from downhill.games.downhill.modes.career import stage_on
from downhill.games.downhill.mountain.codex import codex
from tests.server.results.racers import Racer, delete, finish
from tests.server.seats import SPRINT, ok

CHAPTERS = PLUGINS["downhill"].results.career()
FIRST = CHAPTERS[0].stages[0]
CAREER = "/record/downhill/career"
HINTED = {"helps": ("hint",)}


@pytest.fixture
def ann(server):
    return Racer(server, "Ann")


def ride(player, stage, **how):
    """Return the career's step after that stage, which by default the player wins."""
    table = finish(player.server, player, *stage.bots, **{"options": stage.options} | how)
    return player.outcome(table)["career"]


def test_the_career_climbs_every_level_and_visits_the_whole_codex():
    stages = [stage for chapter in CHAPTERS for stage in chapter.stages]
    assert [chapter.rival for chapter in CHAPTERS] == list(levels())
    assert {stage.options["track"] for stage in stages} == set(codex())
    assert len({stage.id for stage in stages}) == len(stages)
    assert all(stage_on(codex()[it.options["track"]], it.bots) == it.id for it in stages)


def test_a_device_with_no_player_sees_it_unbegun(server):
    career = ok(server.http.get(f"/_api{CAREER}"))
    assert [chapter["open"] for chapter in career["chapters"]] == [True] + [False] * 7
    assert career["next"]["id"] == FIRST.id


def test_following_the_next_race_opens_each_chapter_and_ends_it(ann, monkeypatch):
    short = CHAPTERS[:2]
    monkeypatch.setitem(vars(PLUGINS["downhill"].results), "career", lambda: short)
    steps = [ride(ann, stage, terms=HINTED) for chapter in short for stage in chapter.stages]
    ids = [step["stage"]["id"] for step in steps]
    # With every stage won, the next is the first that has no star.
    assert [step["next"]["id"] for step in steps] == [*ids[1:], FIRST.id]
    opened = {n: step["opened"]["rival"] for n, step in enumerate(steps, 1) if step["opened"]}
    assert opened == {3: "level-2"}
    assert [step["finished"] for step in steps] == [False] * 5 + [True]


def test_a_win_with_help_counts_and_a_clean_one_earns_a_star(ann):
    steps = [
        ride(ann, FIRST, skills=["random", "rookie"]),
        ride(ann, FIRST, terms=HINTED),
        ride(ann, FIRST, terms=HINTED),
        ride(ann, FIRST),
        ride(ann, FIRST),
    ]
    assert [step["result"] for step in steps] == ["lost", "won", "repeated", "starred", "repeated"]
    stars = [step["stage"]["best"] and step["stage"]["best"]["star"] for step in steps]
    assert stars == [None, False, False, True, True]


@pytest.mark.parametrize(
    "how",
    [
        {"seats": {0: {"covered": True}}},
        {"options": SPRINT | {"edition": 1}},
        {"options": SPRINT | {"rules_file": "[dashboard]\nstamina = 9"}},
        {"options": {"track": "valley-final"}},
    ],
)
def test_another_sort_of_race_against_the_rival_is_no_stage(ann, how):
    assert ride(ann, FIRST, **how) is None
    assert ann.get(CAREER)["next"]["id"] == FIRST.id


def test_a_win_in_a_later_chapter_is_kept_and_opens_nothing(ann):
    assert [ride(ann, stage)["opened"] for stage in CHAPTERS[1].stages] == [None] * 3
    assert [it["open"] for it in ann.get(CAREER)["chapters"][:3]] == [True, False, False]
    *_, last = [ride(ann, stage) for stage in CHAPTERS[0].stages]
    assert last["next"]["id"] == CHAPTERS[2].stages[0].id


def test_a_win_outlives_its_table(server, ann):
    delete(server, finish(server, ann, *FIRST.bots, terms=HINTED))
    best = ann.get(CAREER)["chapters"][0]["stages"][0]["best"]
    assert (best["star"], best["table"]) == (False, None)
