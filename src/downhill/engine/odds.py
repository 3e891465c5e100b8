"""Exact odds, by running rule code once for every way that luck can fall."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from itertools import combinations_with_replacement
from math import factorial, prod
from typing import TypeVar, cast

from downhill.engine.chance import Chance, Luck, Roll, T

R = TypeVar("R")
_Branches = Sequence[tuple[Luck, float]]


def outcomes(run: Callable[[Chance], R]) -> Iterator[tuple[float, R]]:
    """Yield each result that `run` can give, with its probability. `run` must be pure.

    >>> round(sum(p for p, total in outcomes(lambda c: sum(c.roll(2))) if total == 7), 4)
    0.1667
    """
    paths: list[tuple[list[Luck], float]] = [([], 1.0)]
    while paths:
        walker = _Walker(*paths.pop(), paths)
        result = run(walker)
        yield walker.probability, result


class _Walker:
    """Repeats a known path; past its end, takes the first branch and leaves the rest for later."""

    def __init__(
        self, path: list[Luck], probability: float, later: list[tuple[list[Luck], float]]
    ) -> None:
        self._path = path
        self._depth = 0
        self._later = later
        self.probability = probability

    def roll(self, dice: int, sides: int = 6, need: int | None = None) -> Roll:
        branches = _rolls(dice, sides) if need is None else _pass_or_fail(dice, sides, need)
        return cast("Roll", self._follow(branches))

    def draw(self, pile: Mapping[T, int]) -> T:
        size = sum(pile.values())
        return cast("T", self._follow([(thing, n / size) for thing, n in pile.items() if n]))

    def _follow(self, branches: _Branches) -> Luck:
        if self._depth == len(self._path):
            (first, share), *rest = branches
            self._later += [([*self._path, luck], self.probability * p) for luck, p in rest]
            self._path.append(first)
            self.probability *= share
        self._depth += 1
        return self._path[self._depth - 1]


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
