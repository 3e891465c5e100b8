"""Drawing a sector, and clipping sectors together."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from downhill.engine.errors import TrackError
from downhill.games.downhill.builder.builder import DownhillBuilder
from downhill.games.downhill.mountain.checker import problems
from downhill.games.downhill.mountain.codex import sectors
from downhill.games.downhill.mountain.sectormap import COLUMNS, hex_name, read_map
from downhill.games.downhill.mountain.track import build
from downhill.plugin.builder import (
    AddPiece,
    MovePiece,
    Paint,
    RemovePiece,
    SetField,
    SwapPiece,
    TurnPiece,
)

BUILDER = DownhillBuilder()
BLANK = BUILDER.read(BUILDER.toolbox().blank.encode(), "blank")


class Desk:
    """A track whose first sector is a new straight."""

    def __init__(self):
        self.track, self.piece = BUILDER.edit(BLANK, 0, SwapPiece("new"))

    def do(self, *edits):
        for edit in edits:
            self.track, self.piece = BUILDER.edit(self.track, self.piece, edit)
        return self

    def paint(self, brush, hexes):
        return self.do(Paint(brush, tuple(f"{self.piece + 1}{it}" for it in hexes.split())))

    @property
    def sector(self):
        return self.track.sectors[self.piece]

    @property
    def names(self):
        return [sector.name for sector in self.track.sectors]

    @property
    def faults(self):
        return {problem.kind for problem in problems(self.track)}

    def at(self, hexes):
        cells = {hex_name(place): str(cell) for place, cell in read_map(self.sector.map).items()}
        return " ".join(cells.get(name, ".") for name in hexes.split())


strokes = st.lists(st.tuples(st.sampled_from(COLUMNS), st.integers(1, 22)), min_size=1, max_size=7)


@settings(max_examples=50)
@given(rows=st.integers(4, 22), scribbles=st.lists(strokes, min_size=1, max_size=2))
def test_any_scribble_makes_a_route_that_can_be_raced(rows, scribbles):
    desk = Desk().do(SetField("sector.rows", rows))
    for scribble in scribbles:
        desk.paint("route", " ".join(f"{column}{row}" for column, row in scribble))
    assert desk.faults == set()


def test_a_route_follows_its_stroke_with_green_in_the_middle_and_red_inside():
    desk = Desk().paint("route", "H1 H2 H3 G4 F4 E5 D5 D6 D7 D8 D9 E10 F10 G11 H11 H12 H16")
    assert desk.at("C7 D7 H7") == "Y↓1 G↓1 ."
    assert desk.at("E6")[0] == "R"
    assert [corner.bend for corner in build(desk.track).corners[:4]] == [60, -60, -60, 60]


def test_a_tap_pulls_the_trail_to_it_and_keeps_the_slopes_and_what_is_still_on_it():
    desk = Desk().paint("mud", "G1 I8").paint("route", "D8")
    assert desk.at("D8") != "."
    assert (desk.at("H1")[-1], desk.at("H16")[-1]) == ("2", "0")
    assert desk.sector.spots == {"G1": "mud"}


def test_a_lane_drawn_beside_the_trail_follows_the_stroke_and_rejoins():
    desk = Desk().paint("lane", "I4 J4 J5 J6 I7").paint("red", "J4 J5 J6 A1")
    assert desk.at("I4 J4 J5 J6 A1") == "Y↓1 R↓1 R↓1 R↙1 ."
    assert desk.faults == set()


def test_arrows_turn_by_a_tap_or_follow_a_drag():
    assert Desk().paint("arrow", "H5").at("H5") == "G↙1"
    assert Desk().paint("arrow", "G5 H5 I6").at("G5 H5 I6") == "Y↘1 G↘1 Y↓1"


def test_a_problem_is_marked_on_its_hex_until_it_is_mended():
    desk = Desk().paint("erase", "G8")
    [problem] = BUILDER.preview(desk.track, 0).problems
    assert (problem.piece, problem.cells) == (0, ("1G7",))
    assert not BUILDER.preview(desk.paint("arrow", "G7 H7").track, 0).problems


def test_a_slope_drops_all_that_lies_below_and_single_hexes_move_alone():
    desk = Desk().paint("steeper", "G6 H6")
    assert desk.at("H1 H5 H6 H16") == "G↓3 G↓2 G↓1 G↓0"
    assert desk.paint("flatter", "I6").paint("lower", "G12").at("H5 H6 G12") == "G↓2 G↓2 Y↓0"


def test_a_corner_grows_from_a_stroke_that_touches_it_and_shrinks_by_a_tap():
    desk = Desk().paint("corner", "G9 H9").paint("corner", "G4").paint("corner", "H9 I9")
    assert desk.sector.corners == ("G4", "G9 H9 I9")
    assert desk.paint("corner", "G4").paint("corner", "I9").sector.corners == ("G9 H9",)


def test_hazards_share_a_spot_but_ramps_and_chasms_do_not():
    desk = Desk().paint("mud", "G3 G5 G7").paint("ice", "G3 G5").paint("ramp", "G5")
    desk.paint("chasm", "G7 G8").paint("log", "G8")
    assert desk.sector.spots == {"G3": "mud ice", "G5": "ramp", "G8": "log"}
    assert desk.sector.chasms == "G7"
    desk.paint("mud", "G3").paint("clear", "G5 G7 G8")
    assert (desk.sector.spots, desk.sector.chasms) == ({"G3": "ice"}, "")


@pytest.mark.parametrize("side", sectors())
def test_each_side_flips_to_its_boards_other_and_mirrors_into_a_sound_one(side):
    desk = Desk().do(SwapPiece(side), TurnPiece("flip"))
    assert desk.sector.board == sectors()[side].board
    assert desk.sector != sectors()[side]
    plain = build(desk.do(TurnPiece("flip")).track)
    mirrored = build(desk.do(TurnPiece("mirror")).track)
    assert mirrored.corners[0].bend == -plain.corners[0].bend
    assert desk.do(TurnPiece("mirror")).sector == sectors()[side]


def test_sectors_are_added_moved_and_removed_within_four_to_six():
    desk = Desk().do(AddPiece("glacier-serac", 1), MovePiece(3))
    assert (desk.names[3], desk.piece) == ("The Serac", 3)
    assert len(desk.do(AddPiece("new", 99)).names) == 6
    with pytest.raises(TrackError, match="4 to 6 sectors, not 7"):
        desk.do(AddPiece("new", 0))
    with pytest.raises(TrackError, match="4 to 6 sectors, not 3"):
        desk.do(RemovePiece(), RemovePiece(), RemovePiece())
