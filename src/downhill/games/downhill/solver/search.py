"""Expectimax over the rest of a rider's round, on the real rules, with the timetable beyond."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from math import exp, log
from operator import itemgetter

from downhill.games.downhill.rules.actions import Action, Dial, Play, Reroll, Save, Step
from downhill.games.downhill.rules.decisions import legal_actions
from downhill.games.downhill.rules.lookahead import after, moving, with_luck
from downhill.games.downhill.rules.rounds import moves_before
from downhill.games.downhill.rules.state import Race
from downhill.games.downhill.rules.steering import counted_shifts
from downhill.games.downhill.solver.estimator import Estimator
from downhill.games.downhill.solver.hands import hand_worth, rivals_gain, side_gain
from downhill.games.downhill.solver.heuristics import rank
from downhill.games.downhill.solver.steps import Ranking
from downhill.games.downhill.solver.wheels import tow_speeds

# How many seconds worse than the best an action may look and still be searched: for the decision
# at hand, and for those that follow it. Then how many actions are searched at most.
_MARGIN = {"dial": 2.0, "cards": 1.2, "move": 2.0}
_LATER_MARGIN = {"cards": 0.4, "move": 0.8}
_WIDTH = {"dial": 4, "cards": 3, "move": 3}
_UNLIKELY = 0.2
"""A position in the move that is less likely than this is read from the timetable."""
_ROUGH = 2.5
_LOST = 45.0
"""A race lost by this many seconds is no better than one lost by more."""


class Search:
    def __init__(self, estimator: Estimator, caution: float = 0.0, positions: int = 300) -> None:
        """With `caution` above 0 a sure time beats an even gamble, and below 0 the gamble wins.

        Past that many `positions`, only the best-looking action is searched. It is a count, so that
        no clock sways a choice.
        """
        self._positions = positions
        self._estimator = estimator
        self._seat = estimator.seat
        self._caution = caution
        self._cache: dict[Hashable, float] = {}

    def best(self, race: Race, actions: Sequence[Action]) -> Action:
        shortlist = self.shortlist(race, actions)
        return shortlist[0] if len(shortlist) == 1 else self.rank(race, shortlist)[0][1]

    def rank(self, race: Race, actions: Iterable[Action]) -> Ranking:
        """Return each action's expected time on the ledger, best first."""
        return sorted(((self.time_after(race, a), a) for a in actions), key=itemgetter(0))

    def shortlist(
        self, race: Race, actions: Sequence[Action], margin: float | None = None
    ) -> Sequence[Action]:
        """Return the actions that are worth searching."""
        if race.question or len(actions) == 1:
            return actions
        if race.phase == "move" and side_gain(race, race.riders[self._seat], "strain") >= 0:
            # The hand is refilled every round, so a Line is spent before Stamina is.
            by_card = [(a.way, a.hop) for a in actions if isinstance(a, Step) and a.line]
            actions = [
                a
                for a in actions
                if not isinstance(a, Step) or a.line or (a.way, a.hop) not in by_card
            ]
        # The timetable can't tell a round's first lane shift from its second, so trust it less.
        rough = counted_shifts(race.riders[self._seat].talents) > 0
        margin = (_MARGIN[race.phase] if margin is None else margin) + _ROUGH * rough
        ranking = rank(self._estimator, race, actions, margin, with_cards=True)
        width = _WIDTH[race.phase] if len(self._cache) < self._positions else 1
        if race.phase == "dial":
            ranking = distinct(ranking)
        return [action for seconds, action in ranking[:width] if seconds <= ranking[0][0] + margin]

    def time_after(self, race: Race, action: Action, reach: float = 1.0) -> float:
        """Return the action's expected time. `reach` is the chance that the move gets this far."""
        in_move = race.phase == "move"
        seconds = self._risk_adjusted(
            [
                (p, self.time(self.next_phase(race, then), reach * p if in_move else 1.0))
                for p, then in self._outcomes(race, action)
            ]
        )
        if isinstance(action, Play):
            seconds -= sum([rivals_gain(race, race.riders[self._seat], it) for it in action.cards])
        return seconds

    def _outcomes(self, race: Race, action: Action) -> Iterator[tuple[float, Race]]:
        """Yield how the action can turn out. A draft follows a guess at the rival's dial."""
        if not (isinstance(action, Dial) and action.effort == "draft"):
            yield from after(race, self._seat, action, asking=True)
            return
        for p, velocity in tow_speeds(race, race.riders[self._seat]):
            then = with_luck(race, self._seat, action)
            then.riders[self._seat].velocity = velocity
            yield p, then

    def next_phase(self, before: Race, race: Race) -> Race:
        """Go from a dial to the cards, or from the cards to the move, skipping rivals' turns."""
        if before.phase == "dial" and race.riders[self._seat].active:
            race.phase, race.order, race.turn = "cards", (self._seat,), 0
        elif before.phase != "move":
            race = moving(race, self._seat)
            _ignore_earlier_movers(race, self._seat)
        return race

    def time(self, race: Race, reach: float = 1.0) -> float:
        """Return the expected time on the ledger, with best play from here."""
        rider, move = race.riders[self._seat], race.move
        if race.question:
            return self._with_best_play(race, reach)
        if race.phase == "move" and not (
            move.left and move.seat == self._seat and reach >= _UNLIKELY
        ):
            return self._estimator.time(race) - hand_worth(race, rider, race.hands[self._seat])
        key = (
            *(rider.hex, rider.velocity, rider.gear, rider.heat, rider.stamina, rider.integrity),
            *(rider.adrenaline, rider.thrilled, rider.trick_seconds, rider.drafting),
            *(move.left, min(move.shifts, counted_shifts(rider.talents)), move.corners > 0),
            *(move.steering_lost, race.phase, race.hands[self._seat], race.collided),
            *(race.tokens.get(rider.hex), rider.slingshot),
        )
        if key not in self._cache:
            self._cache[key] = self._with_best_play(race, reach)
        return self._cache[key]

    def _with_best_play(self, race: Race, reach: float) -> float:
        margin = _LATER_MARGIN.get(race.phase, 0.0) * reach
        actions = self.shortlist(race, legal_actions(race, self._seat), margin)
        if reach < _UNLIKELY:
            # A re-roll or a Save is nearly always taken, and doubting them would double the search.
            actions = [it for it in actions if isinstance(it, Reroll | Save)] or actions
        return min([self.time_after(race, action, reach) for action in actions])

    def _risk_adjusted(self, times: list[tuple[float, float]]) -> float:
        """Return the sure time that is as good as this gamble."""
        if len(times) == 1 or not self._caution:
            return sum([p * time for p, time in times])
        best = min(time for _, time in times)
        weight = sum(p * exp(self._caution * min(time - best, _LOST)) for p, time in times)
        beyond = sum(p * max(time - best - _LOST, 0) for p, time in times)
        return best + log(weight) / self._caution + beyond / 4


def distinct(ranking: Ranking) -> Ranking:
    """Drop each dial that rates exactly as a better one of its gear, as when the gear caps both."""
    return list(
        {(s, a.gear if isinstance(a, Dial) else 0): (s, a) for s, a in ranking[::-1]}.values()
    )[::-1]


def _ignore_earlier_movers(race: Race, seat: int) -> None:
    """Rule out contact with rivals who move first, since where they will stop is unknown."""
    rider = race.riders[seat]
    for rival in race.riders:
        if rival is not rider and moves_before(race, rival, rider, rider.velocity):
            rival.velocity = 0
