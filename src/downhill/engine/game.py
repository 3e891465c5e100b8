"""The rules that every game implements: a pure state machine."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, TypeVar, cast

from msgspec import UNSET, Struct
from msgspec.structs import replace

from downhill.engine.chance import Chance
from downhill.engine.errors import SetupError
from downhill.engine.revisions import Revisions
from downhill.engine.sampling import Sampling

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
    revisions: Revisions[Any] | None = None
    """A game needs these once its rule logic changes. Without them, it has only revision 1."""
    ruleset_field = "rules"
    """With `revisions`, the set-up's field that holds a struct with a `revision` field."""
    sampling: Sampling[StateT, ViewT] | None = None
    """Without it, a game has no `downhill.sample`, and `downhill join` can't play it."""

    @property
    def newest_revision(self) -> int:
        return len(self.revisions) if self.revisions else 1

    def revision_of(self, setup: SetupT) -> int:
        """Return the revision that the set-up is played under."""
        if not self.revisions:
            return 1
        return self.revisions.number(getattr(setup, self.ruleset_field).revision)

    def with_revision(self, setup: SetupT, revision: int) -> SetupT:
        """Return the set-up under that revision, or raise `SetupError` if there is none such."""
        if not 1 <= revision <= self.newest_revision:
            raise SetupError(f"The rules have no revision {revision}.")
        if not self.revisions:
            return setup
        rules = getattr(setup, self.ruleset_field)
        value = UNSET if revision == self.newest_revision else revision
        if rules.revision == value:
            return setup
        changes = {self.ruleset_field: replace(rules, revision=value)}
        return cast("SetupT", replace(cast("Struct", setup), **changes))

    def is_out(self, state: StateT, seat: int) -> bool:
        """Return whether the seat will never be asked again, though the game goes on."""
        return False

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

    def apply_in_place(
        self, state: StateT, seat: int, action: ActionT, chance: Chance
    ) -> tuple[StateT, Sequence[Event]]:
        """Return what `apply` would, but free to change `state`, so that nothing need be copied.

        The state must have come from `apply` or from here, and be held by the caller alone.
        """
        return self.apply(state, seat, action, chance)

    @abstractmethod
    def view(self, state: StateT, seat: int | None) -> ViewT:
        """Return what a seat may know; for `None`, what a spectator may."""

    def shared_view(self, state: StateT, seat: int) -> ViewT:
        """Return `view` for a reader who won't change it, so that nothing need be copied."""
        return self.view(state, seat)

    @abstractmethod
    def standings(self, state: StateT) -> Sequence[Standing]:
        """Return a row for each seat, best first, or none until the game is over."""


AnyGame = Game[Any, Any, Any, Any]
