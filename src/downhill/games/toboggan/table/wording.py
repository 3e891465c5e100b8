"""Modifiers and outcomes in words."""

from downhill.games.toboggan.course.boxes import FINISH
from downhill.games.toboggan.rules.check import Arrival

_CAUSES = {
    "carried": ("Carried over", "Carried over"),
    "braking": ("Braking by {}", "Braking by {}"),
    "speed": ("Speed {}", "Speed {}"),
    "sideways": ("A sideways move", "{} sideways moves"),
    "rough": ("A rough box", "{} rough boxes"),
    "severe": ("A severe box", "{} severe boxes"),
    "landing": ("A ramp landing", "{} ramp landings"),
    "tree": ("A tree", "{} trees"),
    "ruling": ("The game master", "The game master"),
}


def cause_text(cause: str, times: int) -> str:
    """
    >>> cause_text("rough", 2)
    '2 rough boxes'
    """
    return _CAUSES[cause][times != 1].format(times)


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def arrival_text(came: Arrival, structure: int) -> str:
    """Return an arrival in words, for a sled that had that structure before it."""
    if came.damage >= structure:
        return f"wrecked on the {came.hit}" if came.hit else "wrecked"
    effects = [
        f"hits the {came.hit}" * bool(came.hit),
        f"−{came.damage} structure" * bool(came.damage),
        f"−{came.carried} next turn" * bool(came.carried and came.box != FINISH),
    ]
    return ", ".join(filter(None, effects)) or "unharmed"
