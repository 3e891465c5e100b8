"""The check: what a roll needs, and the state that it leaves the sled in."""

from enum import IntEnum
from itertools import pairwise
from typing import NamedTuple

from msgspec.structs import replace

from downhill.games.toboggan.course.boxes import Course
from downhill.games.toboggan.rules.modifiers import AFTER_A_TREE, Part, itemised
from downhill.games.toboggan.rules.routes import Route
from downhill.games.toboggan.rules.settings import Settings
from downhill.games.toboggan.rules.state import Chase, Sled


class Grade(IntEnum):
    PASS = 0
    MISS = 1
    BAD = 2
    AWFUL = 3


class Check(NamedTuple):
    parts: list[Part]
    modifier: int
    need: int
    """The least roll that passes. It may be off the die at either end."""


class Ride(NamedTuple):
    """All about a route that bears on how the sled arrives."""

    end: int
    speed: int
    trees: int = 0
    first_tree: int | None = None
    boulder: bool = False


class Arrival(NamedTuple):
    box: int
    speed: int
    damage: int
    carried: int
    hit: str = ""


def is_checked(sled: Sled, route: Route) -> bool:
    return bool(sled.speed or route.set_off)


def check_of(chase: Chase, sled: Sled, route: Route) -> Check:
    parts = itemised(chase.course, route, sled.speed, sled.carried, sled.favour)
    modifier = sum(part.modifier for part in parts)
    return Check(parts, modifier, chase.settings.dc - sled.bonus - modifier)


def grade(settings: Settings, need: int, roll: int) -> Grade:
    return Grade(sum(roll < least for least in _least_rolls(settings, need)))


def chances(settings: Settings, need: int) -> list[float]:
    """Return the chance of each grade.

    >>> chances(Settings(), need=12)
    [0.45, 0.2, 0.25, 0.1]
    """
    least = _least_rolls(settings, need)
    faces = [min(max(settings.die + 1 - roll, 0), settings.die) for roll in least]
    return [(more - fewer) / settings.die for fewer, more in pairwise([0, *faces, settings.die])]


def _least_rolls(settings: Settings, need: int) -> tuple[int, int, int]:
    """Return the least roll of a pass, a miss and a bad miss."""
    return need, need - settings.bad_miss + 1, need - settings.awful_miss + 1


def ride_of(course: Course, route: Route) -> Ride:
    trees = [move.to for move in route.moves if course.kind(move.to) == "tree"]
    boulder = bool(route.moves) and course.kind(route.end) == "boulder"
    return Ride(route.end, route.speed, len(trees), next(iter(trees), None), boulder)


def arrival(settings: Settings, ride: Ride, result: Grade) -> Arrival:
    if result and ride.first_tree is not None:
        return Arrival(ride.first_tree, 0, settings.boulder_damage, settings.tree_shaken, "tree")
    damage = (0, settings.miss_damage, settings.bad_damage, settings.awful_damage)[result]
    carried = AFTER_A_TREE * ride.trees + settings.shaken * (result >= Grade.BAD)
    if ride.boulder:
        return Arrival(ride.end, 0, damage + settings.boulder_damage, carried, "boulder")
    return Arrival(ride.end, ride.speed, damage, carried)


def after_arrival(sled: Sled, came: Arrival) -> Sled:
    structure = max(sled.structure - came.damage, 0)
    return replace(
        sled, box=came.box, speed=came.speed, structure=structure, carried=came.carried, favour=0
    )
