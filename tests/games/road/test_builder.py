import pytest

from downhill.engine.errors import TrackError
from downhill.games.road.builder import RoadBuilder
from downhill.games.road.course.tiles import Blueprint, Tile
from downhill.plugin.builder import AddPiece, Paint, RemovePiece, SetField, TurnPiece

BUILDER = RoadBuilder()
FLAT = Tile("flat", "... ...")
STAGE = Blueprint("Stage", (FLAT, Tile("flat", "... ...", feed=True), FLAT, FLAT))


def edited(*edits):
    course, piece = STAGE, 0
    for edit in edits:
        course, piece = BUILDER.edit(course, piece, edit)
    return course, piece


def test_a_stroke_blackens_squares_and_takes_its_last_tile_in_hand():
    stroke = Paint("blacken", ("Row 3, lane 1", "Row 4, lane 2"))
    course, piece = edited(stroke)
    assert ([tile.road for tile in course.tiles[:2]], piece) == (["..x ...", "... x.."], 1)
    assert edited(stroke, stroke)[0] == STAGE


def test_a_tile_keeps_its_squares_as_it_grows_and_its_category_follows_its_terrain():
    wider = (
        Paint("blacken", ("Row 1, lane 1",)),
        SetField("tile.lanes", 3),
        SetField("tile.squares", 4),
    )
    course, _ = edited(*wider, SetField("tile.terrain", "mountain"))
    assert course.tiles[0] == Tile("mountain", "x... .... ....", category=3)
    course, _ = edited(SetField("tile.terrain", "mountain"), Paint("hill", ("Row 1, lane 1",)))
    assert course.tiles[0] == Tile("hill", "... ...")


def test_a_road_that_runs_into_itself_is_drawn_and_marked():
    course, piece = edited(*[AddPiece("flat", 4), TurnPiece("left")] * 5)
    [problem] = BUILDER.preview(course, piece).problems
    assert "runs into itself" in problem.message
    assert (problem.piece, len(problem.cells)) == (8, 18)


def test_a_course_keeps_its_fewest_tiles():
    with pytest.raises(TrackError, match="4 to 30 tiles, not 3"):
        edited(RemovePiece())
