"""The ace: as near to best play as we can get."""

from collections.abc import Sequence
from math import sqrt, tanh
from random import Random

from downhill.games.downhill.rules import series
from downhill.games.downhill.rules.actions import Action, Play
from downhill.games.downhill.rules.state import Race, Rider
from downhill.games.downhill.rules.view import View, imagine
from downhill.games.downhill.solver.estimator import Estimator
from downhill.games.downhill.solver.hands import with_discard
from downhill.games.downhill.solver.search import Search
from downhill.games.downhill.solver.upgrades import by_worth

_SPREAD_PER_HEX = 3.0
"""The variance of the final gap between two riders, in s², for each hex still to ride."""
_MOST_CAUTION = 0.1
_EARLY_DARING = 0.02
"""The most, until someone is over the line: a draft may yet close the gap with no gamble."""
_LOST_RUN = 1000.0
_POSITIONS = 50
"""Fewer than the coach's: a third less work, for about 0.2 s a race."""


class Ace:
    """Searches its whole round (dial, cards and line together), and plays to win."""

    def choose(self, view: View, actions: Sequence[Action], rng: Random) -> Action:
        race = imagine(view)
        if race.phase == "paddock":
            return by_worth(race, view.me.seat, actions)[0][1]
        estimator = Estimator(race, view.me.seat)
        best, *others = Search(estimator).shortlist(race, actions)
        if others:
            # Caution reads every rival's timetable, so it waits until there is a choice.
            search = Search(estimator, caution(race, estimator), _POSITIONS)
            best = search.rank(race, [best, *others])[0][1]
        return with_discard(race, view.me, best) if isinstance(best, Play) else best


def caution(race: Race, estimator: Estimator) -> float:
    """Return the aversion to risk: above 0 with a lead, and below 0 when only a gamble can win.

    The chance of winning is about logistic in the lead, and this is its curvature there.
    """
    rivals = [r for r in race.riders if r.seat != estimator.seat and r.status != "dnf"]
    meet, me = race.meet, race.riders[estimator.seat]
    # In Elimination, the estimator itself weighs the chance of being cut.
    if not rivals or meet.mode == "elimination":
        return 0.0
    to_ride = race.track.hexes_left[me.hex]
    if meet.mode == "heats":
        to_ride += race.track.length * (len(meet.tracks) - meet.leg - 1)
    elif meet.results:
        # The cup turns on beating whoever else stands best in it.
        table = [row.seat for row in series.standings(meet, race.rules)]
        rivals = [min(rivals, key=lambda rival: table.index(rival.seat))]
    mine, *theirs = (_carried(race, rider) + _expected(race, rider) for rider in (me, *rivals))
    lead = min(theirs) - mine
    steepness = 1.7 / sqrt(_SPREAD_PER_HEX * (to_ride + 10))
    daring = _MOST_CAUTION if estimator.last_round else _EARLY_DARING
    return min(max(steepness * tanh(steepness * lead / 2), -daring), _MOST_CAUTION)


def _carried(race: Race, rider: Rider) -> float:
    """Return the seconds of earlier runs, in heats."""
    if race.meet.mode != "heats":
        return 0.0
    rows = (row for run in race.meet.results for row in run if row.seat == rider.seat)
    return sum(_LOST_RUN if row.time is None else row.time for row in rows)


def _expected(race: Race, rider: Rider) -> float:
    estimator = Estimator(race, rider.seat)
    if race.phase == "dial":
        # Nothing of this round is ridden yet, so it isn't charged twice.
        return estimator.time(race, 0) - race.rules.ledger.round * rider.active
    if race.phase == "cards":
        return estimator.time(race, (rider.velocity + rider.slingshot) * (rider.seat in race.order))
    return estimator.time(race)
