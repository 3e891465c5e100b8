"""The routes worth offering: to each box, the one with the least penalty."""

from functools import lru_cache

from downhill.games.toboggan.course.boxes import Course
from downhill.games.toboggan.rules.routes import Route
from downhill.games.toboggan.solver.ways import Effect, Ways

_CEILING = 60


@lru_cache(maxsize=1024)
def sensible_routes(course: Course, begun: Route) -> list[Route]:
    """Return the route of least penalty for each end, count of jumps and set of trees."""
    ways = Ways(course, _CEILING).on_from(begun.end, begun.left, begun.side)
    least: dict[tuple[int | None, ...], Effect] = {}
    for effect in sorted(ways, key=lambda effect: effect[2]):
        end, jumps, _, trees, first_tree = effect
        least.setdefault((end, jumps, trees, first_tree), effect)
    return [begun.along(course, ways[effect]) for effect in least.values()]
