"""The public actions and events of Toboggan. There are other events, so pass over those."""

from downhill.games.toboggan.rules.actions import Abandon, Action, Enter, Roll, Speed, Steer
from downhill.games.toboggan.rules.events import Arrived, Checked, Ended

__all__ = ["Abandon", "Action", "Arrived", "Checked", "Ended", "Enter", "Roll", "Speed", "Steer"]
