"""The second pass, up the course: the best chance of making it from every state that can arise.

Each array has the axes (what is carried over, structure, turns gone). With no avalanche the turn
doesn't matter, and its axis has one entry.
"""

from bisect import bisect_left
from functools import cache, partial
from math import ceil
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from downhill.engine.errors import SetupError
from downhill.games.toboggan.course.boxes import FINISH
from downhill.games.toboggan.rules.check import Ride, check_of, is_checked, ride_of
from downhill.games.toboggan.rules.modifiers import for_braking, for_speed
from downhill.games.toboggan.rules.routes import Route
from downhill.games.toboggan.rules.state import Chase, Sled
from downhill.games.toboggan.rules.turns import speeds
from downhill.games.toboggan.solver.reach import Reach

MOST_STATES = 300_000
"""Boxes × structure × the turns before an avalanche has covered the course."""
HASTE = 1 - 1e-13
"""Each turn scales a chance by this: too little to show, and enough to favour the faster way."""
_LOST, _MADE_IT = 0, 1
Chances = NDArray[np.float64]


class Option(NamedTuple):
    chance: float
    route: Route
    """As it was given."""
    rest: tuple[str, ...]


class Solution:
    def __init__(self, chase: Chase, sled: Sled) -> None:
        """Solve for that sled from where it stands, and so for wherever it can get to."""
        self._fronts = _fronts(chase, sled)
        try:
            reach = self._reach = Reach(chase, sled)
        except RecursionError:
            raise SetupError("This course's jumps build too much speed to solve.") from None
        ceiling = reach.ceiling
        carried = sorted(reach.carried)
        self._carried = {penalty: place for place, penalty in enumerate(carried)}
        fastest = max(speed for _, speed in reach.rides)
        extras = np.minimum(
            [[for_braking(n, 0) + c for c in carried] for n in range(fastest + 1)], ceiling
        )
        self._extras, places = np.unique(extras, return_inverse=True)
        self._after_braking = places.reshape(extras.shape)
        """By the fall in speed and what is carried over, the place of their sum in `_extras`."""
        self._grades = np.array([reach.chances(reach.need + n) for n in range(ceiling + 1)])
        self._structures = np.arange(sled.structure + 1)
        groups = [(box, speed) for box in reach.order for speed in reach.most[box]]
        self._groups = {group: number for number, group in enumerate(groups, _MADE_IT + 1)}
        turns = 1 if self._fronts is None else len(self._fronts)
        self._arriving = np.zeros((len(groups) + 2, len(carried), sled.structure + 1, turns))
        """For each box and speed, the chance of a sled that ends a turn so."""
        self._arriving[_MADE_IT, :, 1:] = HASTE
        self._outcomes = cache(self._outcomes_of)
        for box in reversed(reach.order):
            if reach.most[box]:
                self._solve(box)

    def covers(self, sled: Sled) -> bool:
        reach = self._reach
        known = min(sled.carried, reach.ceiling) in self._carried and sled.favour <= 0
        return known and sled.structure <= reach.most.get(sled.box, {}).get(sled.speed, 0)

    def options(self, chase: Chase, sled: Sled, route: Route) -> list[Option]:
        """Return each different way to complete the route, with its chance."""
        reach, turn = self._reach, 0 if self._fronts is None else chase.turn - 1
        if turn >= self._arriving.shape[-1]:
            turn = -1
        if not is_checked(sled, route):
            waiting = self._arriving[self._groups[sled.box, 0], 0, sled.structure, turn]
            return [Option(float(waiting), route, ())]
        so_far = ride_of(chase.course, route)
        need = check_of(chase, sled, route).need - for_speed(route.speed)
        options = []
        for penalty, rest, ways in reach.ways(route.end, route.left, route.side, route.speed):
            first = rest.first_tree if so_far.first_tree is None else so_far.first_tree
            boulder = so_far.boulder or rest.boulder
            ride = Ride(rest.end, rest.speed, so_far.trees + rest.trees, first, boulder)
            outcomes = zip(reach.chances(need + penalty), self._outcomes(ride), strict=True)
            chance = sum(
                p * self._arriving.item(group, carried, max(sled.structure - damage, 0), turn)
                for p, (group, carried, damage) in outcomes
            )
            options.append(Option(chance, route, ways))
        return options

    def _solve(self, box: int) -> None:
        reached, settings = self._reach.most[box], self._reach.settings
        count = len(speeds(settings, max(reached)))
        riding = np.empty((count, len(self._extras), *self._arriving.shape[2:]))
        for speed in range(1, len(riding)):
            riding[speed] = self._best_ride(box, speed)
        standing = riding[1 : speeds(settings, 0).stop, self._after_braking[0]].max(axis=0)
        # Waiting a turn lets what is carried over lapse.
        waiting = self._turn_before(box, standing[:1])
        self._arriving[self._groups[box, 0]] = self._turn_before(box, np.maximum(standing, waiting))
        riding[0] = self._best_ride(box, 0)
        for speed in filter(None, reached):
            new = np.array(speeds(settings, speed))
            extras = self._after_braking[np.maximum(speed - new, 0)]
            best = riding[new[:, None], extras].max(axis=0)
            self._arriving[self._groups[box, speed]] = self._turn_before(box, best)

    def _best_ride(self, box: int, speed: int) -> Chances:
        """Return the best ride's chance, for each extra penalty, structure and turn."""
        rides, ceiling = self._reach.rides[box, speed], self._reach.ceiling
        penalties = np.array([penalty for penalty, _ in rides])
        groups, carried, damage = np.array([self._outcomes(ride) for _, ride in rides]).T
        structure = np.maximum(self._structures - damage.T[:, :, None], 0)
        then = self._arriving[groups.T[:, :, None], carried.T[:, :, None], structure]
        extras = self._extras[:1] if penalties.min() >= ceiling else self._extras
        grades = self._grades[np.minimum(penalties[:, None] + extras, ceiling)]
        best: Chances = (grades @ then.reshape(len(rides), 4, -1)).max(axis=0)
        return best.reshape(-1, *then.shape[2:])

    def _turn_before(self, box: int, chances: Chances) -> Chances:
        """Return the chances at the end of a turn in this box, given those as the next begins."""
        if self._fronts is None:
            return HASTE * chances
        earlier = np.zeros_like(chances)
        buried = bisect_left(self._fronts, True, key=partial(self._reach.course.is_covered, box))
        earlier[..., :-1] = HASTE * chances[..., 1:]
        earlier[..., buried:] = 0
        return earlier

    def _outcomes_of(self, ride: Ride) -> list[tuple[int, int, int]]:
        """Return each grade's group arrived in, index of what is carried, and damage."""
        return [
            (
                _MADE_IT if box == FINISH else self._groups.get((box, speed), _LOST),
                self._carried.get(min(carried, self._reach.ceiling), 0),
                damage,
            )
            for box, speed, damage, carried, _ in self._reach.arrivals(ride)
        ]


def _fronts(chase: Chase, sled: Sled) -> list[int] | None:
    """Return the avalanche's front after each turn, up to the last in which a sled can finish."""
    course, avalanche = chase.course, chase.layout.avalanche
    turns = (
        1
        if avalanche is None
        else ceil(min((course.rows + avalanche.gap) / avalanche.pace, 1e9)) + 1
    )
    if (states := len(course.boxes) * sled.structure * turns) > MOST_STATES:
        raise SetupError(
            f"This is too large to solve: {len(course.boxes):,} boxes × {sled.structure} structure "
            f"× {turns:,} turns is {states:,}, and the limit is {MOST_STATES:,}."
        )
    if avalanche is None:
        return None
    return [avalanche.front(turn) for turn in range(1, turns + 1)]
