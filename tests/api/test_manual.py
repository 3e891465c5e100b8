"""The manual is the promise, so its examples run and its fields exist."""

import re
from pathlib import Path
from random import Random

import pytest

import downhill
import downhill.road
import downhill.toboggan
from downhill.bot_runner.roster import Roster
from downhill.games import PLUGINS
from examples import ismcts
from tests.bot_runner.races import race

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs" / "api.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)


def fields_listed_for(pattern):
    rows = re.findall(rf"^\| `({pattern})` \| (`\w+`(?:, `\w+`)*) \|", MANUAL, re.MULTILINE)
    return {name: re.findall(r"\w+", fields) for name, fields in rows}


def test_the_examples_run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for example in EXAMPLES:
        exec(example, {})
    assert (tmp_path / "race.json").exists()
    assert "velocity" in capsys.readouterr().out


def test_the_example_bots_get_down_without_a_fault(tmp_path, monkeypatch):
    (tmp_path / "mine.py").write_text(next(e for e in EXAMPLES if "class Straight" in e))
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.chdir(ROOT)
    with Roster(PLUGINS["downhill"], ["examples.careful:Careful", "mine:Straight"]) as roster:
        standings = race(roster.new_bots()).standings
    assert not roster.faults
    assert next(row for row in standings if row.seat == 0).time


def test_the_tree_search_is_short_and_gets_down(monkeypatch):
    assert len((ROOT / "examples" / "ismcts.py").read_text().splitlines()) < 100
    monkeypatch.setattr(ismcts, "EFFORT", 4)
    game, rng = downhill.start(track=ROOT / "tests" / "short-track.toml", seed=1), Random(1)
    while game.deciders:
        game.apply(0, ismcts.Search().choose(game.view(0), game.actions(0), rng))
    assert game.standings[0].status == "finished"


@pytest.mark.parametrize(
    "module",
    [downhill, downhill.actions, downhill.events, downhill.env, downhill.toboggan, downhill.road],
)
def test_every_public_name_is_described(module):
    assert [name for name in module.__all__ if not re.search(rf"[`.]{name}\b", MANUAL)] == []


def test_the_promised_fields_exist():
    view = downhill.start().view(0)
    parts, events = fields_listed_for(r"view\S*"), fields_listed_for(r"[A-Z]\w+")
    assert len(parts) == 6
    assert sorted(events) == downhill.events.__all__
    for name, fields in (parts | events).items():
        owner = eval(name, {"view": view, **vars(downhill.events)})
        assert [field for field in fields if not hasattr(owner, field)] == []
