import json

import pytest

RACE = ("race", "--track", "alpine-sprint", "--seed", 5)


def test_one_seed_gives_one_result(downhill):
    first = downhill(*RACE, "--riders", "rookie", "random", "--json").json
    assert downhill(*RACE, "--riders", "rookie", "random", "--json").json == first
    assert {row["bot"] for row in first["standings"]} == {"rookie", "random"}


def test_standings_have_the_whole_ledger(downhill):
    winner = downhill(*RACE, "--riders", "rookie", "rookie", "--json").json["standings"][0]
    assert winner["status"] in ("finished", "projected")
    assert winner["athlete"]
    assert winner["time"] == (
        10 * winner["rounds"]
        + 15 * winner["wipeouts"]
        - winner["trick_seconds"]
        - 10 * winner["clean"]
    )


@pytest.mark.parametrize(
    "riders",
    [
        ["--riders", "rookie,random"],
        ["--riders=rookie", "random"],
        ["--riders", "rookie", "--riders", "random"],
        ["--riders", "rookie, random"],
    ],
)
def test_riders_can_be_listed_any_way(downhill, riders):
    standings = downhill(*RACE, *riders, "--json").json["standings"]
    assert sorted((row["seat"], row["bot"]) for row in standings) == [(0, "rookie"), (1, "random")]


def test_commentary_ends_with_the_winner(downhill):
    out = downhill(*RACE, "--riders", "rookie").out
    assert "Round 1" in out
    assert "rookie dials gear" in out
    assert out.endswith("rookie wins.\n")


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["--riders", "rookie", "--track", "glacier-pas"], "Did you mean 'glacier-pass'?"),
        (["--riders", *["rookie"] * 6], "1 to 5 riders, not 6"),
        (["--riders", "roookie"], "Did you mean 'rookie'?"),
        (["--riders", "rookie", "--game", "chess"], "Unknown game 'chess'"),
        (["--riders", "rookie", "--mode", "relay"], "Unknown mode 'relay'"),
        (["--riders", "rookie", "--track", "nowhere.toml"], "Can't read nowhere.toml"),
        (["--riders", "random", "--save", "no/such/folder.json"], "Can't save to"),
    ],
)
def test_bad_input_gets_one_message(downhill, args, message):
    refusal = downhill("race", *args).refusal
    assert message in refusal
    assert refusal.count("\n") == 1


@pytest.fixture
def saved(downhill, tmp_path):
    path = tmp_path / "race.json"
    result = downhill(*RACE, "--riders", "rookie", "random", "--save", path, "--json").json
    return path, result["standings"]


def test_a_saved_race_replays_to_the_same_standings(downhill, saved):
    path, standings = saved
    assert downhill("replay", path, "--json").json["standings"] == standings


def test_a_cut_off_record(downhill, saved):
    path, _ = saved
    path.write_bytes(path.read_bytes()[:-900])
    assert "cut off" in downhill("replay", path).refusal


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda record: record["standings"][0].update(time=1), "altered"),
        (lambda record: record["entries"][0]["action"].update(gear=3), "at entry 1"),
        (lambda record: record.update(format=99), "newer release"),
    ],
)
def test_a_changed_record(downhill, saved, change, message):
    path, _ = saved
    record = json.loads(path.read_bytes())
    change(record)
    path.write_text(json.dumps(record))
    assert message in downhill("replay", path).refusal
