import weakref
from typing import Any

import pytest
from msgspec.structs import replace

from downhill.engine.errors import TrackError
from downhill.games.downhill.mountain.blueprint import Blueprint, Sector
from downhill.games.downhill.mountain.layout import lay
from downhill.games.downhill.mountain.track import Track, build
from tests.games.downhill.mountain.samples import BEND, STRAIGHT, dogleg


def steps(track: Track, name: str) -> dict[str, str]:
    return {way: track.hexes[to].name for way, to in track.named(name).steps.items()}


def test_steps_follow_the_arrow_or_shift_60_degrees() -> None:
    assert steps(build(dogleg()), "2H3") == {"ahead": "2G4", "left": "2H4", "right": "2G3"}


def test_a_merging_lane_makes_no_step_back_up() -> None:
    track = build(dogleg({"J8": "R↓1", "J9": "R↙0"}))
    assert steps(track, "2J9") == {"ahead": "2I10"}
    assert steps(track, "2I9") == {"ahead": "2I10", "right": "2H9"}


def test_no_step_leads_into_the_start_ramp() -> None:
    hexes, _ = lay(Blueprint("Test", (Sector("Uphill", "peak", ". . . . . . Y↑0 G↓0"),)))
    [uphill] = [hex for hex in hexes if hex.name == "1G1"]
    assert uphill.steps == {}


def test_the_stalls_are_equally_good() -> None:
    track = build(dogleg())
    assert [track.hexes_left[stall] for stall in track.stalls] == [track.length] * 5


def test_length_and_drop() -> None:
    assert Track(Blueprint("Test", (STRAIGHT,))).length == 6  # Two to the gate, 3 rows, the line.
    assert build(dogleg()).drop == 2


def test_corners_know_their_bend() -> None:
    shapes = [(c.bend, c.outer, c.hairpin) for c in build(dogleg()).corners]
    assert shapes == [(-120, "right", True), (60, "left", False)]


def test_flights_and_chasms() -> None:
    track = build(dogleg())
    landings = [track.landing(track.named("2I10"), air).name for air in (1, 2, 3)]
    assert landings == ["2I12", "2I13", "2I14"]
    assert track.far_side(track.named("2I11")).name == "2I12"


@pytest.mark.parametrize(("sight", "seen"), [(1, []), (2, ["2I10"]), (10, ["2I10", "2G12"])])
def test_spots_in_sight_come_nearest_first(sight: int, seen: list[str]) -> None:
    track = build(dogleg())
    spots = track.spots_within(track.named("2I8").index, sight)
    assert [track.hexes[spot].name for spot in spots] == seen


def test_equal_blueprints_share_a_track() -> None:
    assert build(dogleg()) is build(dogleg())
    assert build(dogleg()) is not build(dogleg(chasms=""))


def test_changing_a_blueprint_leaves_its_track_alone() -> None:
    spots = {"G5": "ice"}
    track = build(dogleg(spots=spots))
    spots["G5"] = "log"
    assert track.blueprint.sectors[1].spots == {"G5": "ice"}
    assert build(dogleg(spots=spots)).named("2G5").spot == ("log",)


def test_old_tracks_leave_the_cache_unless_they_are_in_use() -> None:
    used, unused = build(dogleg()), weakref.ref(build(Blueprint("Unused", (STRAIGHT,) * 4)))
    for number in range(70):
        build(Blueprint(f"Track {number}", (STRAIGHT,) * 4))
    assert unused() is None
    assert build(dogleg()) is used


def test_build_takes_any_spelling() -> None:
    hex = build(dogleg({"G12": "ys0"}, spots={"g12": "Mud, ICE"})).named("2G12")
    assert (hex.lane, hex.spot) == ("yellow", ("mud", "ice"))


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"cells": {"H2": "B↓2"}}, r"Sector 2 \(Dogleg\): Can't read 'B↓2' at H2"),
        ({"cells": {"H2": "G↓100"}}, "0 to 99"),
        ({"cells": {"I4": "R↓2"}}, "can't be raced:\n.*2I4 is a dead end"),
        ({"map": ""}, "no trail"),
        ({"map": "Gs0\n" * 61}, "more than 60 rows"),
        ({"map": "Gs0 " * 16}, "past column O"),
        ({"map": " " * 20_001}, "limit is 20,000 characters"),
        ({"map": " " * 300_000}, "limit is 256 KiB"),
        ({"map": 7}, r"malformed.*sectors\[1\].map"),
        ({"board": "moon"}, "malformed.*moon"),
        ({"name": " "}, "name is empty"),
        ({"name": "\x1b[2J"}, r"Sector 2 \(\?\[2J\).*plain text"),
        ({"name": "\ud800"}, "plain text"),
        ({"about": "a" * 401}, "limit is 400"),
        ({"corners": ("A1",)}, "Corner 1 names 'A1'"),
        ({"corners": ("",)}, "Corner 1 is empty"),
        ({"corners": (BEND, BEND)}, "H7 is in corners 1 and 2"),
        ({"corners": (BEND,) * 21}, "21 corners"),
        ({"chasms": "H99"}, "`chasms` names 'H99'"),
        ({"spots": {"A1": "mud"}}, "`spots` names 'A1'"),
        ({"spots": {"G5": "root"}}, "Spot G5: .*Did you mean 'roots'"),
        ({"spots": {"G5": ""}}, "Spot G5 is empty"),
        ({"spots": {"G5": "ramp mud"}}, "only a ramp"),
        ({"spots": {"G5": "mud", "g5": "ice"}}, "G5 is given twice"),
    ],
)
def test_build_refuses(fields: dict[str, Any], message: str) -> None:
    with pytest.raises(TrackError, match=message):
        build(dogleg(**fields))


@pytest.mark.parametrize("count", [0, 3, 7])
def test_a_track_has_four_to_six_sectors(count: int) -> None:
    with pytest.raises(TrackError, match=f"4 to 6 sectors, not {count}"):
        build(replace(dogleg(), sectors=(STRAIGHT,) * count))
