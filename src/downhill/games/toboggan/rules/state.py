"""The state of a chase. Nothing in it is secret, so a seat's view is the chase itself."""

from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from downhill.games.toboggan.course.boxes import START, Course, Layout
from downhill.games.toboggan.rules.routes import Route
from downhill.games.toboggan.rules.settings import Settings

Status = Literal["running", "finished", "wrecked", "buried", "abandoned"]


class SledRuling(NamedTuple):
    """A kind of ruling that was made on a sled."""

    seat: int
    kind: Literal["modifier", "correction"]


class Sled(Struct, frozen=True, kw_only=True):
    seat: int
    dexterity: int
    skill: int
    structure: int
    box: int = START
    speed: int = 0
    carried: int = 0
    """The penalty to its next check."""
    favour: int = 0
    """The game master's modifier to its next check."""
    status: Status = "running"
    turns: int = 0
    """The last turn that it took."""
    rider_damage: int = 0

    @property
    def bonus(self) -> int:
        return self.dexterity + self.skill - 1


class Chase(Struct, frozen=True, kw_only=True):
    layout: Layout
    course: Course
    settings: Settings
    real_dice: bool
    sleds: tuple[Sled, ...]
    turn: int = 1
    up: int | None = 0
    """Whose turn it is. None once the chase is over."""
    route: Route | None = None
    """That sled's, once it has chosen a speed."""
    seat: int | None = None
    """In a view, whose it is."""
    ruled_since: dict[int, tuple[SledRuling, ...]] = {}
    """For each seat, the rulings since its last turn, which taking that turn back would undo."""

    @property
    def me(self) -> Sled:
        assert self.seat is not None, "A spectator has no sled."
        return self.sleds[self.seat]

    def with_sled(self, sled: Sled) -> "Chase":
        return replace(self, sleds=tuple(sled if s.seat == sled.seat else s for s in self.sleds))

    def buries(self, box: int) -> bool:
        """Return whether the avalanche takes a sled that ends this turn there."""
        avalanche = self.layout.avalanche
        return avalanche is not None and self.course.is_covered(box, avalanche.front(self.turn))


class State(Struct, frozen=True):
    now: Chase
    past: tuple[Chase, ...] = ()
    """The chase as each sled's turn began, for the game master to go back to."""
