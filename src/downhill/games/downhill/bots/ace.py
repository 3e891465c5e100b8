"""The ace: as near to best play as we can get."""

from collections.abc import Sequence
from math import sqrt, tanh
from random import Random

from downhill.games.downhill.rules.actions import Action, Play
from downhill.games.downhill.rules.state import Race, Rider
from downhill.games.downhill.rules.view import View, imagine
from downhill.games.downhill.solver.hands import with_discard
from downhill.games.downhill.solver.outlook import Outlook
from downhill.games.downhill.solver.search import Search

_SPREAD_PER_HEX = 3.0
"""The variance of the final gap between two riders, in s², for each hex still to ride."""
_MOST_CAUTION = 0.1


class Ace:
    """Searches its whole round (dial, cards and line together), and plays to win."""

    def choose(self, view: View, actions: Sequence[Action], rng: Random) -> Action:
        race = imagine(view)
        outlook = Outlook(race, view.me.seat)
        best = Search(outlook, caution(race, outlook)).best(race, actions)
        return with_discard(race, view.me, best) if isinstance(best, Play) else best


def caution(race: Race, outlook: Outlook) -> float:
    """Above 0 with a lead to protect, and below 0 when only a gamble can win.

    The chance of winning is about logistic in the lead, and this is its curvature there.
    """
    rivals = [r for r in race.riders if r.seat != outlook.seat and r.status != "dnf"]
    if not rivals:
        return 0.0
    me = race.riders[outlook.seat]
    lead = min(_expected(race, rival) for rival in rivals) - _expected(race, me)
    steepness = 1.7 / sqrt(_SPREAD_PER_HEX * (race.track.hexes_left[me.hex] + 10))
    return min(max(steepness * tanh(steepness * lead / 2), -_MOST_CAUTION), _MOST_CAUTION)


def _expected(race: Race, rider: Rider) -> float:
    outlook = Outlook(race, rider.seat)
    if race.phase == "dial":
        # Nothing of this round is ridden yet, so it isn't charged twice.
        return outlook.time(race, 0) - race.rules.ledger.round * rider.active
    if race.phase == "move" and rider.seat == race.move.seat:
        return outlook.time(race)
    waiting = race.order if race.phase == "cards" else race.order[race.turn :]
    return outlook.time(race, rider.velocity if rider.seat in waiting else 0)
