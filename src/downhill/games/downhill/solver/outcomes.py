"""An action's expected time, by playing that one action on the rules."""

from downhill.games.downhill.rules.actions import Action
from downhill.games.downhill.rules.decisions import legal_actions
from downhill.games.downhill.rules.lookahead import after
from downhill.games.downhill.rules.state import Race
from downhill.games.downhill.solver.estimator import Estimator

CARD = 0.3
"""The seconds that spending a card is taken to cost."""


def simulate(estimator: Estimator, race: Race, action: Action, *, asking: bool = False) -> float:
    """Return the action's expected time. `asking` adds the best answer to a question after it."""
    seat = estimator.seat
    cards = len(race.hands[seat])
    seconds = 0.0
    for p, then in after(race, seat, action, asking=asking):
        if then.question:
            value = min([simulate(estimator, then, it) for it in legal_actions(then, seat)])
        else:
            value = estimator.time(then)
        seconds += p * (value + CARD * (cards - len(then.hands[seat])))
    return seconds
