"""A rider's expected turns to the finish, by row and energy: alone, and in the peloton.

It leaves out other riders, weather and blackened squares, and never risks a crack.
"""

from functools import lru_cache
from itertools import groupby

import numpy as np
from numpy.typing import NDArray

from downhill.games.road.course.tiles import Course
from downhill.games.road.rules import die
from downhill.games.road.rules.moves import attacks_safely, cracks, free_parts, price
from downhill.games.road.rules.peloton import downhill_bonus, fare
from downhill.games.road.rules.ruleset import Kind, Quality, Ruleset
from downhill.games.road.rules.state import full_energy

Turns = NDArray[np.float64]
"""For each amount of energy."""
PAST_THE_LINE = 0.09
"""What each square past the line is worth, in turns. All of them must come to less than one."""
_BEHIND_AT_THE_BREAK_UP = {True: 1, False: 2}
_NUMBERS = {
    n: die.chance_of(list(faces))
    for n, faces in groupby(sorted(die.FACES, key=die.number), die.number)
}


class Pace:
    def __init__(self, course: Course, rules: Ruleset, kind: Kind, quality: Quality) -> None:
        self._course, self._rules, self._kind = course, rules, kind
        self._free = [
            sum(free_parts(course, rules, kind, quality, row)) for row in range(course.length + 1)
        ]
        self._energies = np.arange(full_energy(course, rules) + 2 * rules.feed.most + 1)
        self._alone: dict[int, Turns] = {}
        self._in_peloton: dict[tuple[int, bool], Turns] = {}
        self._sitting: dict[tuple[int, bool, int], Turns] = {}
        for row in range(course.length, -1, -1):
            self._alone[row] = self._turns_riding(row, least=1)
        for row in range(course.break_up - 1, -1, -1):
            staying = np.minimum(*(self._turns_sitting(row, front, 0) for front in (True, False)))
            attacking = self._turns_riding(row, least=rules.peloton.least_attack, attack=True)
            self._in_peloton[row, False] = staying
            self._in_peloton[row, True] = np.minimum(staying, attacking)

    def alone(self, row: int, energy: int) -> float:
        """Return the turns to the finish for a lone rider who is about to move."""
        if row > self._course.length:
            return -PAST_THE_LINE * (row - self._course.length)
        return float(self._alone[max(row, 0)][self._energy_index(energy)])

    def sitting(self, row: int, energy: int, *, front: bool, pursuits: int = 0) -> float:
        """Return the turns to the finish from the peloton, attacking at the best moment."""
        return float(self._turns_sitting(row, front, pursuits)[self._energy_index(energy)])

    def feed_between(self, start: int, end: int) -> int:
        feed = self._rules.feed
        zones = sum(start < zone <= end for zone in self._course.feed_zones)
        return (feed.least + feed.most) // 2 * zones

    def _energy_index(self, energy: int) -> int:
        return min(max(energy, 0), len(self._energies) - 1)

    def _turns_riding(self, row: int, least: int, *, attack: bool = False) -> Turns:
        course, free = self._course, self._free[row]
        is_safe = attack and attacks_safely(course, self._kind, row)
        best = np.full(len(self._energies), np.inf)
        for squares in range(least, free + len(self._rules.paid) + 1):
            end, cost = row + squares, price(self._rules, squares - free)
            if not is_safe and cracks(course, row + free + 1, end):
                break
            turns = np.full_like(best, self.alone(end, 0))
            if end <= course.length:
                gain = max(free - squares, 0) - cost + self.feed_between(row, end)
                turns = self._after_gain(self._alone[end], gain)
            best = np.minimum(best, np.where(self._energies >= cost, 1 + turns, np.inf))
        return best

    def _turns_sitting(self, row: int, front: bool, pursuits: int) -> Turns:
        if (known := self._sitting.get((row, front, pursuits))) is not None:
            return known
        course, total = self._course, np.ones(len(self._energies))
        more = pursuits + downhill_bonus(course, self._rules, row)
        for number, chance in _NUMBERS.items():
            end = min(row + number + more, course.length)
            cost = fare(self._rules, self._free[row], number + more, front=front)
            fed = self.feed_between(row, end)
            turns = self._after_gain(self._alone[end - 1], fed)
            if cost is not None:
                if end >= course.break_up:
                    then = self._alone[end - _BEHIND_AT_THE_BREAK_UP[front]]
                else:
                    then = self._in_peloton[end, front]
                turns = np.where(self._energies >= cost, self._after_gain(then, fed - cost), turns)
            total += chance * turns
        self._sitting[row, front, pursuits] = total
        return total

    def _after_gain(self, turns: Turns, gain: int) -> Turns:
        return turns[np.clip(self._energies + gain, 0, len(self._energies) - 1)]


pace_of = lru_cache(maxsize=64)(Pace)
