"""A table at one moment: its config, its match once it has started, and what follows from both."""

from typing import Any, Literal

from msgspec.structs import replace

from downhill.engine.errors import IllegalActionError
from downhill.engine.game import MASTER
from downhill.games import find_plugin
from downhill.plugin.leaderboard import Score
from downhill.plugin.presenter import Commitment
from downhill.server.errors import ConflictError
from downhill.server.players.keys import Keys
from downhill.server.tables.config import StandInCause, TableConfig, new_epoch
from downhill.server.tables.timed_match import TimedMatch
from downhill.server.world import World, time_lost

Phase = Literal["lobby", "playing", "over"]


class TableState:
    """Only a draft is ever changed, so the state that a table holds can be read at any time."""

    def __init__(
        self, world: World, config: TableConfig, match: TimedMatch | None = None, hold: float = 0
    ) -> None:
        self.world = world
        self.config = config
        self.plugin = find_plugin(config.game)
        self.hold = hold
        """Bots wait until this time, to leave a moment for an undo."""
        self._match = match

    def draft(self) -> "TableState":
        """Return a copy that may be changed."""
        return TableState(self.world, self.config, self._match and self._match.copy(), self.hold)

    @property
    def started(self) -> bool:
        return self._match is not None

    @property
    def match(self) -> TimedMatch:
        if self._match is None:
            raise ConflictError("The game hasn't started yet.")
        return self._match

    @match.setter
    def match(self, match: TimedMatch) -> None:
        self._match = match

    @property
    def phase(self) -> Phase:
        return "lobby" if not self.started else "playing" if self.match.deciders else "over"

    @property
    def people_to_play(self) -> list[int]:
        deciders = self.match.deciders if self.started else ()
        return [n for n in deciders if not (seat := self.config.seat(n)).bot and not seat.away]

    @property
    def bots_to_play(self) -> bool:
        """Whether it is a bot's turn. When all decide at once, people go first and never wait."""
        return self.phase == "playing" and not self.people_to_play and not self.paused

    @property
    def paused(self) -> bool:
        """Whether the game waits for any of its people to come back."""
        return self.phase == "playing" and self.config.deserted

    @property
    def allows_hints(self) -> bool:
        agreed = self.config.settings.hints or len(self.config.people) == 1
        return agreed and self.plugin.coach is not None

    @property
    def deadlines(self) -> dict[int, float]:
        """When the turn clock runs out, for each person who must decide."""
        if (clock := self.config.settings.clock) is None:
            return {}
        asked = {
            seat: max(self.match.asked_at(seat), self.config.seat(seat).back)
            for seat in self.people_to_play
        }
        return {seat: at + clock + time_lost(self.world.outages, at) for seat, at in asked.items()}

    @property
    def deadline(self) -> float | None:
        return min(self.deadlines.values(), default=None)

    @property
    def due(self) -> float | None:
        """The time from which the table must be loaded, even if nobody visits it."""
        if self.bots_to_play or (self.config.settings.away and self.people_to_play):
            return 0
        return self.deadline

    @property
    def rankable(self) -> bool:
        """Whether it is a person's own game, played here from start to end with no take-backs."""
        if self.config.settings.take_backs and self._commitment:
            return False
        config = self.config
        return bool(config.people) and not (config.imported or config.practice or config.assisted)

    @property
    def competes(self) -> bool:
        """Whether the game is for a place on a leaderboard."""
        boards = self.plugin.leaderboards
        return bool(boards and self.rankable and boards.contest(self.match.setup))

    @property
    def score(self) -> Score | None:
        if self.phase != "over" or not self.rankable or not self.plugin.leaderboards:
            return None
        return self.plugin.leaderboards.score(self.match)

    def first_time(self, receipt: str | None) -> bool:
        """Note that a request is being carried out. Return False if it already has been."""
        if receipt in self.config.receipts:
            return False
        self.config = self.config.with_receipt(receipt)
        return True

    def note_hint(self) -> None:
        self.config = self.config.helped("hint")
        if not self.config.assisted:
            self.config = replace(self.config, assisted=True)

    def decision(self, seat: int) -> str:
        """Return the id of the seat's pending decision. Rulings change it; other seats don't."""
        return f"{self.config.epoch}.{self.match.made[seat] + self.match.made[MASTER]}"

    def check_decision(self, keys: Keys, seat: int, decision: str) -> None:
        self.config.check_seat(keys, seat)
        if decision != self.decision(seat):
            raise ConflictError("That decision has been made already.")

    def apply(self, seat: int, action: object, *, click: bool = False) -> None:
        attempt = self.config.practice.attempt if self.config.practice else 0
        self.match.play_now(seat, action, self.world, click=click, attempt=attempt)
        self.hold = 0

    def apply_for_bot(self, seat: int, action: object, stand_in: StandInCause | None) -> None:
        """Play a bot's action, and count it if a stand-in chose it."""
        self.apply(seat, action)
        if not (occupant := self.config.seat(seat)).bot and not occupant.covered:
            self.config = replace(self.config.amend(seat, covered=True), assisted=True)
        if stand_in:
            counts = self.config.seat(seat).stand_ins
            counts = counts | {stand_in: counts.get(stand_in, 0) + 1}
            self.config = self.config.amend(seat, stand_ins=counts)

    def return_seat(self, seat: int) -> None:
        """Give the seat back to its person, if a bot stands in."""
        if self.config.seat(seat).away:
            config = self.config.amend(seat, away=None, back=self.world.now())
            self.config = replace(config, finishing=False)

    def play_auto_answers(self, until: int | None = None) -> None:
        """Play what people needn't be asked, stopping early if that seat must decide."""
        while self.started and until not in self.match.deciders:
            for seat in self.people_to_play:
                if (action := self._auto_answer(seat)) is not None:
                    self.apply(seat, action)
                    break
            else:
                return

    def undo_point(self, seat: int) -> int | None:
        """Return the entry that undoing the seat's last click goes back to, if it can be undone."""
        match = self.match
        point = len(match.entries)
        while match.deciders and point > self._undo_limit:
            if self._is_settled(seat, point) or self._rule_against_undo(point):
                break
            point -= 1
            if match.stamps[point].click:
                break
        return point if point < len(match.entries) else None

    def undo_rule(self, seat: int) -> str | None:
        """Return why the seat's last action stands, if only the game's commitment makes it so."""
        point = len(self.match.entries)
        if not self.match.deciders or point <= self._undo_limit or self._is_settled(seat, point):
            return None
        return self._rule_against_undo(point)

    def undo(self, seat: int) -> None:
        point = self.undo_point(seat)
        if point is None:
            usual = "Undo ends at a roll, a draw, a reveal or a rival's action."
            raise IllegalActionError(self.undo_rule(seat) or usual)
        self.match.rewind(point)
        self.config = replace(self.config.helped("undo"), epoch=new_epoch())
        self.return_seat(seat)
        # The decision is an old one, but its clock starts now.
        self.config = self.config.amend(seat, back=self.world.now())

    @property
    def _undo_limit(self) -> int:
        """How many entries no undo reaches: those forgotten, or those that practice began with."""
        return max(self.match.oldest, self.config.practice.frame if self.config.practice else 0)

    @property
    def _commitment(self) -> Commitment[Any] | None:
        match = self.match
        return self.plugin.presenter.commitment(match.game.shared_view(match.state, 0))

    def _is_settled(self, seat: int, point: int) -> bool:
        """Return whether the entry before that point is a rival's, or had luck or a reveal."""
        entry, (_, events) = self.match.entries[point - 1], self.match.history[point]
        return entry.seat != seat or bool(entry.luck) or self.plugin.presenter.reveals(events)

    def _rule_against_undo(self, point: int) -> str | None:
        """Return the commitment in words, if it holds here and covers the entry before."""
        if self.config.settings.take_backs or not (commitment := self._commitment):
            return None
        entry, (_, events) = self.match.entries[point - 1], self.match.history[point]
        if not commitment.covers(entry.action, events):
            return None
        if len(self.config.people) > 1:
            return (
                f"{commitment.rule} Between people, that holds unless the host allows take-backs."
            )
        if self.competes:
            return f"{commitment.rule} This run is ranked. One that allows take-backs is not."
        return None

    def _auto_answer(self, seat: int) -> object | None:
        chosen = self.config.seat(seat).auto_answers
        # An instant answer shows that there was no choice, which rivals elsewhere mustn't learn.
        among_friends = self.config.local or len(self.config.people) == 1
        if not chosen and not among_friends:
            return None
        presenter = self.plugin.presenter
        view, actions = self.match.view(seat), self.match.actions(seat)
        action: object | None = presenter.auto_answer(view, actions, chosen)
        return presenter.obvious(view, actions) if action is None and among_friends else action
