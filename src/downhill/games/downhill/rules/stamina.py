"""Spending Stamina by choice."""

from downhill.games.downhill.rules.events import Cause
from downhill.games.downhill.rules.state import Race, Rider


def can_spend(rider: Rider, stamina: int) -> bool:
    """Return whether the rider can pay that much and keep their last point."""
    return rider.stamina > stamina


def spend(race: Race, rider: Rider, stamina: int, cause: Cause) -> None:
    # A card that was played on the same step may have taken some since the rider chose.
    race.set(rider, "stamina", max(rider.stamina - stamina, 1), cause)
