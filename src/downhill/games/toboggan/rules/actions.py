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
    also: dict[str, int] = {}
    """Other settings to change with it. Only the whole has to fit together."""

    @property
    def changes(self) -> dict[str, int]:
        return {self.setting: self.value} | self.also


class Favour(_Action, frozen=True):
    """Give a sled's next check a modifier."""

    seat: int
    modifier: int
    add: bool = False
    """On top of any that it has been given, and not in its place."""


class Correct(_Action, frozen=True):
    """Put a sled right. What isn't given stays as it is, and row 0 is the start line.

    A sled that was out is back in if it is given a place, and so is a wreck given structure.
    """

    seat: int
    lane: int | None = None
    row: int | None = None
    speed: int | None = None
    structure: int | None = None
    carried: int | None = None
    dexterity: int | None = None
    skill: int | None = None

    @property
    def moves_it(self) -> bool:
        return self.lane is not None or self.row is not None


class TakeBack(_Action, frozen=True):
    """Go back to the start of a sled's last turn."""

    seat: int


Action = Speed | Enter | Steer | Roll | Abandon
Ruling = Amend | Favour | Correct | TakeBack
