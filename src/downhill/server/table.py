"""One table: a match, its people and bots, and what may be taken back."""

import secrets
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from random import Random
from threading import RLock

from downhill.core.bots import choose_safely
from downhill.core.errors import DownhillError, IllegalActionError
from downhill.core.match import AnyMatch
from downhill.core.title import Json, Title
from downhill.server.store import Settings, Store


class StaleError(DownhillError):
    """The decision has been made already: a double click, a retry or another tab."""


class Table:
    def __init__(
        self, id: str, title: Title, match: AnyMatch, settings: Settings, store: Store
    ) -> None:
        self.id = id
        self.title = title
        self.match = match
        self.settings = settings
        self.reviews: dict[int, Json] = {}
        self.lock = RLock()
        self.epoch = secrets.token_hex(4)
        """Changes when history is rewritten, so that pages know to load all of it again."""
        self._store = store
        self._rng = Random()
        self._clicks: list[int] = []
        # An uploaded record may name a bot that this server doesn't have.
        usual = next(iter(title.bots.values()))
        self._bots = {
            seat: title.bots.get(player.bot, usual).make()
            for seat, player in enumerate(match.players)
            if player.bot
        }

    @property
    def bots_to_play(self) -> bool:
        """People go first when all decide at once, so that they never wait for a bot to dial."""
        deciders = self.match.deciders
        return bool(deciders) and all(seat in self._bots for seat in deciders)

    @property
    def allows_hints(self) -> bool:
        return self.settings.hints or len(self.match.players) - len(self._bots) == 1

    def is_person(self, seat: int) -> bool:
        return 0 <= seat < len(self.match.players) and seat not in self._bots

    def decision(self, seat: int) -> str:
        """Names the seat's pending decision. Other seats' actions don't change it."""
        return f"{self.epoch}.{sum(entry.seat == seat for entry in self.match.entries)}"

    def act(self, seat: int, decision: str, plan: Sequence[Json]) -> None:
        """Play a person's actions in turn, for as long as things go as they planned."""
        self._check(seat, decision)
        match = self.match
        first, *rest = map(match.read_action, plan)
        start = len(match.entries)
        with self._saving():
            match.play(seat, first)
            for action in rest:
                if self._surprised(start):
                    break
                self._settle(bots=True, until=seat)
                if self._surprised(start) or action not in match.actions(seat):
                    break
                match.play(seat, action)
            self._settle(bots=False)
        self._clicks.append(start)

    def advance(self) -> None:
        """Let the bots play. The page asks for this, which leaves a moment to undo."""
        with self._saving():
            self._settle(bots=True)

    def undo_point(self, seat: int) -> int | None:
        """The entry that undoing the seat's last click goes back to, if it can be undone."""
        match = self.match
        if not self._clicks or not match.deciders:
            return None
        point = len(match.entries)
        while point > self._clicks[-1]:
            entry, (_, events) = match.entries[point - 1], match.history[point]
            if entry.seat != seat or entry.luck or self.title.presenter.reveals(events):
                break
            point -= 1
        return point if point < len(match.entries) else None

    def undo(self, seat: int, decision: str) -> None:
        self._check(seat, decision)
        point = self.undo_point(seat)
        if point is None:
            raise IllegalActionError("Undo ends at a roll, a draw, a reveal or a rival's action.")
        self._store.write(self.id, point, [])
        self.match.rewind(point)
        self._clicks.pop()
        self.epoch = secrets.token_hex(4)

    def _check(self, seat: int, decision: str) -> None:
        if not self.is_person(seat):
            raise IllegalActionError(f"No person sits in seat {seat}.")
        if decision != self.decision(seat):
            raise StaleError("That decision has been made already.")

    def _surprised(self, start: int) -> bool:
        since = self.match.history[start + 1 :]
        return any(self.title.presenter.surprises(events) for _, events in since)

    def _settle(self, *, bots: bool, until: int | None = None) -> None:
        """Play all that needs no person: bots, and decisions with one sensible answer."""
        while until not in self.match.deciders:
            if not any(self._play_for(seat, bots) for seat in self.match.deciders):
                return

    def _play_for(self, seat: int, bots: bool) -> bool:
        view, actions = self.match.view(seat), self.match.actions(seat)
        if seat not in self._bots:
            action = self.title.presenter.obvious(view, actions)
        else:
            action = choose_safely(self._bots[seat], view, actions, self._rng) if bots else None
        if action is not None:
            self.match.play(seat, action)
        return action is not None

    @contextmanager
    def _saving(self) -> Iterator[None]:
        """What is played inside is on disk when it ends, or else never happened."""
        start = len(self.match.entries)
        try:
            yield
            if len(self.match.entries) > start:
                self._store.write(self.id, start, self.match.entries[start:])
        except BaseException:
            self.match.rewind(start)
            raise
