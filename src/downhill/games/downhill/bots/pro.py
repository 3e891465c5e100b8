"""The pro: fast and sound."""

from collections.abc import Sequence
from random import Random

from downhill.games.downhill.rules.actions import Action, Play
from downhill.games.downhill.rules.view import View, imagine
from downhill.games.downhill.solver.estimator import Estimator
from downhill.games.downhill.solver.hands import with_discard
from downhill.games.downhill.solver.heuristics import rank
from downhill.games.downhill.solver.upgrades import by_worth


class Pro:
    """Takes the action that the timetable rates best, one decision at a time."""

    def choose(self, view: View, actions: Sequence[Action], rng: Random) -> Action:
        race, seat = imagine(view), view.me.seat
        if race.phase == "paddock":
            return by_worth(race, seat, actions)[0][1]
        _, best = rank(Estimator(race, seat), race, actions)[0]
        return with_discard(race, view.me, best) if isinstance(best, Play) else best
