"""The rules that every game implements: a pure state machine."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, TypeVar

from msgspec import Struct

from downhill.engine.chance import Chance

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


class Game(ABC, Generic[SetupT, StateT, ActionT, ViewT]):
    """The rules of one game, with no I/O, clock or randomness of their own."""

    id: str
    seat_counts: range
    setup_type: type[SetupT]
    """Everything that fixes a game before the first roll: track, ruleset and seats."""
    action_type: Any
    """A union of tagged structs, for reading actions from JSON."""
    revision = 1
    """Goes up when rule logic changes, so that records say which logic they need."""

    @abstractmethod
    def seats(self, setup: SetupT) -> int: ...

    @abstractmethod
    def start(self, setup: SetupT, chance: Chance) -> tuple[StateT, Sequence[Event]]:
        """Return the opening state and its events, or raise `SetupError`."""

    @abstractmethod
    def deciders(self, state: StateT) -> Sequence[int]:
        """Return the seats that may act now, in any order. None may once the game is over."""

    @abstractmethod
    def actions(self, state: StateT, seat: int) -> Sequence[ActionT]:
        """Return the seat's legal actions: at least one for a decider, and none for the rest."""

    @abstractmethod
    def apply(
        self, state: StateT, seat: int, action: ActionT, chance: Chance
    ) -> tuple[StateT, Sequence[Event]]:
        """Return the next state and its events, or raise `IllegalActionError`.

        `state` itself never changes.
        """

    @abstractmethod
    def view(self, state: StateT, seat: int | None) -> ViewT:
        """Return what a seat may know; for `None`, what a spectator may."""

    @abstractmethod
    def standings(self, state: StateT) -> Sequence[Standing]:
        """Return a row for each seat, best first, or none until the game is over."""


AnyGame = Game[Any, Any, Any, Any]
