"""Turn a rough stroke into a trail of three lanes, with its corners marked."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from statistics import fmean, median_low

import numpy as np

from downhill.engine.errors import TrackError
from downhill.games.downhill.builder.draft import Draft
from downhill.games.downhill.mountain.hexgrid import Direction, Place, Side
from downhill.games.downhill.mountain.layout import JOIN
from downhill.games.downhill.mountain.sectormap import COLUMNS, Cell, height

FEWEST_ROWS = 4
_DOWNHILL = Direction.SE, Direction.S, Direction.SW
_SIDES: tuple[Side, Side] = "left", "right"
_BEND_COST = 5
"""In squared columns of straying from the stroke. It irons out a shaky hand."""
_HABIT = 0.1
"""How much the old trail counts, beside the stroke, where the stroke doesn't reach."""
_SAME_CORNER = 2
"""Bends to one side that are at most this many hexes apart make a hairpin."""

Step = tuple[Place, Direction]
"""A hex of the middle lane, and its arrow."""


def lay_route(draft: Draft, stroke: Sequence[Place]) -> None:
    """Lay the trail as near to the stroke as it can go, keeping its old course elsewhere."""
    rows = height(draft.cells)
    if rows < FEWEST_ROWS:
        raise TrackError(f"A route needs {FEWEST_ROWS} rows or more. Add some under Rows.")
    line = _middle_lane(draft.cells, stroke, rows)
    by_row = defaultdict(list)
    for place, cell in draft.cells.items():
        by_row[place.row].append(cell.elevation)

    def elevation(place: Place) -> int:
        return median_low(by_row[min(by_row, key=lambda row: abs(row - place.row))])

    cells = {place: Cell("green", arrow, elevation(place)) for place, arrow in line}
    lanes = {side: _side_lane(line, side) for side in _SIDES}
    for lane in lanes.values():
        for (place, beside), (after, _) in pairwise(lane):
            arrow = next(it for it in Direction if place.toward(it) == after)
            cells[place] = Cell("yellow", arrow, cells[beside].elevation)
    draft.cells, draft.corners = cells, []
    for bends in _corners(line):
        inside = _bend_side(line, bends[0])
        zone = [place for place, _ in line[bends[0] : bends[-1] + 1]]
        for side, lane in lanes.items():
            places = [place for place, _ in lane]
            first, last = (places.index(_turning(line, n, side)) for n in (bends[0], bends[-1]))
            zone += places[first : last + 1]
            if side == inside:  # The short way round is the risky one.
                for place in places[first - 1 : last + 1]:
                    cells[place] = cells[place]._replace(lane="red")
        draft.corners.append(sorted(zone, key=lambda place: place[::-1]))


def _middle_lane(old: Iterable[Place], stroke: Sequence[Place], rows: int) -> list[Step]:
    """Return the cheapest way down that bends by 60° at a time, and is straight at both joins."""
    levels = np.arange(2 * rows + 1)
    drawn, was = _columns(stroke), _columns(old)
    is_drawn = (min(drawn) - 1 <= levels) & (levels <= max(drawn) + 1)
    wanted = np.where(
        is_drawn,
        np.interp(levels, list(drawn), list(drawn.values())),
        np.interp(levels, list(was), list(was.values())),
    )
    # A tap has as much pull as a short stroke.
    weights = np.where(is_drawn, max(12 / is_drawn.sum(), 1), _HABIT)
    start, end = (Place(JOIN[1], 0), Direction.S), (Place(JOIN[1], rows - 1), Direction.S)
    best: dict[Step, tuple[float, list[Step]]] = {start: (0.0, [start])}
    for level in range(_level(end[0])):
        for cost, way in [it for (place, _), it in best.items() if _level(place) == level]:
            for steps in _onward(way[-1], _level(end[0])):
                total = cost + _BEND_COST * (len(steps) - 1)
                for (before, _), (place, _) in pairwise([way[-1], *steps]):
                    at = _level(place)
                    total += (at - _level(before)) * weights[at] * (place.column - wanted[at]) ** 2
                if steps[-1] not in best or total < best[steps[-1]][0]:
                    best[steps[-1]] = total, way + steps
    return best[end][1]


def _onward(step: Step, lowest: int) -> Iterator[list[Step]]:
    """Yield the ways on: straight, or a bend and a straight hex. Tighter turns could be cut."""
    place, arrow = step
    ahead = place.toward(arrow)
    for way in (it for it in _DOWNHILL if abs(it - arrow) < 2):
        steps = [(ahead, way)] + [(ahead.toward(way), way)] * (way != arrow)
        if all(0 < at.column < len(COLUMNS) - 1 and _level(at) <= lowest for at, _ in steps):
            yield steps


def _level(place: Place) -> int:
    """Return how many half-rows down the page a place is."""
    return 2 * place.row + place.column % 2


def _columns(places: Iterable[Place]) -> dict[int, float]:
    """Return the mean column at each level that has a hex, from the top."""
    by_level = defaultdict(list)
    for place in places:
        by_level[_level(place)].append(place.column)
    return {level: fmean(by_level[level]) for level in sorted(by_level)}


def _side_lane(line: list[Step], side: Side) -> list[tuple[Place, Place]]:
    """Return a side lane's hexes and one past the join, each with the middle hex beside it."""
    lane = {}
    for (_, came), (place, arrow) in pairwise([line[0], *line]):
        # Sweep round that side, from behind to ahead.
        look = Direction((came + 3) % 6)
        while (look := look.turned("right" if side == "left" else "left")) != arrow:
            lane[place.toward(look)] = place
    return list(lane.items())


def _corners(line: list[Step]) -> Iterator[list[int]]:
    """Yield, for each corner, the positions along the line at which it bends."""
    bends: list[int] = []
    for n in (n for n in range(1, len(line)) if line[n][1] != line[n - 1][1]):
        if bends and (
            n - bends[-1] > _SAME_CORNER or _bend_side(line, n) != _bend_side(line, bends[-1])
        ):
            yield bends
            bends = []
        bends.append(n)
    if bends:
        yield bends


def _bend_side(line: list[Step], n: int) -> Side:
    return "right" if line[n - 1][1].bend_to(line[n][1]) > 0 else "left"


def _turning(line: list[Step], n: int, side: Side) -> Place:
    """Return the hex on which that side's lane makes this bend."""
    inside = _bend_side(line, n)
    inward = line[n][1].turned(inside)
    return line[n][0].toward(inward, 1 if side == inside else -1)
