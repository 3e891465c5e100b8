"""Every way on from a box that differs in what it does, found once and remembered."""

from itertools import islice

from downhill.games.toboggan.course.boxes import Course
from downhill.games.toboggan.rules.modifiers import for_move
from downhill.games.toboggan.rules.routes import SIDES, Move, Route, left_after, moves_from

Effect = tuple[int, int, int, int, int | None]
"""A way's last box, jumps, penalty, trees and first tree."""
_MOST_KEPT = 20_000
"""Past so many ways, those that were found for earlier routes are forgotten."""


class Ways:
    def __init__(
        self, course: Course, ceiling: int, *, cheapest: bool = False, hopeless: bool = False
    ) -> None:
        """Penalties above `ceiling` are all alike.

        `cheapest` keeps only the least penalty of ways that are otherwise alike. `hopeless` says
        that the check can only fail, so that nothing past a tree matters.
        """
        self._course = course
        self._ceiling = ceiling
        self._cheapest, self._hopeless = cheapest, hopeless
        self._known: dict[tuple[int, int, str], dict[Effect, tuple[str, ...]]] = {}
        self._moves: dict[tuple[int, str], list[tuple[Move, int, bool]]] = {}
        self._count = 0
        self._start: int | None = None

    def on_from(self, route: Route) -> dict[Effect, tuple[str, ...]]:
        """Return one way for each effect that the rest of the route can have."""
        if self._count > _MOST_KEPT and route.start != self._start:
            self._known, self._count = {}, 0
        self._start = route.start
        return self._on_from(route.end, route.left, route.side)

    def _on_from(self, box: int, left: int, side: str) -> dict[Effect, tuple[str, ...]]:
        if not left:
            return {(box, 0, 0, 0, None): ()}
        if (ways := self._known.get((box, left, side))) is not None:
            return ways
        ways, ceiling = {}, self._ceiling
        for move, cost, is_tree in self._moves_from(box, side):
            way, to, jump = move.way, move.to, move.over is not None
            new_side = way if way in SIDES else side
            rest = self._on_from(to, left_after(self._course, move, left), new_side)
            # A failed check ends at the first tree, so any one way on from there will do.
            most = 1 if is_tree and self._hopeless else None
            for (end, jumps, penalty, trees, first), later in islice(rest.items(), most):
                penalty += cost
                penalty = penalty if penalty < ceiling else ceiling
                effect = end, jumps + jump, penalty, trees + is_tree, to if is_tree else first
                if effect not in ways:
                    ways[effect] = (way, *later)
        if self._cheapest:
            ways = _cheapest(ways)
        self._count += len(ways)
        self._known[box, left, side] = ways
        return ways

    def _moves_from(self, box: int, side: str) -> list[tuple[Move, int, bool]]:
        if (box, side) not in self._moves:
            course = self._course
            self._moves[box, side] = [
                (move, for_move(course, move), course.kind(move.to) == "tree")
                for move in moves_from(course, box, side)
            ]
        return self._moves[box, side]


def _cheapest(ways: dict[Effect, tuple[str, ...]]) -> dict[Effect, tuple[str, ...]]:
    """Return the way of least penalty for each end, count of jumps and set of trees."""
    least: dict[tuple[int | None, ...], Effect] = {}
    for effect in sorted(ways, key=lambda effect: effect[2]):
        end, jumps, _, trees, first_tree = effect
        least.setdefault((end, jumps, trees, first_tree), effect)
    kept = set(least.values())
    return {effect: way for effect, way in ways.items() if effect in kept}
