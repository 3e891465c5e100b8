"""Road Race behind the builder protocol: a course is a chain of tiles."""

from functools import cache
from typing import Any, get_args

from msgspec.structs import replace

from downhill.formats.files import decode_text
from downhill.formats.svg import around, grown
from downhill.games.road import drawing, miniatures
from downhill.games.road.course.bends import ACROSS
from downhill.games.road.course.catalogue import courses
from downhill.games.road.course.files import parse_course, write_course
from downhill.games.road.course.tiles import (
    BLACK,
    CLEAR,
    LENGTHS,
    Blueprint,
    Course,
    Terrain,
    Tile,
    misshapen,
    problems,
    refuse,
)
from downhill.plugin.builder import (
    Brush,
    Builder,
    Cell,
    Edit,
    Field,
    Paint,
    Piece,
    Preview,
    Problem,
    SetField,
    Toolbox,
    TurnPiece,
)
from downhill.plugin.editing import checked, chosen, heading_fields, rearranged

_WIDE, _NARROW = "...... ...... ......", "....... ......."
_FIRST_CATEGORY = 3
_BOX = {
    "flat": Tile("flat", _WIDE, energy=3),
    "hill": Tile("hill", "....... ....... ......."),
    "mountain": Tile("mountain", _NARROW, energy=5, category=_FIRST_CATEGORY),
    "downhill": Tile("downhill", "..x... ...... ...x..", energy=2),
    "cobbles": Tile("flat", ".x..x.. ..x...x", cobbles=True),
    "feed": Tile("flat", _WIDE, energy=3, feed=True),
}
_BENDS = {"left": "Left", "none": "Straight", "right": "Right"}
_TERRAINS: dict[str, str] = {it: it.capitalize() for it in get_args(Terrain)}
_BRUSHES: dict[str, tuple[str, str, str, dict[str, Any]]] = {
    "pick": ("Road", "Pick", "Tap a tile to take it in hand.", {}),
    "blacken": ("Road", "Blacken", "Blacken squares, or clear them.", {}),
    **{
        bend: ("Road", name, "Tap a tile to change how it bends.", {"bend": bend})
        for bend, name in _BENDS.items()
    },
    **{
        terrain: ("Terrain", name, "Tap a tile to change its terrain.", {"terrain": terrain})
        for terrain, name in _TERRAINS.items()
    },
}
"""Each one's group, name, help, and what it sets on a tile."""


class RoadBuilder(Builder[Blueprint]):
    write = staticmethod(write_course)

    def toolbox(self) -> Toolbox:
        return _toolbox()

    def read(self, data: bytes, source: str) -> Blueprint:
        return parse_course(decode_text(data), source, misshapen)

    def count_pieces(self, track: Blueprint) -> int:
        return len(track.tiles)

    def edit(self, track: Blueprint, piece: int, edit: Edit) -> tuple[Blueprint, int]:
        tiles = list(track.tiles)
        match edit:
            case SetField(key) if not key.startswith("tile."):
                value = checked(edit, heading_fields(track.name, track.about))
                return replace(track, **{key: value}), piece
            case SetField(key):
                value = checked(edit, _fields(tiles[piece]))
                tiles[piece] = _changed(tiles[piece], **{key.removeprefix("tile."): value})
            case TurnPiece(how):
                chosen("bend", how, _BENDS)
                tiles[piece] = _changed(tiles[piece], bend=how)
            case Paint():
                piece = _paint(Course(track), tiles, piece, edit)
            case _:
                row, piece = rearranged(tiles, piece, edit, _BOX)
                tiles = list(row)
        track = replace(track, tiles=tuple(tiles))
        refuse(track, misshapen(track))
        return track, piece

    def preview(self, track: Blueprint, piece: int) -> Preview:
        course = Course(track)
        held = drawing.tile_outline(course, piece)
        return Preview(
            name=track.name,
            facts=f"{len(track.tiles)} tiles · {course.length} squares · {course.energy} energy",
            picture=drawing.draw_course(course),
            focus=grown(around(held), 1.6 * ACROSS, ACROSS),
            held=held,
            cells=[
                Cell(name, _label(course, row, lane), drawing.outline(course, row, lane))
                for name, (row, lane) in course.squares().items()
            ],
            fields=heading_fields(track.name, track.about),
            pieces=list(map(_describe, track.tiles)),
            piece_fields=_fields(track.tiles[piece]),
            problems=[
                Problem(message.replace("`", ""), tile, _names(course, tile))
                for message, tile in problems(track)
            ],
            thumbnail=miniatures.draw_thumbnail(course),
        )


@cache
def _toolbox() -> Toolbox:
    plain = Tile("flat", "... ...")
    looks = {"blacken": replace(plain, road="x.x .x."), "pick": _BOX["flat"]}
    brushes = [
        Brush(id, name, group, help, miniatures.draw_tile(looks.get(id) or replace(plain, **sets)))
        for id, (group, name, help, sets) in _BRUSHES.items()
    ]
    bends = {1: "right", 2: "left", 4: "left", 5: "right"}
    stock = "flat", "hill", "hill", "feed", "mountain", "downhill", "hill", "flat"
    tiles = (_changed(_BOX[id], bend=bends.get(n, "none")) for n, id in enumerate(stock))
    pieces = {
        id: replace(_describe(tile), name=id.capitalize(), about=f"{tile.energy} energy")
        for id, tile in _BOX.items()
    }
    blank = write_course(Blueprint("My Stage", tuple(tiles)))
    ready = {course.name: write_course(course) for course in courses().values()}
    return Toolbox("course", "tile", ".toml", drawing.sprites(), brushes, pieces, blank, ready)


def _describe(tile: Tile) -> Piece:
    notes = [f"Category {tile.category}"] * bool(tile.category)
    notes += ["Cobbles"] * tile.cobbles + ["Feed"] * tile.feed + [f"{tile.energy} energy"]
    turns = {bend: f"Go {name.lower()}" for bend, name in _BENDS.items() if bend != tile.bend}
    return Piece(_TERRAINS[tile.terrain], " · ".join(notes), miniatures.draw_tile(tile), turns)


def _fields(tile: Tile) -> list[Field]:
    lanes = tile.road.split()
    category = Field("tile.category", "Category", tile.category, limits=(0, 4))
    return [
        Field("tile.terrain", "Terrain", tile.terrain, choices=_TERRAINS),
        Field("tile.energy", "Energy", tile.energy, limits=(0, 12)),
        Field("tile.lanes", "Lanes", len(lanes), limits=(2, 3)),
        Field("tile.squares", "Squares long", len(lanes[0]), limits=(LENGTHS[0], LENGTHS[-1])),
        *[category] * bool(tile.terrain == "mountain" or tile.category),
        Field("tile.cobbles", "Cobbles", tile.cobbles),
        Field("tile.feed", "Feed zone", tile.feed),
    ]


def _changed(tile: Tile, lanes: int = 0, squares: int = 0, **changes: Any) -> Tile:
    road = tile.road.split()
    squares = squares or len(road[0])
    road = [lane.ljust(squares, CLEAR)[:squares] for lane in [*road, ""][: lanes or len(road)]]
    if changes.get("terrain", tile.terrain) != tile.terrain:
        changes["category"] = _FIRST_CATEGORY * (changes["terrain"] == "mountain")
    return replace(tile, road=" ".join(road), **changes)


def _paint(course: Course, tiles: list[Tile], piece: int, edit: Paint) -> int:
    """Returns the last tile that the stroke touched."""
    *_, sets = chosen("brush", edit.brush, _BRUSHES)
    squares = course.squares()
    stroke = [squares[name] for name in edit.cells if name in squares]
    mark = CLEAR if all(course.row(row).black[lane] for row, lane in stroke) else BLACK
    for row, lane in stroke:
        piece = course.row(row).tile
        tile = tiles[piece] = _changed(tiles[piece], **sets)
        if edit.brush == "blacken":
            road = [list(each) for each in tile.road.split()]
            road[lane][row - course.firsts[piece]] = mark
            tiles[piece] = replace(tile, road=" ".join(map("".join, road)))
    return piece


def _names(course: Course, tile: int | None) -> list[str]:
    return [name for name, (row, _) in course.squares().items() if course.row(row).tile == tile]


def _label(course: Course, row: int, lane: int) -> str:
    here = course.row(row)
    facts = [f"tile {here.tile + 1}", here.terrain, *["cobbles"] * here.cobbles]
    return ", ".join(facts + ["blackened"] * here.black[lane])
