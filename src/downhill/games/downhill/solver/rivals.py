"""What rivals add to a rider's time: wheels to follow, tows given away, and contact.

The timetable is solved for a rider alone. These are rough seconds on top of it, for this round
and the start of the next.
"""

from functools import lru_cache
from math import inf
from typing import NamedTuple

from downhill.engine.odds import pass_chance
from downhill.games.downhill.mountain.track import Track
from downhill.games.downhill.rules.checks import reroll_cost
from downhill.games.downhill.rules.contact import contact_need, is_immune
from downhill.games.downhill.rules.drafting import draft_reach, draft_slingshot
from downhill.games.downhill.rules.rounds import moves_before
from downhill.games.downhill.rules.state import Race, Rider

HEX = 1.0
"""The seconds that one hex of ground is worth."""
RIVALRY = 0.25
"""What a second lost by a nearby rival is worth, against one of the rider's own."""
_WHEEL = 1.1
"""The seconds that ending behind a rival saves, for each hex of slingshot."""
_STILL_TO_MOVE = 0.35
"""How sure it is where a rival who has yet to move will stop."""
_HOLDS_THE_LANE = 0.6
"""How likely a move is to stay in its lane from here."""
_RUN_INTO = 0.4
"""How likely a fast rival in the same lane is to come through."""
_FALL, _ADRENALINE = 35.0, 1.2
_LONGEST = 48


class _Rival(NamedTuple):
    rider: Rider
    stop: int
    """Where they will end this round."""
    sure: float
    """How sure that is."""
    reaches: tuple[int, ...]
    """From there, the hexes on which they could draft a rider."""
    rides: tuple[int, ...]
    """The hexes on which they would ride into a rider, by holding their lane."""


class Rivals:
    def __init__(self, race: Race, seat: int) -> None:
        self._race = race
        self._rider = race.riders[seat]
        self._lanes = lanes(race.track)
        self._reach = draft_reach(race.rules, race.weather, self._rider.talents)
        self._rivals = [
            self._foresee(rival)
            for rival in race.riders
            if rival.seat != seat and rival.status == "riding" and not rival.down
        ]
        self._ends: dict[int, tuple[float, float]] = {}

    def in_the_way(self, hex: int, velocity: int, left: int) -> float:
        """Return the likely cost of the rivals who stand in this lane, in the hexes `left`."""
        race, seconds = self._race, 0.0
        if left and velocity >= (fast := race.rules.contact.velocity):
            lane = self._lanes[hex][1 : left + 1]
            for each in self._rivals:
                rival = each.rider
                if rival.hex not in lane or rival.velocity < fast:
                    continue
                # One who moves first will be gone, unless the moves have begun.
                if race.phase == "move" or not moves_before(race, rival, self._rider, velocity):
                    to_ride = left - 1 - lane.index(rival.hex)
                    seconds += contact_cost(race, self._rider, rival, to_ride) - self.harm(rival)
        return seconds * _HOLDS_THE_LANE

    def at_the_end(self, hex: int, velocity: int, left: int) -> float:
        """Return what rivals are likely to add next round, where the hexes `left` lead."""
        end = self._lanes[hex][left]
        any_speed, if_fast = self._ends.get(end) or self._ending_on(end)
        seconds = any_speed + if_fast if velocity >= self._race.rules.draft.velocity else any_speed
        return seconds * _HOLDS_THE_LANE if left else seconds

    def harm(self, rival: Rider) -> float:
        """Return the seconds that riding into this rival is worth, for what it costs them."""
        return RIVALRY * contact_cost(self._race, rival, self._rider)

    def _foresee(self, rival: Rider) -> _Rival:
        race, rules, lanes = self._race, self._race.rules, self._lanes
        if race.phase == "move" and rival.seat not in race.order[race.turn :]:
            # They come through next round, unless whoever is ahead will be gone by then.
            stop, sure, comes_through = rival.hex, 1.0, not rules.switches.leader_moves_first
        else:
            stop, comes_through = lanes[rival.hex][rival.velocity + rival.slingshot], True
            sure = _STILL_TO_MOVE / 2 if race.phase == "dial" else _STILL_TO_MOVE
        collides = rival.velocity >= rules.contact.velocity and not rival.slingshot
        reaches = lanes[stop][: draft_reach(rules, race.weather, rival.talents) + 1]
        rides = lanes[rival.hex][1 : rival.velocity + 1] if comes_through and collides else ()
        return _Rival(rival, stop, sure, reaches, rides)

    def _ending_on(self, end: int) -> tuple[float, float]:
        """Return the seconds for stopping there at any speed, and those besides when fast."""
        race, rider, rules = self._race, self._rider, self._race.rules
        ahead = self._lanes[end][: self._reach + 1]
        wheel = towing = fights = 0.0
        for rival, stop, sure, reaches, rides in self._rivals:
            if stop == end or race.track.hexes[stop].finish:
                continue
            if stop in ahead and self._is_straight(ahead, stop):
                if rival.velocity >= rules.draft.velocity:
                    wheel = max(wheel, sure * _WHEEL * draft_slingshot(rules, rider.talents))
            elif end in reaches and self._is_straight(reaches, end):
                towing += sure * RIVALRY * _WHEEL * draft_slingshot(rules, rival.talents)
            if end in rides:  # Blocking pays, if it costs them enough more.
                theirs = contact_cost(race, rival, rider, len(rides) - 1 - rides.index(end))
                fights += _RUN_INTO * (contact_cost(race, rider, rival) - RIVALRY * theirs)
        found = self._ends[end] = -wheel, towing + fights
        return found

    def _is_straight(self, lane: tuple[int, ...], up_to: int) -> bool:
        hexes = self._race.track.hexes
        return all(hexes[it].corner is None for it in lane[: lane.index(up_to) + 1])


def contact_cost(race: Race, rider: Rider, other: Rider, to_ride: int | None = None) -> float:
    """Return the seconds that a contact costs the rider, with the better of its two answers.

    `to_ride` is what is left of their move, if it is they who ride into the other.
    """
    if is_immune(rider):
        return 0.0
    rules = race.rules
    dice = rules.gears[rider.gear - 1].control_dice
    fails = 1 - pass_chance(dice, contact_need(rules, rider, other, mover=to_ride is not None))
    lost, price = _FALL, reroll_cost(rules, rider.talents)
    if rider.adrenaline >= price:
        lost = min(lost, price * _ADRENALINE + fails * _FALL)
    spare = rider.stamina - rules.contact.stamina
    paid = rules.contact.stamina * (0.5 + 5 / spare) if spare > 0 else inf
    return min(fails * lost, paid + HEX * min(rules.contact.held_up, to_ride or 0))


@lru_cache(maxsize=64)
def lanes(track: Track) -> list[tuple[int, ...]]:
    """Return, from each hex, where 0, 1, 2 and more steps along the arrows lead."""
    found: list[tuple[int, ...]] = [()] * len(track.hexes)
    for index in track.bottom_up:
        ahead = track.hexes[index].steps.get("ahead")
        found[index] = (index,) * _LONGEST if ahead is None else (index, *found[ahead][:-1])
    return found
