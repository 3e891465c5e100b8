"""What a stroke of each brush does to a sector."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise
from math import dist
from typing import NamedTuple

from downhill.games.downhill.builder.draft import Draft
from downhill.games.downhill.builder.routing import lay_route
from downhill.games.downhill.mountain.blueprint import HAZARDS, Lane, Token
from downhill.games.downhill.mountain.hexgrid import Direction, Place
from downhill.games.downhill.mountain.sectormap import Cell
from downhill.plugin.editing import toggled

Stroke = Sequence[Place]


class Tool(NamedTuple):
    group: str
    name: str
    help: str
    paint: Callable[[Draft, Stroke], None]
    drags: bool = False
    off_trail: bool = False
    """Whether it is given the hexes of its stroke that aren't trail."""


def _headings(stroke: Stroke) -> dict[Place, Direction]:
    """Return the direction in which the stroke left each hex."""
    return {a: way for a, b in pairwise(stroke) for way in Direction if a.toward(way) == b}


def _add_lane(draft: Draft, stroke: Stroke) -> None:
    headings = _headings(stroke)
    for place in (place for place in stroke if place not in draft.cells):
        nearest = min(draft.cells, key=lambda it: dist(it.centre, place.centre))
        beside = draft.cells[nearest]
        draft.cells[place] = Cell("yellow", headings.get(place, beside.arrow), beside.elevation)


def _point(draft: Draft, stroke: Stroke) -> None:
    headings = _headings(stroke) or {it: draft.cells[it].arrow.turned("right") for it in stroke}
    for place, arrow in headings.items():
        draft.cells[place] = draft.cells[place]._replace(arrow=arrow)


def _erase(draft: Draft, stroke: Stroke) -> None:
    draft.cells = {place: cell for place, cell in draft.cells.items() if place not in stroke}


def _colour(lane: Lane, draft: Draft, stroke: Stroke) -> None:
    for place in stroke:
        draft.cells[place] = draft.cells[place]._replace(lane=lane)


def _lift(by: int, draft: Draft, stroke: Stroke) -> None:
    for place in set(stroke):
        cell = draft.cells[place]
        draft.cells[place] = cell._replace(elevation=cell.elevation + by)


def _tilt(by: int, draft: Draft, stroke: Stroke) -> None:
    for row in {place.row for place in stroke}:
        _lift(by, draft, [place for place in draft.cells if place.row >= row])


def _mark_corner(draft: Draft, stroke: Stroke) -> None:
    touched = [corner for corner in draft.corners if not set(corner).isdisjoint(stroke)]
    others = [corner for corner in draft.corners if corner not in touched]
    if len(touched) > 1 and set(stroke) <= {place for corner in touched for place in corner}:
        changed = [[place for place in corner if place not in stroke] for corner in touched]
    else:
        changed = [toggled([place for corner in touched for place in corner], stroke)]
    draft.corners = sorted(filter(None, others + changed), key=lambda it: it[0][::-1])


def _dig(draft: Draft, stroke: Stroke) -> None:
    draft.chasms = toggled(draft.chasms, stroke)
    draft.spots = {place: it for place, it in draft.spots.items() if place not in draft.chasms}


def _place(token: Token, draft: Draft, stroke: Stroke) -> None:
    holders = toggled([place for place, kinds in draft.spots.items() if token in kinds], stroke)
    for place in stroke:
        # Hazards share a spot with each other, and a ramp with nothing.
        others = [it for it in draft.spots.get(place, []) if "ramp" not in (it, token)]
        draft.spots[place] = [it for it in others if it != token] + [token] * (place in holders)
    draft.chasms = [place for place in draft.chasms if place not in stroke]


def _clear(draft: Draft, stroke: Stroke) -> None:
    draft.spots = {place: kinds for place, kinds in draft.spots.items() if place not in stroke}
    draft.chasms = [place for place in draft.chasms if place not in stroke]


_LANES: dict[Lane, str] = {
    "green": "The apex line. A corner costs less on it, so make it the long way round.",
    "yellow": "Quick, with some risk.",
    "red": "The short way, for those who dare.",
}

TOOLS: dict[str, Tool] = {
    "look": Tool(
        "Trail",
        "Look",
        "Point at a hex to read it. To lay a trail of your own, take Route.",
        lambda draft, stroke: None,
    ),
    "route": Tool(
        "Trail",
        "Route",
        "Drag down the sector, or tap a hex, to lay it afresh with three lanes and corners.",
        lay_route,
        drags=True,
        off_trail=True,
    ),
    "lane": Tool(
        "Trail",
        "Lane",
        "Drag to add one lane. Its arrows follow your stroke, so end it on the trail.",
        _add_lane,
        drags=True,
        off_trail=True,
    ),
    "arrow": Tool(
        "Trail", "Arrow", "Drag along a lane to point its arrows, or tap to turn one.", _point, True
    ),
    "corner": Tool(
        "Trail",
        "Corner",
        "Drag across a bend, from edge to edge. Start in a corner to add to it; tap to take out.",
        _mark_corner,
        drags=True,
    ),
    **{
        str(lane): Tool("Lanes", lane.capitalize(), help, partial(_colour, lane))
        for lane, help in _LANES.items()
    },
    "erase": Tool("Lanes", "Erase", "Take hexes off the trail.", _erase),
    "steeper": Tool(
        "Elevation",
        "Steeper",
        "Tap a row: the trail drops by 1 more as it reaches it. Each 1 adds 1 Velocity.",
        partial(_tilt, -1),
    ),
    "flatter": Tool(
        "Elevation", "Flatter", "Tap the row below a slope to take 1 off it.", partial(_tilt, 1)
    ),
    "raise": Tool("Elevation", "Raise", "Lift single hexes by 1.", partial(_lift, 1)),
    "lower": Tool("Elevation", "Lower", "Sink single hexes by 1.", partial(_lift, -1)),
    **{
        str(hazard): Tool(
            "Spots",
            hazard.capitalize(),
            f"Let {hazard} turn up here, or stop it. A spot may allow several kinds.",
            partial(_place, hazard),
        )
        for hazard in HAZARDS
    },
    "ramp": Tool(
        "Spots",
        "Ramp",
        "Place a ramp, or take one away. It needs four hexes of straight after it.",
        partial(_place, "ramp"),
    ),
    "chasm": Tool("Spots", "Chasm", "Dig a chasm, or fill one. Leave a way round it.", _dig),
    "clear": Tool("Spots", "Clear", "Take away spots, ramps and chasms.", _clear),
}


def paint(tool: Tool, draft: Draft, stroke: Stroke) -> None:
    if stroke := [place for place in stroke if tool.off_trail or place in draft.cells]:
        tool.paint(draft, stroke)
