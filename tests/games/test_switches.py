"""Each game is given one more revision, whose switches must reach all that plays by the rules."""

import json
from pathlib import Path
from random import Random

import msgspec
import numpy as np
import pytest

from downhill.bot_runner.messages import pack, unpack
from downhill.engine.chance import RandomChance
from downhill.engine.errors import DownhillError, IllegalActionError, SetupError
from downhill.engine.game import MASTER
from downhill.engine.match import Match
from downhill.engine.record import Player, dumps, plain
from downhill.engine.replay import loads
from downhill.formats.tunables import tunables, tuned
from downhill.games import GAMES, PLUGINS
from downhill.games.downhill.modes import conditions
from downhill.games.downhill.modes.ghosts import recorded_ghost
from downhill.games.downhill.rules.view import imagine
from downhill.games.downhill.solver.estimator import timetable_for
from downhill.games.road.rules import moves
from downhill.games.toboggan.course.files import write_course
from downhill.games.toboggan.rules.actions import Amend, TakeBack
from downhill.games.toboggan.solver import advice

TESTS = Path(__file__).parents[1]
RECORDS = [
    *sorted((TESTS / "records").glob("*.json")),
    *sorted((TESTS / "released").glob("*/records/*.json")),
]


def revise(monkeypatch, id):
    """Add a revision that plays as the last does, and return the switches of those two."""
    revisions = GAMES[id].revisions
    old = revisions[len(revisions)]
    revised = msgspec.defstruct("Revised", [("added", bool, True)], bases=(type(old),))
    new = revised(**msgspec.structs.asdict(old))
    monkeypatch.setitem(revisions, len(revisions) + 1, new)
    return old, new


def start(id):
    setup = PLUGINS[id].setup_from_lobby(2, {}, Random(1))
    return Match(GAMES[id], setup, [Player("Ann"), Player("Bob")], RandomChance(1))


def old_and_new(monkeypatch, id):
    """Return a match saved before a revision and one begun after it, each with its switches."""
    text = dumps(start(id).record())
    old, new = revise(monkeypatch, id)
    return (loads(text, GAMES), old), (start(id), new)


def rules_of(holder):
    holder = getattr(holder, "now", holder)
    return getattr(holder, "rules", None) or holder.settings


@pytest.mark.parametrize("id", GAMES)
def test_the_switches_reach_states_views_and_external_bots(monkeypatch, id):
    for match, switches in old_and_new(monkeypatch, id):
        for _ in range(3):
            match.chance, seat = RandomChance(1), match.deciders[0]
            match.play(seat, match.actions(seat)[0])
        for holder in (match.state, match.view(0), match.view(None)):
            assert rules_of(holder).switches is switches
        assert rules_of(unpack(pack(match.view(0), {}), {})).switches is switches


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.stem)
def test_a_released_record_keeps_its_revision_in_every_leg(monkeypatch, path):
    text = path.read_text(encoding="utf-8")
    saved = json.loads(text)
    before = dumps(loads(text, GAMES).record())
    revise(monkeypatch, saved["game"])
    match = loads(text, GAMES)
    switches = match.game.revisions[saved["revision"]]
    assert all(rules_of(state).switches is switches for state, _ in match.history)
    assert match.record().revision == saved["revision"]
    assert dumps(match.record()) == before


@pytest.mark.parametrize("id", GAMES)
def test_a_revision_is_no_tunable_and_outlasts_tuning(monkeypatch, id):
    (match, old), _ = old_and_new(monkeypatch, id)
    rules = rules_of(match.state)
    assert "revision" not in {**tunables(rules), **tunables(PLUGINS[id].standard_rules())}
    with pytest.raises(SetupError, match="Unknown rule 'revision'"):
        tuned(rules, {"revision": 1})
    key, number = next((k, t.value) for k, t in tunables(rules).items() if type(t.value) is int)
    assert tuned(rules, {key: number - 1}).switches is old


def test_downhills_solver_gets_the_switches_and_keeps_a_timetable_for_each(monkeypatch):
    contents = set()

    def unsolved(content, shape, solve):
        contents.add(content)
        return np.zeros(1)

    monkeypatch.setattr("downhill.games.downhill.solver.timetable._kept", ())
    monkeypatch.setattr("downhill.games.downhill.solver.timetable.cached", unsolved)
    for match, switches in old_and_new(monkeypatch, "downhill"):
        race = imagine(match.view(0))
        assert timetable_for(race, race.riders[0]).model.rules.switches is switches
    assert len(contents) == 2


def test_toboggans_solver_gets_the_switches_and_keeps_a_solution_for_each(monkeypatch):
    for match, switches in old_and_new(monkeypatch, "toboggan"):
        view = match.view(0)
        assert advice._solution(view, view.me)._settings.switches is switches


def test_road_races_cached_moves_get_the_switches(monkeypatch):
    monkeypatch.setattr(moves, "_moves", lambda course, rules, start: rules.switches)
    for match, switches in old_and_new(monkeypatch, "road"):
        view = match.view(0)
        assert moves.in_reach(view, view.riders[0]) is switches


def test_a_game_masters_rulings_keep_the_revision(monkeypatch):
    (match, old), _ = old_and_new(monkeypatch, "toboggan")
    match.chance = RandomChance(1)
    while match.deciders == [0]:
        match.play(0, match.actions(0)[0])
    for ruling in (Amend("dc", 15), TakeBack(0)):
        match.play(MASTER, ruling)
        assert (match.view(0).settings.dc, match.view(0).settings.switches) == (15, old)
    with pytest.raises(IllegalActionError, match="Unknown rule"):
        match.play(MASTER, Amend("revision", match.revision + 1))


def ask(tool, **question):
    return plain(PLUGINS["toboggan"].tools[tool](json.dumps(question).encode(), ""))


def test_the_game_masters_chances_follow_the_scenes_revision(monkeypatch):
    (match, old), _ = old_and_new(monkeypatch, "toboggan")
    scene = plain(PLUGINS["toboggan"].presenter.scene(match.view(None)))
    solved, real = [], advice._solution
    monkeypatch.setattr(advice, "_solution", lambda *args: solved.append(args[0]) or real(*args))
    ask("assess", options={}, scene=scene)
    assert {chase.settings.switches for chase in solved} == {old}
    scene["settings"]["revision"] = 99
    with pytest.raises(DownhillError, match="no revision 99"):
        ask("assess", options={}, scene=scene)


def test_an_older_chases_course_can_be_exported(monkeypatch):
    (match, _), _ = old_and_new(monkeypatch, "toboggan")
    view = match.view(None)
    text = write_course(view.layout)
    assert ask("file", track_file=text, settings=plain(view.settings)) == {"text": text}


def test_runs_under_other_logic_share_no_leaderboard_and_a_ghost_brings_its_own(monkeypatch):
    game = GAMES["downhill"]
    text = (TESTS / "records" / "format-1-time-attack.json").read_text(encoding="utf-8")

    def leaderboards():
        setup = loads(text, GAMES).setup
        setups = (game.with_revision(setup, number) for number in game.revisions)
        return [conditions.contest(each).id for each in setups]

    ids = leaderboards()
    for _ in range(2):
        revise(monkeypatch, "downhill")
        *earlier, newest = leaderboards()
        assert earlier == ids
        assert newest not in ids
        ids.append(newest)
    run = loads(text, GAMES)
    assert conditions.score(run).leaderboard == ids[0]
    ghost, setup = recorded_ghost(text, game.with_revision(run.setup, game.newest_revision))
    assert (ghost.time, game.revision_of(setup)) == (run.standings[0].time, 1)
