"""A match as a table keeps it: with the time of each action, and without its old states."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple, Self

from downhill.engine.match import AnyMatch
from downhill.games import GAMES
from downhill.server.world import World

STATES_KEPT = 48
_FORGOTTEN: Any = None


class Stamp(NamedTuple):
    at: float
    click: bool = False
    """Whether the entry began one of a person's plans, which an undo takes back whole."""


class TimedMatch(AnyMatch):
    def __init__(self, match: AnyMatch, began: float, stamps: Sequence[Stamp] = ()) -> None:
        # Takes the match over as it stands, since playing it again would be slow.
        vars(self).update(vars(match))
        self.began = began
        self.stamps = list(stamps) or [Stamp(began)] * len(match.entries)
        self.made = Counter(entry.seat for entry in match.entries)
        """How many decisions each seat has made."""
        self.oldest = 0
        """The first state that `history` still holds."""
        self._deciders = match.deciders

    @property
    def deciders(self) -> Sequence[int]:
        return self._deciders

    @property
    def ended(self) -> float:
        """When the last action was played."""
        return self.stamps[-1].at if self.stamps else self.began

    def copy(self) -> Self:
        twin = super().copy()
        twin.stamps, twin.made = self.stamps[:], self.made.copy()
        return twin

    def play_now(
        self, seat: int, action: object, world: World, *, click: bool = False, attempt: int = 0
    ) -> None:
        """Play an action with the world's dice, and note its time. Each attempt has other dice."""
        occasion = f"entry {len(self.entries)}"
        self.chance = world.luck.chance(f"{occasion}, attempt {attempt}" if attempt else occasion)
        self.play(seat, action)
        self.stamps.append(Stamp(world.now(), click))
        self.made[seat] += 1
        self._deciders = super().deciders

    def rewind(self, entries: int) -> None:
        self.made.subtract(entry.seat for entry in self.entries[entries:])
        super().rewind(entries)
        del self.stamps[entries:]
        self._deciders = super().deciders

    def shared_with(self, earlier: "TimedMatch") -> int:
        """Return how many entries this copy still has in common with its original."""
        shared = min(len(self.entries), len(earlier.entries))
        while shared and self.entries[shared - 1] is not earlier.entries[shared - 1]:
            shared -= 1
        return shared

    def asked_at(self, seat: int) -> float:
        """Return when the seat's pending decision arose. Others deciding at once don't move it."""
        number = len(self.entries)
        while (
            number > self.oldest
            and self.entries[number - 1].seat != seat
            and seat in self.game.deciders(self.history[number - 1][0])
        ):
            number -= 1
        return self.stamps[number - 1].at if number else self.began

    def forget_old_states(self) -> None:
        """Free most of a table's memory. Replaying the record gives them again."""
        while self.oldest < len(self.entries) - STATES_KEPT:
            self.history[self.oldest] = _FORGOTTEN
            self.oldest += 1

    def __copy__(self) -> Self:
        twin = object.__new__(type(self))
        vars(twin).update(vars(self))
        return twin

    def __getstate__(self) -> dict[str, Any]:
        # Each process has its own game objects, and `play_now` brings its own dice.
        return vars(self) | {"game": self.game.id, "chance": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, game=GAMES[state["game"]])
