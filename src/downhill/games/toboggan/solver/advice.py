"""Questions that a solution answers: the best route, the chance, and the DC for a chance."""

from bisect import bisect_left
from collections.abc import Iterator
from functools import lru_cache
from statistics import fmean
from typing import NamedTuple

from msgspec.structs import replace

from downhill.games.toboggan.course.boxes import FINISH, Avalanche, Course, Layout
from downhill.games.toboggan.rules.check import (
    Grade,
    after_arrival,
    arrival,
    chances,
    check_of,
    is_checked,
    ride_of,
)
from downhill.games.toboggan.rules.routes import Route
from downhill.games.toboggan.rules.settings import DCS, Settings
from downhill.games.toboggan.rules.state import Chase, Sled
from downhill.games.toboggan.rules.turns import route_starts
from downhill.games.toboggan.solver.solution import Solution


class Choice(NamedTuple):
    chance: float
    route: Route


def ranked(chase: Chase, sled: Sled, most: int = 1) -> list[Choice]:
    """Return the best complete routes for the sled's next turn, keeping any moves made."""
    starts = route_starts(chase, sled)
    solution = _solution(chase, sled)
    options = [option for route in starts for option in solution.options(chase, sled, route)]
    # With no hope left, a sled may as well get on down the hill.
    options.sort(key=lambda option: (option.chance, option.route.set_off == 1), reverse=True)
    return [
        Choice(float(f"{chance:.10g}"), route.along(chase.course, rest))
        for chance, route, rest in options[:most]
    ]


def survival(chase: Chase, sled: Sled) -> float:
    """Return the sled's chance of making it, with best play from now on."""
    if sled.status != "running":
        return float(sled.status == "finished")
    if sled.turns >= chase.turn:
        if chase.buries(sled.box):
            return 0.0
        chase = replace(chase, turn=chase.turn + 1, up=None)
    return ranked(chase, sled)[0].chance


def best_way(chase: Chase, sled: Sled) -> Iterator[tuple[Choice, float]]:
    """Yield each turn of best play while the rolls go their best, and its chance of passing."""
    while sled.box != FINISH and (choice := ranked(chase, sled)[0]).chance:
        route, grades = choice.route, [1.0]
        if is_checked(sled, route):
            grades = chances(chase.settings, check_of(chase, sled, route).need)
        yield choice, grades[Grade.PASS]
        best = next(grade for grade in Grade if grades[grade])
        sled = after_arrival(sled, arrival(chase.settings, ride_of(chase.course, route), best))
        if not sled.structure or chase.buries(sled.box):
            return
        chase = replace(chase, turn=chase.turn + 1)


def party_chance(chase: Chase, dc: int) -> float:
    """Return the mean of the sleds' chances at that DC."""
    then = replace(chase, settings=replace(chase.settings, dc=dc))
    return fmean(survival(then, sled) for sled in chase.sleds)


def dc_for(chase: Chase, chance: float) -> int:
    """Return the DC at which the party's chance is nearest to that."""
    bonuses, settings = [sled.bonus for sled in chase.sleds], chase.settings
    # Far below these every sensible check passes, and above them none does.
    dcs = DCS[max(min(bonuses) - 12 - DCS.start, 0) : max(bonuses) + settings.die + 2 - DCS.start]
    first_below = bisect_left(dcs, True, key=lambda dc: party_chance(chase, dc) < chance)
    nearest = dcs[max(first_below - 1, 0) : first_below + 1]
    return min(nearest, key=lambda dc: abs(party_chance(chase, dc) - chance))


def _solution(chase: Chase, sled: Sled) -> Solution:
    settings = replace(chase.settings, dc=0)
    need = chase.settings.dc - sled.bonus
    structure = max(sled.structure, settings.structure)
    usual = _from_the_line(chase.course, chase.layout.avalanche, settings, need, structure)
    # Only a ruling can put a sled where it couldn't have driven.
    return usual if usual.covers(sled) else Solution(chase, sled)


@lru_cache(maxsize=12)
def _from_the_line(
    course: Course, avalanche: Avalanche | None, settings: Settings, need: int, structure: int
) -> Solution:
    """Solve from the start. Only the DC less the bonus matters, so sleds share solutions."""
    sled = Sled(seat=0, dexterity=0, skill=0, structure=structure)
    settings = replace(settings, dc=need + sled.bonus)
    layout = Layout("", course.grid, avalanche=avalanche)
    chase = Chase(layout=layout, course=course, settings=settings, real_dice=False, sleds=(sled,))
    return Solution(chase, sled)
