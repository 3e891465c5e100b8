"""The commands and the Python API, on a game that has only rules and a presenter."""

import os
import subprocess
import sys
from dataclasses import replace

import pytest

import downhill as api
from downhill import env
from downhill.games import PLUGINS
from downhill.plugin.plugin import BotKind, Plugin

GAME = ("--game", "example")


@pytest.mark.parametrize(("switch", "code"), [("", 2), ("0", 2), ("1", 0)])
def test_the_example_is_on_offer_only_by_its_switch(switch, code):
    command = [sys.executable, "-m", "downhill", "race", *GAME, "--riders", "steady", "--seed=1"]
    environment = os.environ | {"DOWNHILL_EXAMPLE": switch}
    run = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert run.returncode == code
    assert "steady wins." in run.stdout if code == 0 else "Unknown game 'example'" in run.stderr


def test_bots_race_and_the_record_replays(example, downhill, tmp_path, monkeypatch):
    bare = Plugin(name=example.name, game=example.game, presenter=example.presenter)
    monkeypatch.setitem(PLUGINS, "example", bare)
    record = tmp_path / "race.json"
    race = ("race", *GAME, "--riders", "random,random", "--seed=1")
    standings = downhill(*race, "--save", record, "--json").json["standings"]
    assert [row["won"] for row in standings] == [True, False]
    assert downhill("replay", record, "--json").json["standings"] == standings
    assert "reaches the shore" in downhill(*race).out


def test_a_built_in_bot_that_crashes_is_reported(example, downhill, monkeypatch):
    class Broken:
        def choose(self, view, actions, rng):
            raise RuntimeError("Oops")

    monkeypatch.setitem(example.bots, "broken", BotKind(Broken, ""))
    run = downhill("race", *GAME, "--riders", "steady,broken", "--seed=1", "--json")
    [fault] = run.json["faults"]
    assert (fault["seat"], fault["kind"]) == (1, "crash")
    assert f"Faults of broken in seat 1: {fault['count']} crash." in run.err


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("sim --riders steady", "has no measures for the lab"),
        ("print --out kit.pdf", "has no kit to print"),
        ("rules", "has no house rules"),
        ("tracks", "has no tracks"),
        ("check lake.toml", "has no track files"),
        ("race --riders steady --set dice=4", "has no house rules"),
        ("race --riders steady --track pond", "has nothing to choose but the number of seats"),
        ("race --riders steady --athlete pro", "has nothing to choose but the number of seats"),
        ("race --riders steady --mode heats", "has one mode: race"),
        ("race --riders steady,steady,steady,steady,steady", "takes 1 to 4 seats, not 5"),
    ],
)
def test_a_command_says_what_the_game_lacks(example, downhill, command, message):
    assert downhill(*command.split(), *GAME).refusal == f"Thin Ice {message}.\n"


def test_house_rules_are_refused_rather_than_ignored(example, downhill, monkeypatch):
    monkeypatch.setitem(PLUGINS, "example", replace(example, tuning=PLUGINS["toboggan"].tuning))
    assert "nothing to choose" in downhill("race", *GAME, "--riders=steady", "--set=dc=9").refusal


def test_a_program_plays_it_and_is_told_what_it_lacks(example):
    game, steady = api.start("example", seats=2, seed=1), api.bot("steady", "example")
    with pytest.raises(api.DownhillError, match="Thin Ice has no odds"):
        api.odds(game.view(0), game.actions(0)[0])
    with pytest.raises(api.DownhillError, match="Thin Ice has no learning environment"):
        env.make("example")
    while game.deciders:
        (seat,) = game.deciders
        game.apply(seat, steady.choose(game.view(seat), game.actions(seat), None))
    assert game.view().flags[game.standings[0].seat] == 37
