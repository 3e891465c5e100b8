"""Toboggan as numbers, for learning agents."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations

from downhill.games.toboggan import drawing
from downhill.games.toboggan.course.boxes import KINDS, MOST_LANES, START, Course
from downhill.games.toboggan.game import Result
from downhill.games.toboggan.rules import pursuit
from downhill.games.toboggan.rules.actions import Abandon, Assign, Enter, Roll, Speed, Steer
from downhill.games.toboggan.rules.check import check_of
from downhill.games.toboggan.rules.passengers import DUTIES
from downhill.games.toboggan.rules.routes import Route
from downhill.games.toboggan.rules.settings import MOST_PASSENGERS
from downhill.games.toboggan.rules.state import Chase
from downhill.plugin.encoder import Encoding, Vector, misfit, one_hot, vector

ROWS_SEEN = 16
_FASTEST = 63


class TobogganEncoder:
    def encoding(self, view: Chase, version: int) -> Encoding:
        actions = [
            *map(Speed, range(_FASTEST + 1)),
            *map(Enter, range(1, MOST_LANES + 1)),
            *(Steer("A"), Steer("L"), Steer("R"), Roll(), Abandon()),
        ]
        if version > 0:
            postings = (it for n in range(len(DUTIES)) for it in combinations(DUTIES, n + 1))
            return Encoding([*actions, *map(Assign, postings)], _observe_v1)
        if any(sled.passengers for sled in view.sleds):
            raise misfit("passengers' duties")
        return Encoding(actions, _observe_v0)

    def progress(self, view: Chase) -> float:
        return min(view.course.front(view.me.box) / view.course.rows, 1)

    def reward(self, view: Chase, standings: Sequence[Result]) -> float:
        """Return 1 for making it, and otherwise more the further down the sled got."""
        result = next(row for row in standings if row.seat == view.seat)
        return 1.0 if result.won else result.row / view.course.rows - 1

    def text(self, view: Chase) -> str:
        lines = [f"{view.layout.title}, turn {view.turn}"]
        for sled in view.sleds:
            numbers = f"speed {sled.speed}, structure {sled.structure}"
            lines.append(f"{sled.seat} {view.course.place(sled.box)}: {numbers}, {sled.status}")
        return "\n".join(lines)

    def svg(self, view: Chase) -> str:
        return drawing.draw_course(view.layout, [sled.box for sled in view.sleds])


def _observe_v0(view: Chase) -> Vector:
    route = _route(view)
    has_begun = view.up == view.seat and view.route is not None
    slope = _slope(view.course, view.course.front(route.end) + 1)
    return vector([has_begun, *_sled(view, route)], slope)


def _observe_v1(view: Chase) -> Vector:
    """Return the sled's edge, its passengers and any pursuer, and then version 0's numbers."""
    sled, route = view.me, _route(view)
    numbers = [
        *one_hot(sled.edge, ("advantage", "disadvantage")),
        *(sled.carried / 10, sled.passengers / MOST_PASSENGERS),
        *(duty in route.duties for duty in DUTIES),
        *_pursuer(view, route),
    ]
    return vector(numbers, _observe_v0(view))


def _route(view: Chase) -> Route:
    """Return the seat's route so far, which is empty until it has chosen a speed."""
    route = view.route if view.up == view.seat else None
    return route or Route(view.me.box, view.me.speed, 0)


def _pursuer(view: Chase, route: Route) -> list[float]:
    if (pursuer := view.layout.pursuer) is None:
        return [0.0] * 6
    return [
        *one_hot(pursuer.attack, ("harries", "catches")),
        (view.course.front(route.end) - view.pursuer_row) / ROWS_SEEN,
        sum(rows * chance for rows, chance in pursuer.paces.items()) / 10,
        pursuit.chance_of_reaching(view, route.end, "hold" in route.duties),
        pursuit.is_harried(view, view.me),
    ]


def _sled(view: Chase, route: Route) -> Iterator[float]:
    sled, course, avalanche = view.me, view.course, view.layout.avalanche
    row = course.front(route.end)
    yield from (sled.speed / 10, route.speed / 10, route.left / 10, sled.structure / 10)
    yield from (route.side == "L", route.side == "R", course.kind(route.end) == "ramp")
    yield (view.settings.dc - sled.bonus) / 20
    yield check_of(view, sled, route).need / 40
    yield any(course.kind(move.to) == "tree" for move in route.moves)
    yield (course.rows - row) / 60
    yield 1 if avalanche is None else (row - avalanche.front(view.turn)) / ROWS_SEEN
    yield 0 if avalanche is None else avalanche.pace / 10
    lane = course.boxes[route.end].lane if route.end > START else 0
    yield from (lane == each for each in range(1, MOST_LANES + 1))


@lru_cache(maxsize=1024)
def _slope(course: Course, first: int) -> Vector:
    """Return, for each lane of the rows ahead, its kind and whether a box ends there, or zeros."""
    numbers: list[float] = []
    for row in range(first, first + ROWS_SEEN):
        for lane in range(1, MOST_LANES + 1):
            there = course.at(lane, row)
            numbers += one_hot(there and there.kind, KINDS.values())
            numbers.append(there is not None and there.front == row)
    return vector(numbers)
