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


def band(rules: Ruleset, velocity: int) -> Band:
    steering = rules.steering
    if velocity < steering.high:
        return Band.LOW if velocity < steering.medium else Band.MEDIUM
    return Band.HIGH if velocity < steering.terminal else Band.TERMINAL


def speed_up(race: Race, rider: Rider, amount: int, cause: Cause) -> None:
    """Speed gained counts for checks at once, and for distance next round."""
    race.set(rider, "velocity", min(rider.velocity + amount, race.rules.speed.top), cause)


def slow_down(race: Race, rider: Rider, amount: int, cause: Cause) -> None:
    """Speed lost during a move also comes off the distance left, and never goes below 1."""
    lost = max(min(amount, rider.velocity - 1), 0)
    race.set(rider, "velocity", rider.velocity - lost, cause)
    race.move.left = max(race.move.left - lost, 0)


def slope(rules: Ruleset, origin: Hex, target: Hex) -> int:
    """The Velocity that gravity adds between two hexes."""
    drop = origin.elevation - target.elevation
    return min(drop, rules.speed.steepest_slope) if drop > 0 else 0


def descend(race: Race, rider: Rider, origin: Hex) -> None:
    """Add the slope down to the hex just entered. From ice to ice, the lock never lets go."""
    gain = slope(race.rules, origin, race.under(rider))
    if gain and not (race.on_ice(rider) and race.tokens.get(origin.index) == "ice"):
        speed_up(race, rider, gain, "slope")
