import csv

import pytest

pytestmark = pytest.mark.usefixtures("short_tracks")
SIM = "sim", "--riders", "rookie", "random", "--races", 6, "--seed", 1, "--jobs", 1


def test_each_rider_keeps_its_athlete_while_seats_rotate(downhill, tmp_path):
    build, rows = tmp_path / "goat.toml", tmp_path / "rows.csv"
    build.write_text('name = "Old Goat"\nride = "bike"')
    said = downhill(
        *SIM, "--athlete", "trickster", "--athlete", build, "--csv", rows, "--json"
    ).json
    with rows.open(encoding="utf-8-sig") as file:
        rode = {(it["bot"], it["seat"], it["athlete"][:6]) for it in csv.DictReader(file)}
    pairs = ("rookie", "tricks"), ("random", "custom")
    assert rode == {(bot, seat, athlete) for seat in "01" for bot, athlete in pairs}
    assert said["athletes"] == {it["athlete"]: it["win_rate"] for it in said["riders"]}
    assert list(said["athletes"]) == ["trickster", "Old Goat"]


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        (["--athlete", "trickster"], "2 in all, not 1"),
        (["--athlete", "trickstr", "--athlete", "trickster"], "Did you mean 'trickster'"),
        (["--game", "road", "--athlete", "a", "--athlete", "b"], "Unknown line-up"),
        (["--game", "toboggan", "--athlete", "a", "--athlete", "b"], "Toboggan has no athletes"),
    ],
)
def test_athletes_are_refused_as_in_a_race(downhill, options, reason):
    assert reason in downhill(*SIM, *options).refusal
