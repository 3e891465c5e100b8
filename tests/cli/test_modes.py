import json
from pathlib import Path

import pytest

OWL = Path(__file__).parents[2] / "examples" / "night-owl.toml"


@pytest.mark.parametrize(
    ("mode", "riders", "key"),
    [
        ("heats", 2, "times"),
        ("world-cup", 2, "points"),
        ("elimination", 3, "time"),
        ("time-attack", 1, "medal"),
    ],
)
def test_each_mode_is_raced_saved_and_replayed(downhill, tmp_path, mode, riders, key):
    file = tmp_path / "meet.json"
    command = "race", "--mode", mode, "--riders", *["rookie"] * riders, "--seed", 1
    standings = downhill(*command, "--save", file, "--json").json["standings"]
    assert len(standings) == riders
    assert all(key in row for row in standings)
    assert downhill("replay", file, "--json").json["standings"] == standings


def test_a_track_of_your_own_ends_the_cup(downhill, tmp_path):
    file, track = tmp_path / "cup.json", OWL.with_name("goat-run.toml")
    downhill("race", "--mode", "world-cup", "--track", track, "--riders", "rookie", "--save", file)
    setup = json.loads(file.read_text(encoding="utf-8"))["setup"]
    stages = [stage["name"] for stage in (setup["track"], *setup["later_stages"])]
    assert stages == ["Alpine Sprint", "Forest Slalom", "Rock Face Drop", "Goat Run"]


def test_a_build_file_takes_a_seat(downhill):
    athletes = "--athlete", "trickster", "--athlete", OWL
    rows = downhill("race", "--riders", "rookie,rookie", *athletes, "--json").json["standings"]
    assert {row["seat"]: row["athlete"] for row in rows} == {0: "trickster", 1: "custom-1"}


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--mode elimination", "Elimination takes 3 to 5 riders, not 2."),
        ("--mode time-attack", "Time Attack takes 1 rider, not 2."),
        ("--mode heats --runs 5", "Heats take 2 to 4 runs, not 5."),
        ("--runs 3", "Only heats have several runs."),
        ("--ghost run.json", "Only Time Attack has a ghost."),
        ("--mode cup", "Unknown mode 'cup'."),
        ("--athlete trickster", "Name an athlete for each seat: 2 in all, not 1."),
    ],
)
def test_a_wrong_request_gets_one_message(downhill, flags, message):
    assert message in downhill("race", "--riders", "rookie,rookie", *flags.split()).refusal
