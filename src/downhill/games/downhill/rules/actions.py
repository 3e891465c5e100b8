"""The decisions that a rider makes."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import force_setattr

from downhill.games.downhill.mountain.hexes import Way
from downhill.games.downhill.rules.ruleset import Card

Effort = Literal["coast", "pedal", "push", "brake", "draft"]


class _Action(
    Struct,
    frozen=True,
    tag_field="do",
    tag=str.lower,
    omit_defaults=True,
    forbid_unknown_fields=True,
):
    pass


class Dial(_Action, frozen=True):
    """Set gear and effort, in secret. `amount` is how hard to push or brake."""

    gear: int
    effort: Effort
    amount: int = 0


class Play(_Action, frozen=True):
    """Play cards before the move, and perhaps discard one more."""

    cards: tuple[Card, ...] = ()
    discard: Card | None = None

    def __post_init__(self) -> None:
        force_setattr(self, "cards", tuple(sorted(self.cards)))


class Step(_Action, frozen=True):
    """Ride one hex. `line` pays its strain with a card, and `hop` clears its hazard with one."""

    way: Way
    line: bool = False
    hop: bool = False


class Scrub(_Action, frozen=True):
    """An emergency scrub out of Terminal, paid in Heat, or with a card if `anchor`."""

    anchor: bool = False


class Trick(_Action, frozen=True):
    """Try a trick in flight."""

    name: str


class Contact(_Action, frozen=True):
    """Stay up in a collision: pay Stamina, or roll."""

    pay: bool


class Reroll(_Action, frozen=True):
    """Spend Adrenaline to roll a failed check or trick again."""


class Save(_Action, frozen=True):
    """Play a card against a wall hit."""


class Decline(_Action, frozen=True):
    """Turn down a trick, a re-roll, a Save or the slingshot's extra hexes."""


class Upgrade(_Action, frozen=True):
    """Take an upgrade between two stages of the World Cup."""

    name: str


class Heal(_Action, frozen=True):
    """Be rid of every injury, in place of an upgrade."""


class Ready(_Action, frozen=True):
    """Go on to the next run of heats."""


Action = (
    Dial | Play | Step | Scrub | Trick | Contact | Reroll | Save | Decline | Upgrade | Heal | Ready
)
