"""House rules from Python."""

import json

import numpy as np
import pytest

import downhill


@pytest.mark.parametrize(
    "rules",
    [
        {"dashboard.stamina": 12, "race.ride_out": True},
        {"Dashboard": {"stamina": np.int64(12)}, "race": {"ride-out": "yes"}},
        {"dashboard.stamina": 12.0, "race.ride_out": True, "name": 'Ann’s "own" 🏔'},
    ],
)
def test_a_mapping_is_read_as_a_file_is(rules, tmp_path):
    file = tmp_path / "tough.toml"
    file.write_text("dashboard.stamina = 12\nrace.ride_out = true\n")
    views = [downhill.start(rules=it, seed=1).view(0) for it in (rules, file, str(file))]
    assert views[0] == views[1] == views[2]
    assert views[0].me.stamina == 12


def test_every_game_takes_rules():
    assert downhill.start("toboggan", rules={"dc": 14}).view(0).settings.dc == 14
    road = [downhill.start("road", rules=it).view(0) for it in ({"extra_energy": 5}, {})]
    assert road[0].riders[0].energy == road[1].riders[0].energy + 5


def test_the_record_names_the_rules_and_their_edition(tmp_path):
    game = downhill.start(rules={"name": "Tough", "edition": 1, "dashboard.stamina": 8})
    game.save(tmp_path / "game.json")
    record = json.loads((tmp_path / "game.json").read_text(encoding="utf-8"))
    assert (record["revision"], record["setup"]["house"]["name"]) == (1, "Tough")
    assert downhill.load(tmp_path / "game.json").view(0).me.stamina == 8


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ({"dashboard.stamin": 12}, "dashboard.stamina"),
        ({"dashboard.stamina": 99}, "from 1 to 20"),
        ({"dashboard.stamina": None}, "'dashboard.stamina' can't be None"),
        ({"edition": 1}, "for edition 1"),
        ("nowhere.toml", "Can't read nowhere.toml"),
        (["dashboard.stamina=12"], "a file, or a mapping"),
    ],
)
def test_bad_rules_are_explained(rules, message):
    with pytest.raises(downhill.SetupError, match=message):
        downhill.start(edition=2, rules=rules)
