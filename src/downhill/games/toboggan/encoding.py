"""Toboggan as numbers, for learning agents."""

from collections.abc import Iterator, Sequence

from downhill.games.toboggan import drawing
from downhill.games.toboggan.course.boxes import KINDS, MOST_LANES, START
from downhill.games.toboggan.game import Result
from downhill.games.toboggan.rules.actions import Abandon, Action, Enter, Roll, Speed, Steer
from downhill.games.toboggan.rules.check import check_of
from downhill.games.toboggan.rules.routes import Route
from downhill.games.toboggan.rules.state import Chase

ROWS_SEEN = 16
_FASTEST = 63


class TobogganEncoder:
    def actions(self) -> list[Action]:
        return [
            *map(Speed, range(_FASTEST + 1)),
            *map(Enter, range(1, MOST_LANES + 1)),
            *(Steer("A"), Steer("L"), Steer("R"), Roll(), Abandon()),
        ]

    def observe(self, view: Chase) -> list[float]:
        sled = view.me
        route = view.route if view.up == view.seat else None
        so_far = route or Route(sled.box, sled.speed, 0)
        numbers = [route is not None, *_sled(view, so_far), *_slope(view, so_far.end)]
        return [min(max(number, -1.0), 1.0) for number in numbers]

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


def _slope(view: Chase, box: int) -> Iterator[float]:
    """Yield, for each lane of the rows ahead, its kind and whether a box ends there, or zeros."""
    first = view.course.front(box) + 1
    for row in range(first, first + ROWS_SEEN):
        for lane in range(1, MOST_LANES + 1):
            there = view.course.at(lane, row)
            yield from (there is not None and there.kind == kind for kind in KINDS.values())
            yield there is not None and there.front == row
