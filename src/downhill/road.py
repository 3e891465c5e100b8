"""The public actions and events of Road Race. There are other events, so pass over those."""

from downhill.games.road.rules.actions import Action, Eat, Hold, Orders, Ride
from downhill.games.road.rules.events import Befell, Energy, Placed

__all__ = ["Action", "Befell", "Eat", "Energy", "Hold", "Orders", "Placed", "Ride"]
