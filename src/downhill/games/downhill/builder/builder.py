"""Downhill behind the builder protocol."""

from msgspec.structs import replace

from downhill.engine.errors import TrackError
from downhill.formats.files import decode_text
from downhill.formats.text import MAX_NAME
from downhill.games.downhill.builder.brushes import TOOLS, paint
from downhill.games.downhill.builder.draft import Draft
from downhill.games.downhill.builder.routing import FEWEST_ROWS
from downhill.games.downhill.builder.toolbox import box, describe, other_side, toolbox
from downhill.games.downhill.drawing import draw_thumbnail
from downhill.games.downhill.drawing.geometry import hexagon
from downhill.games.downhill.drawing.plan import draw_plan, grid, sheet
from downhill.games.downhill.mountain import checker
from downhill.games.downhill.mountain.blueprint import BOARDS, Blueprint, Sector
from downhill.games.downhill.mountain.hexgrid import Place
from downhill.games.downhill.mountain.sectormap import MAX_ROWS, height, hex_name, read_map
from downhill.games.downhill.mountain.track import Track, build
from downhill.games.downhill.mountain.trackfile import parse_track, write_track
from downhill.games.downhill.mountain.validation import check_sector_count
from downhill.games.downhill.rules.ruleset import Ruleset
from downhill.games.downhill.solver.timetable import par_time
from downhill.plugin.builder import (
    Builder,
    Cell,
    Edit,
    Field,
    Paint,
    Preview,
    Problem,
    SetField,
    TurnPiece,
)
from downhill.plugin.editing import checked, chosen, heading_fields, rearranged

_HEADINGS = "north", "north-east", "south-east", "south", "south-west", "north-west"


class DownhillBuilder(Builder[Blueprint]):
    toolbox = staticmethod(toolbox)
    write = staticmethod(write_track)

    def read(self, data: bytes, source: str) -> Blueprint:
        return parse_track(decode_text(data), source)

    def count_pieces(self, track: Blueprint) -> int:
        return len(track.sectors)

    def edit(self, track: Blueprint, piece: int, edit: Edit) -> tuple[Blueprint, int]:
        if isinstance(edit, SetField) and not edit.key.startswith("sector."):
            value = checked(edit, heading_fields(track.name, track.about))
            return replace(track, **{edit.key: value}), piece
        if isinstance(edit, Paint | SetField | TurnPiece):
            sectors = list(track.sectors)
            sectors[piece] = _changed(sectors[piece], edit)
            return replace(track, sectors=tuple(sectors)), piece
        row, piece = rearranged(track.sectors, piece, edit, box())
        try:
            check_sector_count(len(row))
        except TrackError as error:
            raise TrackError(f"{error} Swap one instead.") from None
        return replace(track, sectors=row), piece

    def preview(self, track: Blueprint, piece: int) -> Preview:
        sector, found = track.sectors[piece], checker.problems(track)
        draft = Draft.of(sector)
        rows = height(draft.cells)
        laid = None if found else Track(track)
        facts = [f"{len(track.sectors)} sectors"]
        if laid:
            facts += [f"{laid.length} hexes", f"{len(laid.corners)} corners"]
        return Preview(
            name=track.name,
            facts=" · ".join(facts),
            picture=draw_plan(sector),
            focus=sheet(min(rows, 20)),
            cells=[
                Cell(f"{piece + 1}{hex_name(place)}", _label(draft, place), hexagon(place))
                for place in grid(rows)
            ],
            fields=heading_fields(track.name, track.about),
            pieces=list(map(describe, track.sectors)),
            piece_fields=_fields(sector),
            problems=[Problem(it.message, it.sector, it.hexes) for it in found],
            thumbnail=draw_thumbnail(laid) if laid else "",
        )

    def par(self, track: Blueprint, rules: Ruleset) -> int:
        return par_time(build(track), rules)


def _changed(sector: Sector, edit: Paint | SetField | TurnPiece) -> Sector:
    draft = Draft.of(sector)
    match edit:
        case Paint(brush, names):
            places = {hex_name(place): place for place in grid(height(draft.cells))}
            # A cell's name begins with its sector's number, as in the checker's messages.
            stroke = [places[name[1:]] for name in names if name[1:] in places]
            paint(chosen("brush", brush, TOOLS), draft, stroke)
            if draft == Draft.of(sector):
                return sector
        case TurnPiece("flip") if flipped := other_side(sector):
            return flipped
        case TurnPiece("mirror"):
            draft = draft.mirrored()
        case TurnPiece():
            raise TrackError(f"{sector.name} can't be turned that way.")
        case SetField("sector.rows"):
            draft.resize(checked(edit, _fields(sector)))
        case SetField(key):
            return replace(sector, **{key.removeprefix("sector."): checked(edit, _fields(sector))})
    return draft.into(sector)


def _fields(sector: Sector) -> list[Field]:
    boards = {str(board): name for board, name in BOARDS.items()}
    return [
        Field("sector.name", "Sector name", sector.name, limits=(1, MAX_NAME)),
        Field("sector.board", "Scenery", sector.board, choices=boards),
        Field("sector.rows", "Rows", height(read_map(sector.map)), limits=(FEWEST_ROWS, MAX_ROWS)),
    ]


def _label(draft: Draft, place: Place) -> str:
    if not (cell := draft.cells.get(place)):
        return "off the trail"
    facts = [
        f"{cell.lane} lane heading {_HEADINGS[cell.arrow]}",
        f"elevation {cell.elevation}",
        "corner" * any(place in corner for corner in draft.corners),
        "chasm" * (place in draft.chasms),
        " or ".join(draft.spots.get(place, [])),
    ]
    return ", ".join(filter(None, facts))
