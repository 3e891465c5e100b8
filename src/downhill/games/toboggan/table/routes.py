"""The routes worth offering: to each box, the one with the least penalty."""

from functools import lru_cache

from downhill.games.toboggan.course.boxes import Course
from downhill.games.toboggan.rules.routes import Route
from downhill.games.toboggan.solver.ways import Ways

_CEILING = 60
_HOPELESS_SPEED = 11
"""Its penalty is more than any die, driver and ruling can make up."""


@lru_cache(maxsize=2)
def _hopeless_ways(course: Course) -> Ways:
    """Return ways that every speed of a turn shares, since a fast sled has so many."""
    return Ways(course, _CEILING, cheapest=True, hopeless=True)


@lru_cache(maxsize=1024)
def sensible_routes(course: Course, begun: Route) -> list[Route]:
    """Return the route of least penalty for each end, count of jumps and set of trees."""
    is_hopeless = begun.speed >= _HOPELESS_SPEED
    known = _hopeless_ways(course) if is_hopeless else Ways(course, _CEILING, cheapest=True)
    ways = known.on_from(begun)
    return [begun.along(course, ways[it]) for it in sorted(ways, key=lambda effect: effect[2])]
