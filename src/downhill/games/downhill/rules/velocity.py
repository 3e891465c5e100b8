"""Velocity, its four bands, and what gaining or losing it does to a move."""

from enum import IntEnum

from downhill.games.downhill.mountain.hexes import Hex
from downhill.games.downhill.rules.events import Cause
from downhill.games.downhill.rules.ruleset import Ruleset
from downhill.games.downhill.rules.state import Race, Rider


class Band(IntEnum):
    LOW = 0
    MEDIUM = 1
    HIGH = 2
    TERMINAL = 3


_BANDS = tuple(Band)


def band(rules: Ruleset, velocity: int) -> Band:
    at = rules.steering
    return _BANDS[(velocity >= at.medium) + (velocity >= at.high) + (velocity >= at.terminal)]


def capped(rules: Ruleset, velocity: int) -> int:
    """Return the nearest Velocity that is on the gauge."""
    top = rules.speed.top
    return top if velocity > top else velocity if velocity > 0 else 0


def speed_lost(velocity: int, amount: int) -> int:
    """Return how much of a loss during a move is taken: it never leaves less than Velocity 1."""
    return amount if amount < velocity else max(velocity - 1, 0)


def speed_up(race: Race, rider: Rider, amount: int, cause: Cause) -> None:
    """Add Velocity, which counts for checks at once, and for distance next round."""
    race.set(rider, "velocity", capped(race.rules, rider.velocity + amount), cause)


def slow_down(race: Race, rider: Rider, amount: int, cause: Cause) -> None:
    """Take Velocity away, and as much off the distance left."""
    if lost := speed_lost(rider.velocity, amount):
        race.set(rider, "velocity", rider.velocity - lost, cause)
        race.move.left = max(race.move.left - lost, 0)


def slope(rules: Ruleset, origin: Hex, target: Hex) -> int:
    """Return the Velocity that gravity adds between two hexes."""
    drop = origin.elevation - target.elevation
    return min(drop, rules.speed.steepest_slope) if drop > 0 else 0


def descend(race: Race, rider: Rider, origin: Hex) -> None:
    """Add the slope down to the hex just entered, unless ice has locked the Velocity."""
    gain = slope(race.rules, origin, race.under(rider))
    if gain and not is_locked(race, origin.index, rider.hex):
        speed_up(race, rider, gain, "slope")


def is_locked(race: Race, origin: int, target: int) -> bool:
    """Return whether a hazard holds the Velocity on the way from one hex to the other."""
    locking = race.rules.lookups.locking
    held = race.rules.switches.ice_locks_on_entry or race.tokens.get(origin) in locking
    return held and race.tokens.get(target) in locking
