"""The rookie: rides by rules of thumb."""

from collections.abc import Sequence
from random import Random

from downhill.games.road.rules.actions import Action, Eat, Hold, Orders
from downhill.games.road.rules.decisions import action_for, movers
from downhill.games.road.rules.moves import Move, legal_moves
from downhill.games.road.rules.slipstream import wheel_ahead
from downhill.games.road.rules.state import Race, Rider

_SQUARES_A_TURN = 5
_ITCH = 0.2
"""Its chance of attacking in a turn, once past half-way."""


class Rookie:
    """Spreads its energy evenly, attacks on a whim, and chases anything."""

    def choose(self, view: Race, actions: Sequence[Action], rng: Random) -> Action:
        assert view.seat is not None
        if isinstance(actions[-1], Eat):
            return actions[-1]
        is_late = 2 * (view.peloton or 0) > view.course.length
        if view.phase == "orders":
            away = {r.seat for r in view.riders if r.row > (view.peloton or 0)}
            chases = bool(away) and view.seat not in away and Orders((), True) in actions
            front = tuple(r.kind for r in view.team(view.seat) if r.in_peloton and is_late)
            return Orders(front, chases)
        rider = rng.choice(movers(view, view.seat))
        moves = legal_moves(view, rider)
        if rider.in_peloton and not (moves and is_late and rng.random() < _ITCH):
            return Hold()
        return action_for(rider, steady(view, rider, moves))


def steady(race: Race, rider: Rider, moves: Sequence[Move]) -> Move:
    """Return the longest move that an even share of the energy buys, or one over the line."""
    to_go = race.course.length + 1 - rider.row
    share = rider.energy / max(to_go / _SQUARES_A_TURN, 1)

    def appeal(move: Move) -> float:
        if move.row > race.course.length:
            return 100 + move.row
        risks = move.crack + move.fall + move.cobbles
        return move.row - max(move.cost - share, 0) - 2 * risks + bool(wheel_ahead(race, move)) / 2

    return max(moves, key=appeal)
