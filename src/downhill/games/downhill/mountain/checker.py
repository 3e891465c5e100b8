"""The track checker: everything that would stop a blueprint from being raced, and where."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise
from typing import Literal

from msgspec import Struct

from downhill.engine.errors import TrackError
from downhill.formats.text import check_heading
from downhill.games.downhill.mountain import validation
from downhill.games.downhill.mountain.blueprint import Blueprint, Sector
from downhill.games.downhill.mountain.hexes import Corner, Hex
from downhill.games.downhill.mountain.hexgrid import Direction
from downhill.games.downhill.mountain.layout import JOIN, Mountain, green_entries
from downhill.games.downhill.mountain.sectormap import hex_name, read_map

Kind = Literal[
    "malformed",
    "bad-join",
    "dead-end",
    "unreachable",
    "cycle",
    "corner-skipped",
    "corner-reentered",
    "corner-straight",
    "corner-no-green",
    "landing-off-trail",
    "no-way-round",
    "spot-on-chasm",
]

AIRS = (1, 2, 3)
MAX_CYCLES = 20
_NAMES_SHOWN = 8


class Problem(Struct, frozen=True):
    """One fault. `hexes` are names on the laid track, such as `2H3`."""

    kind: Kind
    message: str
    hexes: tuple[str, ...] = ()
    sector: int | None = None


def problems(blueprint: Blueprint) -> list[Problem]:
    """Return every fault. A malformed blueprint can't be laid, so it is checked no further."""
    try:
        blueprint = validation.tidy_blueprint(blueprint)
    except TrackError:
        return list(_malformed(blueprint))
    survey = _Survey(blueprint)
    return [
        *(p for number, sector in enumerate(blueprint.sectors) for p in _joins(number, sector)),
        *survey.dead_ends(),
        *survey.unreachable(),
        *survey.cycles(),
        *(problem for corner in survey.corners for problem in survey.corner_faults(corner)),
        *survey.landings(),
        *survey.chasm_faults(),
    ]


def _malformed(blueprint: Blueprint) -> Iterator[Problem]:
    try:
        check_heading(blueprint.name, blueprint.about)
        validation.check_sector_count(len(blueprint.sectors))
    except TrackError as error:
        yield Problem("malformed", str(error))
        return
    for number, sector in enumerate(blueprint.sectors):
        try:
            validation.tidy_sector(sector)
        except TrackError as error:
            yield Problem("malformed", f"{validation.sector_label(number, sector)}: {error}")


def _joins(number: int, sector: Sector) -> Iterator[Problem]:
    cells = read_map(sector.map)
    for end, row in (("first", 0), ("last", max(place.row for place in cells))):
        edge = {place: cell for place, cell in cells.items() if place.row == row}
        if tuple(place.column for place in edge) != JOIN:
            rule = "must have trail in columns G, H and I, and nowhere else"
        elif any(cell.arrow != Direction.S for cell in edge.values()):
            rule = "must point south"
        elif len({cell.elevation for cell in edge.values()}) > 1:
            rule = "must be all at one elevation"
        else:
            continue
        names = tuple(f"{number + 1}{hex_name(place)}" for place in edge)
        where = f"The {end} row ({_list(names) or 'empty'})"
        message = f"{validation.sector_label(number, sector)}: {where} {rule}."
        yield Problem("bad-join", message, names, number)


def _list(names: tuple[str, ...]) -> str:
    more = len(names) - _NAMES_SHOWN
    return " ".join(names[:_NAMES_SHOWN]) + (f" and {more} more" if more > 0 else "")


class _Survey(Mountain):
    """A laid blueprint seen as a graph. Unlike a `Track`, it may be broken in any way."""

    def __init__(self, blueprint: Blueprint) -> None:
        super().__init__(blueprint)
        self.sectors = blueprint.sectors
        self.ramps = [hex for hex in self.hexes if "ramp" in hex.spot]
        self.moves = [list(hex.steps.values()) for hex in self.hexes]
        """From each hex, where a step or a flight leads."""
        for ramp in self.ramps:
            landings = (self._landing(ramp, air) for air in AIRS)
            self.moves[ramp.index] += [hex.index for hex in landings if hex is not None]

    def dead_ends(self) -> Iterator[Problem]:
        for hex in self.hexes:
            if not (hex.finish or hex.start or "ahead" in hex.steps):
                message = f"{hex.name} is a dead end: its arrow points off the trail."
                yield self._problem("dead-end", message, [hex.index])

    def unreachable(self) -> Iterator[Problem]:
        reached = _reach(self.stalls, self.moves.__getitem__)
        for number in range(len(self.sectors)):
            trail = self.trail(number)
            if lost := [hex.index for hex in trail if hex.index not in reached]:
                yield self._problem("unreachable", f"No rider can reach {self._names(lost)}.", lost)
                # Judge the next sector on its own, or one break would condemn all below it.
                entry = [h.index for h in self.trail(number + 1)[: len(JOIN)]]
                reached |= _reach(entry, self.moves.__getitem__)

    def cycles(self) -> Iterator[Problem]:
        graph = dict(enumerate(self.moves))
        for _ in range(MAX_CYCLES):
            try:
                TopologicalSorter(graph).prepare()
            except CycleError as error:
                cycle = error.args[1][:0:-1]
            else:
                return
            yield self._problem("cycle", f"A rider can circle {self._names(cycle)}.", cycle)
            for index in cycle:
                del graph[index]

    def corner_faults(self, corner: Corner) -> Iterator[Problem]:
        zone = set(corner.hexes)
        label = f"The corner at {self.hexes[corner.hexes[0]].name}"
        if not green_entries(corner.hexes, self.hexes):
            message = f"{label} has no Green hex that an arrow leads into from outside."
            yield self._problem("corner-no-green", message, corner.hexes)
        elif corner.bend == 0:
            message = f"{label} doesn't bend: its Green line leaves in the direction it came."
            yield self._problem("corner-straight", message, corner.hexes)
        for how, where in self._skips(zone):
            yield self._problem("corner-skipped", f"{label} can be skipped {how}.", where)
        exits = {to for index in zone for to in self.moves[index]} - zone
        below = self._avoiding(zone, exits)
        if back := sorted(index for index in below if not zone.isdisjoint(self.moves[index])):
            message = (
                f"{label} can be left and entered again from {self._names(back)}. "
                "Add the hexes in between to the corner."
            )
            yield self._problem("corner-reentered", message, back)

    def landings(self) -> Iterator[Problem]:
        for ramp in self.ramps:
            if missed := [str(air) for air in AIRS if self._landing(ramp, air) is None]:
                message = (
                    f"A flight from {ramp.name} with air {' or '.join(missed)} lands off the "
                    f"trail. A ramp needs trail 2 to {AIRS[-1] + 1} hexes along its arrow."
                )
                yield self._problem("landing-off-trail", message, [ramp.index])

    def chasm_faults(self) -> Iterator[Problem]:
        for hex in self.hexes:
            if hex.chasm and hex.spot:
                message = f"{hex.name} is both a chasm and a spot. Nothing can lie in a chasm."
                yield self._problem("spot-on-chasm", message, [hex.index])
        for number in range(len(self.sectors)):
            chasms = [hex.index for hex in self.trail(number) if hex.chasm]
            if chasms and self._passable(number, set()) and not self._passable(number, set(chasms)):
                message = f"There is no way round the chasm at {self._names(chasms)}."
                yield self._problem("no-way-round", message, chasms)

    def _ridden(self, number: int, avoid: set[int]) -> dict[int, int | None]:
        """Return each hex that steps reach in a sector from its first row, with the one before."""
        entry = [hex.index for hex in self.trail(number)[: len(JOIN)] if hex.index not in avoid]
        return _reach(entry, lambda at: [] if self._below(at, number) else self._steps(avoid, at))

    def _below(self, index: int, number: int) -> bool:
        return self.hexes[index].finish or self.hexes[index].sector > number

    def _passable(self, number: int, avoid: set[int]) -> bool:
        return any(self._below(index, number) for index in self._ridden(number, avoid))

    def _avoiding(self, zone: set[int], starts: Iterable[int]) -> dict[int, int | None]:
        return _reach(starts, lambda index: (to for to in self.moves[index] if to not in zone))

    def _steps(self, avoid: set[int], index: int) -> list[int]:
        return [to for to in self.hexes[index].steps.values() if to not in avoid]

    def _skips(self, zone: set[int]) -> list[tuple[str, list[int]]]:
        """Return how a corner can be passed without a step into it, and by which hexes."""
        skips = []
        if gap := self._way_past(zone):
            skips.append((f"by way of {self._names(gap)}. It must cover the whole width", gap))
        for ramp in self.ramps:
            if ramp.index not in zone and (over := self._flown(ramp, zone)):
                how = f"by a flight from {ramp.name}, which reaches {self._names(over)}"
                skips.append((how, [ramp.index, *over]))
        # A flight may also cut from one leg of the trail to another, clear of the zone.
        if not skips and (leaps := self._leaps_past(zone)):
            skips.append((f"by a flight from {self._names(leaps)}", leaps))
        return skips

    def _leaps_past(self, zone: set[int]) -> list[int]:
        """Return the ramps taken on a way down the mountain that never enters a corner."""
        came_from = self._avoiding(zone, self.stalls)
        way = _way_to(lambda index: self.hexes[index].finish, came_from)
        flights = [(a, b) for a, b in pairwise(way) if b not in self.hexes[a].steps.values()]
        # Flights that only save time would be on that way too, so keep those that were needed.
        ride = partial(self._steps, zone)
        return [ramp for ramp, landing in flights if landing not in _reach([ramp], ride)]

    def _way_past(self, zone: set[int]) -> list[int]:
        """Return the hexes nearest to a corner on a way through its sector that never enters it."""
        number = self.hexes[min(zone)].sector
        came_from = self._ridden(number, zone)
        way = _way_to(lambda index: self._below(index, number), came_from)[:-1]
        around = {self.hexes[index].place.toward(d) for index in zone for d in Direction}
        return [index for index in way if self.hexes[index].place in around] or way

    def _landing(self, ramp: Hex, air: int) -> Hex | None:
        hex = self._at.get(ramp.place.toward(ramp.arrow, air + 1))
        return None if hex is None or hex.start else hex

    def _flown(self, ramp: Hex, zone: set[int]) -> list[int]:
        """Return the hexes of a corner that the longest flight passes over or lands on."""
        line = (self._at.get(ramp.place.toward(ramp.arrow, n)) for n in range(1, AIRS[-1] + 2))
        return [hex.index for hex in line if hex is not None and hex.index in zone]

    def _names(self, indexes: Iterable[int]) -> str:
        return _list(tuple(self.hexes[index].name for index in indexes))

    def _problem(self, kind: Kind, message: str, indexes: Iterable[int]) -> Problem:
        hexes = [self.hexes[index] for index in indexes]
        number = hexes[0].sector
        label = validation.sector_label(number, self.sectors[number])
        return Problem(kind, f"{label}: {message}", tuple(hex.name for hex in hexes), number)


def _reach(starts: Iterable[int], onward: Callable[[int], Iterable[int]]) -> dict[int, int | None]:
    """Return every hex that can be reached, nearest first, with the hex before it."""
    came_from: dict[int, int | None] = dict.fromkeys(starts)
    queue = list(came_from)
    for index in queue:
        for to in onward(index):
            if to not in came_from:
                came_from[to] = index
                queue.append(to)
    return came_from


def _way_to(is_goal: Callable[[int], bool], came_from: dict[int, int | None]) -> list[int]:
    """Return the hexes on the way to the nearest goal, or none if no goal was reached."""
    here = next(filter(is_goal, came_from), None)
    way = []
    while here is not None:
        way.append(here)
        here = came_from[here]
    return way[::-1]
