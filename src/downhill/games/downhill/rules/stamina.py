"""Spending Stamina by choice."""

from downhill.games.downhill.rules.events import Cause
from downhill.games.downhill.rules.state import Race, Rider


def can_spend(rider: Rider, stamina: int) -> bool:
    """Return whether the rider can pay that much and keep their last point."""
    return rider.stamina > stamina


def spend(race: Race, rider: Rider, stamina: int, cause: Cause) -> None:
    race.set(rider, "stamina", rider.stamina - stamina, cause)
