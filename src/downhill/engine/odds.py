"""Exact odds, by running rule code once for every way that luck can fall."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from itertools import combinations_with_replacement
from math import factorial, prod
from typing import Any, TypeVar

from downhill.engine.chance import Chance, Luck, Roll, T

R = TypeVar("R")
_Branches = Sequence[tuple[Luck, float]]


def outcomes(run: Callable[[Chance], R]) -> Iterator[tuple[float, R]]:
    """Yield each result that `run` can give, with its probability. `run` must be pure.

    >>> round(sum(p for p, total in outcomes(lambda c: sum(c.roll(2))) if total == 7), 4)
    0.1667
    """
    walker = _Walker()
    while True:
        result = run(walker)
        yield walker.probability, result
        if not walker.later:
            return
        walker.path, walker.probability = walker.later.pop()
        walker.depth = 0


class _Walker:
    """Repeats a known path; past its end, takes the first branch and leaves the rest for later."""

    __slots__ = ("depth", "later", "path", "probability")

    def __init__(self) -> None:
        self.path: tuple[Any, ...] = ()
        self.probability = 1.0
        self.depth = 0
        self.later: list[tuple[tuple[Luck, ...], float]] = []

    def roll(self, dice: int, sides: int = 6, need: int | None = None) -> Roll:
        if self.depth == len(self.path):
            self._fork(_rolls(dice, sides) if need is None else _pass_or_fail(dice, sides, need))
        faces: Roll = self.path[self.depth]
        self.depth += 1
        return faces

    def draw(self, pile: Mapping[T, int]) -> T:
        if self.depth == len(self.path):
            size = sum(pile.values())
            self._fork([(thing, n / size) for thing, n in pile.items() if n])
        thing: T = self.path[self.depth]
        self.depth += 1
        return thing

    def _fork(self, branches: _Branches) -> None:
        for luck, share in branches[1:]:
            self.later.append(((*self.path, luck), self.probability * share))
        first, share = branches[0]
        self.path += (first,)
        self.probability *= share


@cache
def _rolls(dice: int, sides: int) -> _Branches:
    def orders(faces: Roll) -> int:
        return factorial(dice) // prod(map(factorial, Counter(faces).values()))

    rolls = combinations_with_replacement(range(sides, 0, -1), dice)
    return [(faces, orders(faces) / sides**dice) for faces in rolls]


@cache
def _pass_or_fail(dice: int, sides: int, need: int) -> list[tuple[Roll, float]]:
    """Return two branches: the highest roll for every pass, and the lowest for every failure."""
    fail = (min(max(need - 1, 0), sides) / sides) ** dice
    branches = [((sides,) * dice, 1 - fail), ((1,) * dice, fail)]
    return [(faces, p) for faces, p in branches if p > 0]


@cache
def pass_chance(dice: int, need: int, sides: int = 6) -> float:
    """Return the chance that the best of some dice reaches `need`.

    >>> pass_chance(2, need=4)
    0.75
    """
    return sum((p for faces, p in _pass_or_fail(dice, sides, need) if faces[0] >= need), 0.0)
