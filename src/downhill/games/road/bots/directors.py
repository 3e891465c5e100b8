"""The pro and the ace, who pace each rider by its table."""

from collections.abc import Sequence
from random import Random

from downhill.games.road.bots.judgement import after_move, if_sitting, prospect
from downhill.games.road.rules.actions import Action, Eat, Hold, Orders
from downhill.games.road.rules.decisions import action_for, movers
from downhill.games.road.rules.moves import legal_moves
from downhill.games.road.rules.state import Race

_CLOSE = 0.1
"""A team-mate within so many turns of the best in the break is worth waiting on."""


class Ace:
    """Times its attacks, takes wheels and tows team-mates, and chases a break that could win."""

    haze = 0.05
    """How far out its sense of when to attack is, in turns."""
    in_company = True

    def choose(self, view: Race, actions: Sequence[Action], rng: Random) -> Action:
        # Hiding a tile only ever fools a rival, and the energy may be needed at any moment.
        if isinstance(actions[-1], Eat):
            return actions[-1]
        if view.phase == "orders":
            return self.orders(view, Orders((), True) in actions)
        return self.ranking(view, rng.gauss(0, self.haze))[0][1]

    def ranking(self, view: Race, eagerness: float = 0) -> list[tuple[float, Action]]:
        """Return each move, and holding, with the turns that it loses, best first."""
        assert view.seat is not None
        rated: list[tuple[float, Action]] = [(0, Hold())] if view.mover is None else []
        for rider in movers(view, view.seat):
            staying = if_sitting(view, rider, 0)[0] + eagerness if rider.in_peloton else 0
            for move in legal_moves(view, rider):
                turns = after_move(view, rider, move, in_company=self.in_company)
                rated.append((turns - staying, action_for(rider, move)))
        return sorted(rated, key=lambda each: each[0])

    def orders(self, view: Race, may_pursue: bool) -> Orders:
        assert view.seat is not None
        sitting = [rider for rider in view.team(view.seat) if rider.in_peloton]
        pursue = may_pursue and self._should_chase(view, view.seat)
        front = (r.kind for r in sitting if if_sitting(view, r, view.pursuing + pursue)[1])
        return Orders(tuple(front), pursue)

    def _should_chase(self, view: Race, seat: int) -> bool:
        """Return whether a rival leads the break. A pursuit that is never spent is wasted."""
        away = [rider for rider in view.riders if rider.row > (view.peloton or 0)]
        if not away:
            return False
        favourite = min(away, key=lambda r: prospect(view, r) - _CLOSE * (r.seat == seat))
        return favourite.seat != seat


class Pro(Ace):
    """Paces itself as well, but has a hazier sense of when to go, and ignores wheels."""

    haze = 0.2
    in_company = False
