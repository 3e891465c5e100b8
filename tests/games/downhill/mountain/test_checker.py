import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from downhill.engine.errors import TrackError
from downhill.games.downhill.mountain.blueprint import Blueprint
from downhill.games.downhill.mountain.checker import problems
from downhill.games.downhill.mountain.track import build
from tests.games.downhill.mountain.samples import BEND, DOGLEG, HAIRPIN, STRAIGHT, dogleg


def faults(blueprint: Blueprint) -> list[tuple[str, str]]:
    return [(problem.kind, " ".join(problem.hexes)) for problem in problems(blueprint)]


def test_a_sound_track_has_no_problems() -> None:
    assert problems(dogleg()) == []


def test_dead_end_is_named_with_its_sector() -> None:
    [problem] = problems(dogleg({"I4": "R↓2"}))
    assert (problem.kind, problem.hexes) == ("dead-end", ("2I4",))
    assert problem.message.startswith("Sector 2 (Dogleg): 2I4 is a dead end")


def test_unreachable_hexes() -> None:
    assert faults(dogleg({"K9": "R↙0", "J9": "R↙0", "I9": "R↙1"})) == [("unreachable", "2J9 2K9")]


def test_a_break_does_not_condemn_the_sectors_below() -> None:
    found = problems(dogleg({"G13": ".", "H13": ".", "I13": "."}))
    assert {problem.kind for problem in found} == {"dead-end", "unreachable", "landing-off-trail"}
    assert {name[0] for problem in found for name in problem.hexes} == {"2"}


def test_each_cycle_is_found() -> None:
    found = problems(dogleg({"G13": "Y↑0", "I2": "R↑2"}))
    cycles = [set(problem.hexes) for problem in found if problem.kind == "cycle"]
    assert sorted(cycles, key=sorted) == [{"2G12", "2G13"}, {"2I1", "2I2"}]


def test_cycle_by_flight() -> None:
    spur = {"K10": "R↙0", "J10": "R↓0", "J11": "R↓0", "J12": "R↗0", "K12": "R↑0"}
    assert "cycle" not in dict(faults(dogleg(spur)))
    cycle = dict(faults(dogleg(spur, spots={"K12": "ramp"})))["cycle"]
    assert {"2K12", "2K10"} <= set(cycle.split())


def test_corner_that_leaves_a_lane_open() -> None:
    [(kind, where)] = faults(dogleg(corners=(HAIRPIN, "H7 G8")))
    assert kind == "corner-skipped"
    assert "2I7" in where


def test_flight_into_a_corner() -> None:
    assert ("corner-skipped", "2G2 2G5 2G6") in faults(dogleg(spots={"G2": "ramp"}))


def test_flight_that_cuts_out_a_corner_without_touching_it() -> None:
    found = problems(dogleg(spots={"I3": "ramp"}))
    [skip] = [problem for problem in found if "corner at 2E4" in problem.message]
    assert (skip.kind, skip.hexes) == ("corner-skipped", ("2I3",))


def test_corner_entered_twice() -> None:
    assert faults(dogleg(corners=(HAIRPIN, f"{BEND} H9"))) == [("corner-reentered", "2H8 2G9 2I9")]


def test_corner_that_does_not_bend() -> None:
    blueprint = dogleg(corners=(HAIRPIN, BEND, "G2 H2 I2"))
    assert faults(blueprint) == [("corner-straight", "2G2 2H2 2I2")]


def test_corner_without_a_green_entry() -> None:
    assert faults(dogleg({"H7": "Y↓1"})) == [("corner-no-green", "2H7 2I7 2G8")]


def test_landing_off_the_trail_names_the_air() -> None:
    [problem] = problems(dogleg({"I12": "R↙0", "I13": "."}))
    assert (problem.kind, problem.hexes) == ("landing-off-trail", ("2I10",))
    assert "with air 2 lands" in problem.message


def test_chasm_with_no_way_round_even_if_it_can_be_jumped() -> None:
    assert faults(dogleg(chasms="G11 H11 I11")) == [("no-way-round", "2G11 2H11 2I11")]


def test_spot_on_a_chasm() -> None:
    assert faults(dogleg(chasms="G12")) == [("spot-on-chasm", "2G12")]


@pytest.mark.parametrize(
    ("cells", "where", "rule"),
    [
        ({"J1": "R↙2"}, "2G1 2H1 2I1 2J1", "columns G, H and I"),
        ({"G1": "Y↘2"}, "2G1 2H1 2I1", "point south"),
        ({"I14": "R↓1"}, "2G14 2H14 2I14", "one elevation"),
    ],
)
def test_bad_join(cells: dict[str, str], where: str, rule: str) -> None:
    problem = problems(dogleg(cells))[0]
    assert (problem.kind, " ".join(problem.hexes)) == ("bad-join", where)
    assert rule in problem.message


def test_all_faults_are_reported_together() -> None:
    found = faults(dogleg({"I4": "R↓2", "H7": "Y↓1"}, chasms="G12"))
    assert [kind for kind, _ in found] == ["dead-end", "corner-no-green", "spot-on-chasm"]


def test_each_malformed_sector_is_reported() -> None:
    broken = replace(DOGLEG, chasms="Z9")
    found = problems(Blueprint("Test", (broken, STRAIGHT, broken, STRAIGHT)))
    assert [(p.kind, p.message[:8]) for p in found] == [
        ("malformed", "Sector 1"),
        ("malformed", "Sector 3"),
    ]


NAMES = st.builds("{}{}".format, st.sampled_from("EFGHIJ"), st.integers(1, 14))
CELLS = st.just(".") | st.builds("{}{}1".format, st.sampled_from("GYR"), st.sampled_from("↑↗↘↓↙↖"))


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.dictionaries(NAMES, CELLS, max_size=3), NAMES, NAMES)
def test_a_damaged_track_is_refused_or_can_be_ridden(
    cells: dict[str, str], ramp: str, chasm: str
) -> None:
    for blueprint in (dogleg(cells), dogleg(cells, spots={ramp: "ramp"}, chasms=chasm)):
        track = None
        with contextlib.suppress(TrackError):
            track = build(blueprint)
        assert (track is None) == bool(problems(blueprint))
        if track is not None:
            assert all(hex.finish or "ahead" in hex.steps for hex in track.hexes)
            assert not any(track.far_side(hex).chasm for hex in track.hexes)
