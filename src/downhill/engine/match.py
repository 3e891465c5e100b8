"""One game being played: its state, and the record of how it got there."""

from collections.abc import Sequence
from copy import copy
from typing import Any, Generic, Self

import msgspec

from downhill.engine.chance import Chance, RecordingChance
from downhill.engine.errors import MalformedActionError, SetupError
from downhill.engine.game import ActionT, Event, Game, SetupT, Standing, StateT, ViewT
from downhill.engine.record import Entry, Player, Record, plain


class Match(Generic[SetupT, StateT, ActionT, ViewT]):
    def __init__(
        self,
        game: Game[SetupT, StateT, ActionT, ViewT],
        setup: SetupT,
        players: Sequence[Player],
        chance: Chance,
    ) -> None:
        if len(players) != game.seats(setup):
            raise SetupError(f"There are {len(players)} players for {game.seats(setup)} seats.")
        self.game = game
        self.revision = game.revision_of(setup)
        self.setup = game.with_revision(setup, self.revision)
        self.players = tuple(players)
        self.chance = chance
        recording = RecordingChance(chance)
        state, events = game.start(self.setup, recording)
        self._opening_luck = tuple(recording.luck)
        self.entries: list[Entry] = []
        self.history: list[tuple[StateT, Sequence[Event]]] = [(state, events)]
        """The opening state and the one after each entry, with the events that led there."""

    @property
    def state(self) -> StateT:
        return self.history[-1][0]

    @property
    def deciders(self) -> Sequence[int]:
        return self.game.deciders(self.state)

    @property
    def standings(self) -> Sequence[Standing]:
        return self.game.standings(self.state)

    def actions(self, seat: int) -> Sequence[ActionT]:
        return self.game.actions(self.state, seat)

    def view(self, seat: int | None) -> ViewT:
        return self.game.view(self.state, seat)

    def play(self, seat: int, action: ActionT) -> Sequence[Event]:
        recording = RecordingChance(self.chance)
        state, events = self.game.apply(self.state, seat, action, recording)
        self.history.append((state, events))
        self.entries.append(Entry(seat, action, tuple(recording.luck)))
        return events

    def copy(self) -> Self:
        """Return a match that can play on apart from this one. It has the same `chance`."""
        twin = copy(self)
        # States never change, so the two can share their past.
        twin.entries, twin.history = self.entries[:], self.history[:]
        return twin

    def rewind(self, entries: int) -> None:
        """Forget all but the first so many entries."""
        del self.entries[entries:]
        del self.history[entries + 1 :]

    def read_action(self, data: object) -> ActionT:
        """Return the action that some JSON holds, or raise `MalformedActionError`."""
        try:
            action: ActionT = msgspec.convert(data, self.game.action_type)
        except msgspec.ValidationError as error:
            raise MalformedActionError(f"That isn't an action: {error}.") from None
        return action

    def record(self) -> Record:
        return Record(
            game=self.game.id,
            revision=self.revision,
            players=self.players,
            # A record names its revision once, and the newest is the one that a set-up omits.
            setup=self.game.with_revision(self.setup, self.game.newest_revision),
            luck=self._opening_luck,
            entries=tuple(self.entries),
            standings=tuple(plain(self.standings)),
        )


AnyMatch = Match[Any, Any, Any, Any]
