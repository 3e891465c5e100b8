"""What every side in the box is designed to be."""

from collections import Counter
from itertools import pairwise, product
from math import inf

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from downhill.games.downhill.mountain.blueprint import BOARDS, Blueprint, Sector
from downhill.games.downhill.mountain.checker import AIRS, problems
from downhill.games.downhill.mountain.codex import sectors
from downhill.games.downhill.mountain.hexes import Hex, Way
from downhill.games.downhill.mountain.track import Track

SIDES = {id: Track(Blueprint(id, (side,))) for id, side in sectors().items()}
each_side = pytest.mark.parametrize("track", SIDES.values(), ids=SIDES)


def hazardous(hex: Hex) -> bool:
    return hex.chasm or hex.spot not in ((), ("ramp",))


def green_line(track: Track) -> list[Hex]:
    line = [track.named("1H1")]
    while not (ahead := track.hexes[line[-1].steps["ahead"]]).finish:
        line.append(ahead)
    return line


def risky(origin: Hex, way: Way, target: Hex) -> bool:
    """Whether the step takes a roll at High: a hazard, or a corner off the apex line."""
    turns = target.corner not in (None, origin.corner)
    return hazardous(target) or (turns and (way, target.lane) != ("ahead", "green"))


def distances(track: Track, goal: Hex | None = None, *, safe: bool = False) -> dict[int, float]:
    """From each hex, the fewest steps to `goal` or else over the line."""
    left: dict[int, float] = {}
    for hex in (track.hexes[index] for index in track.bottom_up):
        if hex is goal or (goal is None and hex.finish):
            left[hex.index] = 0
        elif hex.chasm:
            left[hex.index] = inf
        else:
            ways = [
                w for w, to in hex.steps.items() if not (safe and risky(hex, w, track.hexes[to]))
            ]
            left[hex.index] = 1 + min((left[hex.steps[way]] for way in ways), default=inf)
    return left


def test_each_board_has_two_sides() -> None:
    assert Counter(side.board for side in sectors().values()) == dict.fromkeys(BOARDS, 2)
    assert len({side.map for side in sectors().values()}) == 12


def test_every_ordered_pair_fits() -> None:
    for upper, lower in product(sectors().values(), repeat=2):
        assert problems(Blueprint("Pair", (upper, lower, upper, lower))) == []


@settings(max_examples=30, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(list(sectors().values())), min_size=4, max_size=6))
def test_any_order_fits(sides: list[Sector]) -> None:
    assert problems(Blueprint("Any", tuple(sides))) == []


@each_side
def test_proportions(track: Track) -> None:
    assert 15 <= track.hexes_left[track.named("1H1").index] <= 17
    assert 2 <= track.drop <= 4
    assert 2 <= len(track.corners) <= 3
    assert 3 <= sum(hazardous(hex) and not hex.chasm for hex in track.hexes) <= 5


@each_side
def test_green_is_safe_and_long(track: Track) -> None:
    line = green_line(track)
    assert all(hex.lane == "green" and not hazardous(hex) for hex in line)
    assert 2 <= len(line) - track.hexes_left[line[0].index] <= 4


@each_side
def test_the_shortest_way_takes_a_risk(track: Track) -> None:
    entry = track.named("1H1").index
    assert distances(track, safe=True)[entry] > track.hexes_left[entry]


@each_side
def test_green_is_not_the_shortest_way_round_any_corner(track: Track) -> None:
    line = [track.named("gate"), *green_line(track)]
    for number, corner in enumerate(track.corners):
        zone = [i for i, hex in enumerate(line) if hex.corner == number]
        if corner.hairpin:  # Worth leaving Green for, even if the rider comes back to it.
            before, after = max(zone[0] - 3, 0), min(zone[-1] + 3, len(line) - 1)
            start, goal = line[before].index, line[after]
        else:  # Measure the lane just inside Green, between the same two points.
            before, after = zone[0] - 2, zone[-1]
            inner: Way = "right" if corner.outer == "left" else "left"
            start, goal = line[before].steps[inner], track.hexes[line[after].steps[inner]]
        assert distances(track, goal)[start] < after - before


@each_side
def test_bends_outside_corners_are_few_and_gentle(track: Track) -> None:
    line = green_line(track)
    bends = [
        abs(hex.arrow.bend_to(ahead.arrow))
        for hex, ahead in pairwise(line)
        if ahead.corner is None and ahead.arrow != hex.arrow
    ]
    assert bends in ([], [60]) or (bends == [60, 60] and all(c.hairpin for c in track.corners))


@each_side
def test_no_step_climbs_and_no_hex_is_a_trap(track: Track) -> None:
    left = distances(track)
    for hex in track.hexes:
        assert all(track.hexes[to].elevation <= hex.elevation for to in hex.steps.values())
        assert hex.chasm or left[hex.index] < inf


def test_flights_land_inside_their_sector() -> None:
    landings = [
        track.landing(hex, air)
        for track in SIDES.values()
        for hex in track.hexes
        if hex.spot == ("ramp",)
        for air in AIRS
    ]
    assert landings
    assert not any(hex.finish for hex in landings)


def test_the_set_has_variety() -> None:
    tracks = SIDES.values()
    assert sum(any("ramp" in hex.spot for hex in track.hexes) for track in tracks) >= 6
    assert sum(any(hex.chasm for hex in track.hexes) for track in tracks) >= 3
    assert {abs(corner.bend) for track in tracks for corner in track.corners} == {60, 120, 180}
    slopes = {
        hex.elevation - track.hexes[to].elevation
        for track in tracks
        for hex in track.hexes
        for to in hex.steps.values()
    }
    assert slopes == {0, 1, 2, 3}
