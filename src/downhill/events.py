"""The public events of Downhill. There are others, so pass over any that you don't know."""

from downhill.games.downhill.gist import Checked
from downhill.games.downhill.rules.events import (
    Changed,
    Finished,
    Mishap,
    Moved,
    Retired,
    Rolled,
    RoundBegan,
    TurnedUp,
)

__all__ = [
    "Changed",
    "Checked",
    "Finished",
    "Mishap",
    "Moved",
    "Retired",
    "Rolled",
    "RoundBegan",
    "TurnedUp",
]
