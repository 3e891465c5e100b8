"""Every way on from a box that differs in what it does, found once and remembered."""

from downhill.engine.errors import SetupError
from downhill.games.toboggan.course.boxes import Course
from downhill.games.toboggan.rules.modifiers import for_move
from downhill.games.toboggan.rules.routes import SIDES, Move, left_after, moves_from

Effect = tuple[int, int, int, int, int | None]
"""A way's last box, jumps, penalty, trees and first tree."""
_MOST_WAYS = 4_000_000


class Ways:
    def __init__(self, course: Course, ceiling: int) -> None:
        """Penalties above `ceiling` are all alike."""
        self._course = course
        self._ceiling = ceiling
        self._known: dict[tuple[int, int, str], dict[Effect, tuple[str, ...]]] = {}
        self._moves: dict[tuple[int, str], list[tuple[Move, int, bool]]] = {}
        self._count = 0

    def on_from(self, box: int, left: int, side: str = "") -> dict[Effect, tuple[str, ...]]:
        """Return one way for each effect that moving so many more boxes can have."""
        if not left:
            return {(box, 0, 0, 0, None): ()}
        if (ways := self._known.get((box, left, side))) is not None:
            return ways
        ways, ceiling = {}, self._ceiling
        for move, cost, is_tree in self._moves_from(box, side):
            way, to, jump = move.way, move.to, move.over is not None
            new_side = way if way in SIDES else side
            rest = self.on_from(to, left_after(self._course, move, left), new_side)
            for (end, jumps, penalty, trees, first), later in rest.items():
                penalty += cost
                penalty = penalty if penalty < ceiling else ceiling
                effect = end, jumps + jump, penalty, trees + is_tree, to if is_tree else first
                if effect not in ways:
                    ways[effect] = (way, *later)
        self._count += len(ways)
        if self._count > _MOST_WAYS:
            raise SetupError("This course has too many different routes to solve.")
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
