"""Downhill's rules behind the game protocol."""

from collections.abc import Sequence

from downhill.engine.chance import Chance
from downhill.engine.errors import IllegalActionError, MalformedActionError
from downhill.engine.game import Event, Game
from downhill.games.downhill.rules import (
    decisions,
    elimination,
    ledger,
    paddock,
    rounds,
    series,
    time_attack,
)
from downhill.games.downhill.rules.actions import Action, Dial
from downhill.games.downhill.rules.dials import declare
from downhill.games.downhill.rules.results import Result
from downhill.games.downhill.rules.revisions import REVISIONS
from downhill.games.downhill.rules.setup import RIDERS, Setup, begin, next_leg
from downhill.games.downhill.rules.state import Race
from downhill.games.downhill.rules.view import View, detached, imagine, view_of
from downhill.games.downhill.sampling import SAMPLING

_UNDECIDED, _UNLISTED = (None, ()), (None, 0, ())


class Downhill(Game[Setup, Race, Action, View]):
    id = "downhill"
    seat_counts = RIDERS["race"]
    setup_type = Setup
    action_type = Action
    revisions = REVISIONS
    sampling = SAMPLING

    def __init__(self) -> None:
        # `deciders`, `actions` and `apply` nearly always follow each other, and each needs what the
        # one before has worked out.
        self._deciding: tuple[Race | None, Sequence[int]] = _UNDECIDED
        self._listed: tuple[Race | None, int, tuple[Action, ...]] = _UNLISTED

    def __reduce__(self) -> tuple[type["Downhill"], tuple[()]]:
        """Pickle without the last race that was asked about, which may be another game's."""
        return Downhill, ()

    def seats(self, setup: Setup) -> int:
        return len(setup.athletes)

    def start(self, setup: Setup, chance: Chance) -> tuple[Race, Sequence[Event]]:
        race = begin(setup, chance)
        return race, race.events

    def deciders(self, state: Race) -> Sequence[int]:
        race, seats = self._deciding
        return seats if race is state else rounds.deciders(state)

    def actions(self, state: Race, seat: int) -> Sequence[Action]:
        race, seats = self._deciding
        if seat not in (seats if race is state else rounds.deciders(state)):
            return ()
        actions = tuple(decisions.decider_actions(state, seat))
        self._listed = state, seat, actions
        return actions

    def apply(
        self, state: Race, seat: int, action: Action, chance: Chance
    ) -> tuple[Race, Sequence[Event]]:
        return self._play(state.copy(), seat, self._legal(state, seat, action), chance)

    def apply_in_place(
        self, state: Race, seat: int, action: Action, chance: Chance
    ) -> tuple[Race, Sequence[Event]]:
        action = self._legal(state, seat, action)
        self._listed, self._deciding, state.events = _UNLISTED, _UNDECIDED, []
        return self._play(state, seat, action, chance)

    def _legal(self, state: Race, seat: int, action: Action) -> Action:
        listed_state, listed_seat, actions = self._listed
        if listed_state is not state or listed_seat != seat:
            actions = tuple(decisions.legal_actions(state, seat))
        return _among(actions, state, seat, action)

    def _play(
        self, race: Race, seat: int, action: Action, chance: Chance
    ) -> tuple[Race, Sequence[Event]]:
        decisions.resolve(race, seat, action, chance)
        if race.meet.trial:
            time_attack.take_splits(race, race.meet.trial)
        if race.phase == "paddock" and not race.order:
            race = next_leg(race, chance)
        if seats := rounds.advance(race, chance):
            self._deciding = race, seats
        elif race.meet.is_series:
            paddock.close_leg(race)
        return race, race.events

    def view(self, state: Race, seat: int | None) -> View:
        return detached(view_of(state, seat))

    def shared_view(self, state: Race, seat: int) -> View:
        return view_of(state, seat)

    def is_out(self, state: Race, seat: int) -> bool:
        last_leg = state.meet.leg == len(state.meet.tracks) - 1
        return last_leg and state.riders[seat].status != "riding"

    def standings(self, state: Race) -> Sequence[Result]:
        if state.phase != "over":
            return []
        if state.meet.is_series:
            return series.standings(state.meet, state.rules)
        if state.meet.trial:
            return time_attack.standings(state, state.meet.trial)
        if state.meet.mode == "elimination":
            return elimination.standings(state)
        return ledger.standings(state)


def foresee(view: View, action: Action, chance: Chance) -> Sequence[Event]:
    """Return what the action itself brings, from a seat's view alone."""
    race, seat = imagine(view).copy(), view.me.seat
    action = _among(decisions.legal_actions(race, seat), race, seat, action)
    decisions.resolve(race, seat, action, chance)
    if isinstance(action, Dial):
        declare(race, chance)
    return race.events


def _among(actions: Sequence[Action], race: Race, seat: int, action: Action) -> Action:
    """Return the rules' own copy of the action, since a caller's may hold 2.0 where 2 belongs."""
    try:
        return actions[actions.index(action)]
    except ValueError:
        if not isinstance(action, Action):
            raise MalformedActionError(f"{action!r:.80} isn't an action of Downhill.") from None
        raise IllegalActionError(decisions.refusal(race, seat, action)) from None
