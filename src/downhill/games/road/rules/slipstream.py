"""Slipstream: a free square for following a wheel."""

from downhill.games.road.rules.moves import Move
from downhill.games.road.rules.state import Race, Rider


def too_long(race: Race, start: int) -> int:
    """The shortest move from that row that can't be followed."""
    here, rules = race.course.row(start), race.rules.slipstream
    if here.cobbles:
        return rules.too_long_on_cobbles
    return rules.too_long_downhill if here.terrain == "downhill" else rules.too_long


def wheel_ahead(race: Race, move: Move) -> Rider | None:
    for other in race.riders:
        is_there = other.row == move.row + 1 and other.lane == move.lane
        if is_there and other.where == "road" and not other.held_up:
            return other
    return None


def ride_off(race: Race, leader: Rider, move: Move) -> None:
    for follower in race.riders:
        if follower.wheel == leader.number:
            follower.slipstream = 0 < len(move.path) < too_long(race, move.start)


def lose(race: Race, victim: Rider) -> None:
    """For a rider who is held up, and for whoever was on their wheel."""
    for rider in race.riders:
        if rider is victim or rider.wheel == victim.number:
            rider.wheel, rider.slipstream = None, False
