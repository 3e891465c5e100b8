"""The actions of Downhill. They are values: equal when their fields are, and hashable."""

from downhill.games.downhill.rules.actions import (
    Action,
    Contact,
    Decline,
    Dial,
    Heal,
    Play,
    Ready,
    Reroll,
    Save,
    Scrub,
    Step,
    Trick,
    Upgrade,
)

__all__ = [
    "Action",
    "Contact",
    "Decline",
    "Dial",
    "Heal",
    "Play",
    "Ready",
    "Reroll",
    "Save",
    "Scrub",
    "Step",
    "Trick",
    "Upgrade",
]
