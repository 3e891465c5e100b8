"""The modifiers to a turn's check. Amounts here are penalties: they are taken off the roll."""

from collections import Counter
from typing import NamedTuple

from downhill.games.toboggan.course.boxes import Course
from downhill.games.toboggan.rules.routes import SIDES, Move, Route

FOR_EACH = {"sideways": 2, "rough": 2, "severe": 4, "landing": 6, "tree": 6}
AFTER_A_TREE = 3
_MOST_DOUBLINGS = 40


class Part(NamedTuple):
    cause: str
    times: int
    modifier: int


def for_speed(speed: int) -> int:
    """
    >>> [for_speed(speed) for speed in range(8)]
    [0, 0, 1, 2, 4, 8, 16, 32]
    """
    return 1 << min(speed - 2, _MOST_DOUBLINGS) if speed > 1 else 0


def for_braking(old: int, new: int) -> int:
    return (old - new) ** 2 if old - new > 1 else 0


def _causes(course: Course, move: Move) -> list[str]:
    found = ["sideways"] * (move.way in SIDES) + ["landing"] * (move.over is not None)
    kind = course.kind(move.to)
    return [*found, kind] if kind in FOR_EACH else found


def for_move(course: Course, move: Move) -> int:
    return sum(FOR_EACH[cause] for cause in _causes(course, move))


def itemised(course: Course, route: Route, old_speed: int, carried: int, favour: int) -> list[Part]:
    """Return every modifier that isn't 0."""
    counts = Counter(cause for move in route.moves for cause in _causes(course, move))
    parts = [
        Part("carried", 1, -carried),
        Part("braking", old_speed - route.set_off, -for_braking(old_speed, route.set_off)),
        Part("speed", route.speed, -for_speed(route.speed)),
        *(Part(cause, counts[cause], -each * counts[cause]) for cause, each in FOR_EACH.items()),
        Part("ruling", 1, favour),
    ]
    return [part for part in parts if part.modifier]
