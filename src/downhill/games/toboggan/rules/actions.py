"""A driver's decisions, and the game master's rulings."""

from typing import Literal

from msgspec import Struct

Way = Literal["A", "L", "R"]


class _Action(
    Struct,
    frozen=True,
    tag_field="do",
    tag=str.lower,
    omit_defaults=True,
    forbid_unknown_fields=True,
):
    pass


class Speed(_Action, frozen=True):
    """Begin the turn at this speed."""

    speed: int


class Enter(_Action, frozen=True):
    """Leave the start line for the top box of a lane."""

    lane: int


class Steer(_Action, frozen=True):
    """Move a box ahead, left or right on the page. Ahead from a ramp is the whole jump."""

    way: Way


class Roll(_Action, frozen=True):
    """Make the check. Where the table rolls real dice, `face` may give the result."""

    face: int | None = None


class Abandon(_Action, frozen=True):
    """Give up the run."""


class Amend(_Action, frozen=True):
    """Change the DC or a consequence."""

    setting: str
    value: int


class Favour(_Action, frozen=True):
    """Give a sled's next check a modifier, in place of any that it had been given."""

    seat: int
    modifier: int


class Correct(_Action, frozen=True):
    """Put a sled right, and back in the chase. Row 0 is the start line."""

    seat: int
    lane: int
    row: int
    speed: int
    structure: int
    carried: int
    dexterity: int
    skill: int


class TakeBack(_Action, frozen=True):
    """Go back to the start of a sled's last turn."""

    seat: int


Action = Speed | Enter | Steer | Roll | Abandon
Ruling = Amend | Favour | Correct | TakeBack
