"""A match as a table keeps it: with the time of each action, and without its old states."""

from collections import Counter
from collections.abc import Sequence
from copy import copy
from typing import Any, NamedTuple

from downhill.core.match import AnyMatch
from downhill.core.replay import replay
from downhill.server.world import World

STATES_KEPT = 48
_FORGOTTEN: Any = None


class Stamp(NamedTuple):
    at: float
    click: bool = False
    """Whether the entry began one of a person's plans, which an undo takes back whole."""


class Play:
    def __init__(self, match: AnyMatch, began: float, stamps: Sequence[Stamp] = ()) -> None:
        self.match = match
        self.began = began
        self.stamps = list(stamps) or [Stamp(began)] * len(match.entries)
        self.made = Counter(entry.seat for entry in match.entries)
        """How many decisions each seat has made."""
        self.deciders = match.deciders
        self.oldest = 0
        """The first state that `match.history` still holds."""

    def __len__(self) -> int:
        return len(self.match.entries)

    def copy(self) -> "Play":
        twin = copy(self)
        twin.stamps, twin.made = self.stamps[:], self.made.copy()
        match = twin.match = copy(self.match)
        match.entries, match.history = match.entries[:], match.history[:]
        return twin

    def apply(self, seat: int, action: object, world: World, *, click: bool = False) -> None:
        self.match.chance = world.luck.chance(f"entry {len(self)}")
        self.match.play(seat, action)
        self.stamps.append(Stamp(world.now(), click))
        self.made[seat] += 1
        self.deciders = self.match.deciders

    def rewind(self, entries: int) -> None:
        self.made.subtract(entry.seat for entry in self.match.entries[entries:])
        self.match.rewind(entries)
        del self.stamps[entries:]
        self.deciders = self.match.deciders

    def shared_with(self, earlier: "Play") -> int:
        """How many entries this copy still has in common with its original."""
        shared = min(len(self), len(earlier))
        while shared and self.match.entries[shared - 1] is not earlier.match.entries[shared - 1]:
            shared -= 1
        return shared

    def asked_at(self, seat: int) -> float:
        """When the seat's pending decision arose. Others deciding at once don't move it."""
        match, number = self.match, len(self)
        while (
            number > self.oldest
            and match.entries[number - 1].seat != seat
            and seat in match.game.deciders(match.history[number - 1][0])
        ):
            number -= 1
        return self.stamps[number - 1].at if number else self.began

    def forget(self) -> None:
        """States are most of a table's memory, and `whole` can work them out again."""
        while self.oldest < len(self) - STATES_KEPT:
            self.match.history[self.oldest] = _FORGOTTEN
            self.oldest += 1

    def whole(self, since: int = 0) -> AnyMatch:
        """The match with every state from that one on. It may take a replay."""
        if since >= self.oldest:
            return self.match
        return replay(self.match.record(), {self.match.game.id: self.match.game})
