"""The second pass, up the course: the best chance of making it from every state that can arise.

Each array ends with the axes (structure, turns gone). With no avalanche the turn doesn't matter,
and its axis has one entry.
"""

from bisect import bisect_left
from collections.abc import Iterator
from functools import cache, lru_cache, partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from downhill.games.toboggan.course.boxes import FINISH
from downhill.games.toboggan.rules.check import (
    Grade,
    Ride,
    arrival,
    chances,
    check_of,
    is_checked,
    ride_of,
)
from downhill.games.toboggan.rules.modifiers import for_braking, for_speed
from downhill.games.toboggan.rules.routes import Route, speed_after
from downhill.games.toboggan.rules.state import Chase, Sled
from downhill.games.toboggan.solver.reach import Reach, turns_to_cover
from downhill.games.toboggan.solver.rides import PENALTY, STEPS, Integers, Routes
from downhill.games.toboggan.solver.ways import Ways

HASTE = 1 - 1e-13
"""Each turn scales a chance by this: too little to show, and enough to favour the faster way."""
_LOST, _MADE_IT = -1, -2
Chances = NDArray[np.float64]


class Option(NamedTuple):
    chance: float
    route: Route
    """As it was given."""
    rest: tuple[str, ...]


class Solution:
    def __init__(self, chase: Chase, sled: Sled) -> None:
        """Solve for that sled from where it stands, and so for wherever it can get to."""
        reach = self._reach = Reach(chase, sled)
        self._course, self._settings = chase.course, chase.settings
        turns, avalanche = turns_to_cover(chase), chase.layout.avalanche
        self._fronts = [avalanche.front(n + 1) for n in range(turns)] if avalanche else None
        self._chances = cache(partial(chances, chase.settings))
        self._grades = np.array([self._chances(reach.need + n) for n in reach.penalties])
        self._braking = np.array([for_braking(n, 0) for n in range(reach.most.shape[1])])
        self._structures = np.arange(sled.structure + 1)
        self._arriving = np.zeros((len(reach.states) + 2, sled.structure + 1, turns))
        """For each of the states, the chance of a sled that ends a turn so."""
        self._arriving[_MADE_IT, 1:] = HASTE
        self._ways = Ways(chase.course, reach.ceiling)
        self._hopeless_ways = Ways(chase.course, 0, hopeless=True)
        self._place = lru_cache(16_384)(partial(_place, reach))
        rides = reach.take_rides()
        for box in reversed(reach.order):
            self._solve(box, rides[box])

    @property
    def size(self) -> int:
        """In bytes, leaving out what is small."""
        return self._arriving.nbytes + self._reach.most.nbytes + self._reach.states.nbytes

    def covers(self, sled: Sled) -> bool:
        most = self._reach.most[sled.box]
        return sled.favour <= 0 and sled.speed < len(most) and sled.structure <= most[sled.speed]

    def options(self, chase: Chase, sled: Sled, route: Route) -> list[Option]:
        """Return each different way to complete the route, with its chance."""
        turn = 0 if self._fronts is None else chase.turn - 1
        if turn >= self._arriving.shape[-1]:
            turn = -1
        if not is_checked(sled, route):
            waiting = self._arriving.item(self._place(sled.box, 0, 0), sled.structure, turn)
            return [Option(waiting, route, ())]
        need = check_of(chase, sled, route).need - for_speed(route.speed)
        options = []
        for penalty, ride, ways in self._completions(route):
            chance = 0.0
            for grade, p in zip(Grade, self._chances(need + penalty), strict=True):
                if p:
                    box, speed, damage, carried, _ = arrival(self._settings, ride, grade)
                    place, structure = self._place(box, speed, carried), sled.structure - damage
                    chance += p * self._arriving.item(place, max(structure, 0), turn)
            options.append(Option(chance, route, ways))
        return options

    def _completions(self, route: Route) -> Iterator[tuple[int, Ride, tuple[str, ...]]]:
        """Yield each way on with the whole ride, and the penalty of the way and of its speed."""
        ceiling, so_far = self._reach.ceiling, ride_of(self._course, route)
        known = self._hopeless_ways if for_speed(route.speed) >= ceiling else self._ways
        for (end, jumps, penalty, trees, first), way in known.on_from(route).items():
            first = first if so_far.first_tree is None else so_far.first_tree
            boulder = so_far.boulder or (route.left > 0 and self._course.kind(end) == "boulder")
            ride = Ride(end, speed_after(route.speed, jumps), so_far.trees + trees, first, boulder)
            yield min(penalty + for_speed(ride.speed), ceiling), ride, way

    def _solve(self, box: int, rides: Routes) -> None:
        """Fill in the box's states. Its first ride is that of stopping where it is."""
        reach = self._reach
        first, speeds, carried = reach.states_in(box)
        chosen = np.arange(min(speeds[-1] + reach.speed_up, reach.hopeless_speed) + 1)
        # For each state and speed chosen, what braking and the last turn add to the check.
        added = self._braking[np.maximum(speeds[:, None] - chosen, 0)] + carried[:, None]
        extras, extra = np.unique(np.minimum(added, reach.ceiling), return_inverse=True)
        extra = extra.reshape(added.shape)
        came = reach.arrivals(rides)
        places = _places(reach, came.box, came.speed, came.carried)
        structures = np.maximum(self._structures - came.damage[:, :, None], 0)

        def best_ride(these: Integers) -> Chances:
            """Return the chance by the best of them, for each extra penalty."""
            then = self._arriving[places[these, :, None], structures[these]]
            grades = self._grades.take(rides[PENALTY, these, None] + extras, axis=0, mode="clip")
            best: Chances = (grades @ then.reshape(len(these), len(Grade), -1)).max(axis=0)
            return best.reshape(-1, *then.shape[2:])

        # A hopeless ride is as good from any state that is fast enough for it.
        hopeless = (rides[PENALTY] == reach.ceiling) & (rides[STEPS] > 0)
        awful = self._arriving[places[hopeless, -1, None], structures[hopeless, -1]]
        up_to = np.maximum.accumulate(np.concatenate([self._arriving[[_LOST]], awful]))
        best = up_to[rides[STEPS, hopeless].searchsorted(speeds + reach.speed_up, "right")]
        for speed in chosen[1:]:
            if len(these := np.flatnonzero(~hopeless & (rides[STEPS] == speed))):
                able = speeds.searchsorted(speed - reach.speed_up)
                np.maximum(best[able:], best_ride(these)[extra[able:, speed]], out=best[able:])
        still, arriving = speeds.searchsorted(1), self._arriving[first : first + len(speeds)]
        # Waiting a turn lets what is carried over lapse.
        waiting = self._turn_before(box, best[:1])
        arriving[:still] = self._turn_before(box, np.maximum(best[:still], waiting))
        stopping = best_ride(np.array([0]))[extra[still:, 0]]
        arriving[still:] = self._turn_before(box, np.maximum(best[still:], stopping))

    def _turn_before(self, box: int, chances: Chances) -> Chances:
        """Return the chances at the end of a turn in this box, given those as the next begins."""
        if self._fronts is None:
            return HASTE * chances
        earlier = np.zeros_like(chances)
        buried = bisect_left(self._fronts, True, key=partial(self._course.is_covered, box))
        earlier[..., :-1] = HASTE * chances[..., 1:]
        earlier[..., buried:] = 0
        return earlier


def _places(reach: Reach, box: Integers, speed: Integers, carried: Integers) -> Integers:
    """Return where each state's chances are. No sled lives to be in one that wasn't reached."""
    states = reach.state(box, speed, carried)
    places = np.minimum(reach.states.searchsorted(states), len(reach.states) - 1)
    places = np.where(reach.states[places] == states, places, _LOST)
    return np.where(box == FINISH, _MADE_IT, places)


def _place(reach: Reach, *state: int) -> int:
    return int(_places(reach, *np.array(state)))
