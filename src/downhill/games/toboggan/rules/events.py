"""What happens in a chase, itemised."""

from downhill.engine.chance import Roll
from downhill.engine.game import Event
from downhill.games.toboggan.rules.actions import Ruling
from downhill.games.toboggan.rules.routes import Route
from downhill.games.toboggan.rules.state import SledRuling, Status


class TurnBegan(Event, frozen=True):
    turn: int


class SetOff(Event, frozen=True):
    seat: int
    route: Route


class Stood(Event, frozen=True):
    seat: int


class Modified(Event, frozen=True):
    seat: int
    cause: str
    times: int
    modifier: int


class Checked(Event, frozen=True):
    seat: int
    roll: int
    need: int
    dc: int
    typed: bool


class Arrived(Event, frozen=True):
    seat: int
    box: int
    speed: int
    damage: int
    structure: int
    carried: int
    hit: str
    """`tree`, `boulder` or nothing."""
    path: tuple[int, ...]
    """The boxes that it came down on, in order."""


class Hurt(Event, frozen=True):
    seat: int
    faces: Roll


class Ended(Event, frozen=True):
    seat: int
    status: Status


class Advanced(Event, frozen=True):
    """The avalanche."""

    front: int


class Ruled(Event, frozen=True, omit_defaults=True):
    ruling: Ruling
    undone: tuple[SledRuling, ...] = ()
    """The rulings that went with a turn that was taken back."""
