"""The protocol that every game implements: a pure state machine."""

from collections.abc import Sequence
from typing import Any, Protocol, TypeVar

from msgspec import Struct

from downhill.core.chance import Chance

SetupT = TypeVar("SetupT")
StateT = TypeVar("StateT")
ActionT = TypeVar("ActionT")
ViewT = TypeVar("ViewT")

MASTER = -1
"""Stands for a seat when a game master makes a ruling. A game that has none refuses it."""


class Event(Struct, frozen=True, tag_field="event", tag=str.lower):
    """Something that happened in plain sight. No event holds a secret."""


class Standing(Struct, frozen=True, kw_only=True):
    """How one seat ended. A game adds its own columns."""

    seat: int
    status: str
    won: bool


class Game(Protocol[SetupT, StateT, ActionT, ViewT]):
    """The rules of one game, with no I/O, clock or randomness of their own."""

    @property
    def id(self) -> str: ...

    @property
    def revision(self) -> int:
        """Goes up when rule logic changes, so that records say which logic they need."""

    @property
    def setup_type(self) -> type[SetupT]:
        """Everything that fixes a game before the first roll: track, ruleset and seats."""

    @property
    def action_type(self) -> Any:
        """A union of tagged structs, for reading actions from JSON."""

    def seats(self, setup: SetupT) -> int: ...

    def start(self, setup: SetupT, chance: Chance) -> tuple[StateT, Sequence[Event]]:
        """The opening state, or `SetupError`."""

    def deciders(self, state: StateT) -> Sequence[int]:
        """The seats that may act now, in any order. None may once the game is over."""

    def actions(self, state: StateT, seat: int) -> Sequence[ActionT]:
        """The seat's legal actions: at least one for a decider, and none for anyone else."""

    def apply(
        self, state: StateT, seat: int, action: ActionT, chance: Chance
    ) -> tuple[StateT, Sequence[Event]]:
        """The next state, or `IllegalActionError`. `state` itself never changes."""

    def view(self, state: StateT, seat: int | None) -> ViewT:
        """What a seat may know; for `None`, what a spectator may."""

    def foresee(self, view: ViewT, action: ActionT, chance: Chance) -> Sequence[Event]:
        """What the action itself brings, by the code that `apply` runs, from the view alone."""

    def standings(self, state: StateT) -> Sequence[Standing]:
        """Best first. Empty until the game is over."""


AnyGame = Game[Any, Any, Any, Any]
