"""What a team's choices are worth, in turns to the finish. Lower is better."""

from downhill.games.road.bots.pace import Pace, pace_of
from downhill.games.road.rules import die, slipstream
from downhill.games.road.rules.moves import Move
from downhill.games.road.rules.risks import COBBLES_FALL, PUNCTURE, safe_chance
from downhill.games.road.rules.state import Race, Rider

_FALL, _PUNCTURE, _BOX = 1.1, 0.35, 0.04
_WHEEL = 0.1
_FOLLOWED = 0.06
"""For towing a team-mate; towing a rival costs half of it."""
_ENERGY = 0.001
"""So that of two moves that are as quick, the cheaper is made."""


def pace(race: Race, rider: Rider) -> Pace:
    return pace_of(race.course, race.rules, rider.kind, rider.quality)


def after_move(race: Race, rider: Rider, move: Move, *, in_company: bool = True) -> float:
    """Return the turns to the finish, this move included. `in_company` counts wheels too."""
    table = pace(race, rider)
    energy = rider.energy - move.cost + move.unridden + table.feed_between(move.start, move.row)
    turns = table.alone(move.row, energy)
    if move.row > race.course.length:
        return 1 + turns
    if move.row == race.peloton:
        turns = table.sitting(move.row, energy, front=True)
    if move.crack:
        fails = 1 - safe_chance(rider.boxes)
        turns += fails * (table.alone(move.row, energy - move.cost) - turns) + _BOX
    if move.fall:
        turns += _FALL * (1 - safe_chance(rider.boxes + move.crack)) + _BOX
    if move.cobbles:
        turns += _FALL * die.chance_of(COBBLES_FALL) + _PUNCTURE * die.chance_of(PUNCTURE)
    if in_company:
        turns -= _WHEEL * bool(slipstream.wheel_ahead(race, move))
        if slipstream.can_be_followed(race, move):
            followers = (r for r in race.riders if r.wheel == rider.number)
            turns -= sum(_FOLLOWED * (1 if r.seat == rider.seat else -0.5) for r in followers)
    return 1 + turns - _ENERGY * energy


def if_sitting(race: Race, rider: Rider, pursuits: int) -> tuple[float, bool]:
    """Return the turns to the finish from the peloton, and whether its front is better."""
    table = pace(race, rider)
    front, back = (
        table.sitting(rider.row, rider.energy, front=it, pursuits=pursuits) for it in (True, False)
    )
    return min(front, back) - _ENERGY * rider.energy, front < back


def prospect(race: Race, rider: Rider) -> float:
    """Return any rider's turns to the finish, guessing at a rival's feed tiles."""
    if rider.in_peloton:
        return if_sitting(race, rider, race.pursuing)[0]
    guess = (race.rules.feed.least + race.rules.feed.most) // 2
    energy = rider.energy + sum(tile or guess for tile in race.feed[rider.number])
    delay = (rider.moved == race.turn) + (rider.fallen > race.turn)
    return delay + pace(race, rider).alone(rider.row, energy)
