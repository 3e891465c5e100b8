"""A table at one moment. Only a draft is ever changed, so any thread may read a table's own."""

from typing import Any, Literal

from msgspec.structs import replace

from downhill.core.errors import IllegalActionError
from downhill.core.game import MASTER
from downhill.core.title import Score, Title
from downhill.games import find_title
from downhill.server.errors import ConflictError
from downhill.server.keys import Keys
from downhill.server.play import Play
from downhill.server.sheet import Sheet, new_epoch
from downhill.server.uptime import time_lost
from downhill.server.world import World

Phase = Literal["lobby", "playing", "over"]


class Position:
    def __init__(
        self, world: World, sheet: Sheet, play: Play | None = None, pause: float = 0
    ) -> None:
        self.world = world
        self.sheet = sheet
        self.begun = play
        self.pause = pause
        """Bots wait until then, to leave a moment for an undo."""
        self.title: Title = find_title(sheet.game)

    def draft(self) -> "Position":
        play = None if self.begun is None else self.begun.copy()
        return Position(self.world, self.sheet, play, self.pause)

    @property
    def play(self) -> Play:
        if self.begun is None:
            raise ConflictError("The game hasn't started yet.")
        return self.begun

    @property
    def phase(self) -> Phase:
        return "lobby" if self.begun is None else "playing" if self.begun.deciders else "over"

    @property
    def people_to_play(self) -> list[int]:
        deciders = () if self.begun is None else self.begun.deciders
        return [n for n in deciders if not (seat := self.sheet.seat(n)).bot and not seat.away]

    @property
    def bots_to_play(self) -> bool:
        """People go first when all decide at once, so that they never wait for a bot to dial."""
        return self.phase == "playing" and not self.people_to_play and not self.paused

    @property
    def paused(self) -> bool:
        """Whether the game waits for any of its people to come back."""
        return self.phase == "playing" and self.sheet.deserted

    @property
    def allows_hints(self) -> bool:
        return self.sheet.settings.hints or len(self.sheet.people) == 1

    @property
    def deadlines(self) -> dict[int, float]:
        """When the turn clock runs out, for each person who must decide."""
        if (clock := self.sheet.settings.clock) is None:
            return {}
        asked = {
            seat: max(self.play.asked_at(seat), self.sheet.seat(seat).back)
            for seat in self.people_to_play
        }
        return {seat: at + clock + time_lost(self.world.outages, at) for seat, at in asked.items()}

    @property
    def deadline(self) -> float | None:
        return min(self.deadlines.values(), default=None)

    @property
    def due(self) -> float | None:
        """From when the table must be awake, even though nobody visits it."""
        if self.bots_to_play or (self.sheet.settings.away and self.people_to_play):
            return 0
        return self.deadline

    @property
    def rankable(self) -> bool:
        """Only a person's own game, played here from start to end, is ranked."""
        return bool(self.sheet.people) and not (self.sheet.imported or self.sheet.assisted)

    @property
    def score(self) -> Score | None:
        if self.phase != "over" or not self.rankable:
            return None
        return self.title.score(self.play.match)

    def first_time(self, receipt: str | None) -> bool:
        """Note that a request is being carried out. Return False if it already has been."""
        if receipt in self.sheet.receipts:
            return False
        self.sheet = self.sheet.with_receipt(receipt)
        return True

    def mark_assisted(self) -> None:
        if not self.sheet.assisted:
            self.sheet = replace(self.sheet, assisted=True)

    def decision(self, seat: int) -> str:
        """Names the seat's pending decision. A ruling changes it, and other seats don't."""
        return f"{self.sheet.epoch}.{self.play.made[seat] + self.play.made[MASTER]}"

    def check_decision(self, keys: Keys, seat: int, decision: str) -> None:
        self.sheet.check_seat(keys, seat)
        if decision != self.decision(seat):
            raise ConflictError("That decision has been made already.")

    def apply(self, seat: int, action: object, *, click: bool = False) -> None:
        self.play.apply(seat, action, self.world, click=click)
        self.pause = 0

    def take_back(self, seat: int) -> None:
        """The seat's person returns."""
        if self.sheet.seat(seat).away:
            sheet = self.sheet.amend(seat, away=None, back=self.world.now())
            self.sheet = replace(sheet, finishing=False)

    def settle(self, until: int | None = None) -> None:
        """Play what people needn't be asked, stopping early if that seat must decide."""
        while self.begun is not None and until not in self.begun.deciders:
            for seat in self.people_to_play:
                if (action := self._unasked(seat)) is not None:
                    self.apply(seat, action)
                    break
            else:
                return

    def undo_point(self, seat: int) -> int | None:
        """The entry that undoing the seat's last click goes back to, if it can be undone."""
        play, match = self.play, self.play.match
        point = len(play)
        while play.deciders and point > play.oldest:
            entry, (_, events) = match.entries[point - 1], match.history[point]
            if entry.seat != seat or entry.luck or self.title.presenter.reveals(events):
                break
            point -= 1
            if play.stamps[point].click:
                break
        return point if point < len(play) else None

    def undo(self, seat: int) -> None:
        point = self.undo_point(seat)
        if point is None:
            raise IllegalActionError("Undo ends at a roll, a draw, a reveal or a rival's action.")
        self.play.rewind(point)
        self.sheet = replace(self.sheet, epoch=new_epoch())
        self.take_back(seat)

    def _unasked(self, seat: int) -> Any | None:
        choices = self.sheet.seat(seat).standing
        # An instant answer shows that there was no choice, which rivals elsewhere mustn't learn.
        among_friends = self.sheet.local or len(self.sheet.people) == 1
        if not choices and not among_friends:
            return None
        match, presenter = self.play.match, self.title.presenter
        view, actions = match.view(seat), match.actions(seat)
        action = presenter.standing(view, actions, choices)
        return presenter.obvious(view, actions) if action is None and among_friends else action
