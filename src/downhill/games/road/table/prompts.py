"""A team's decision, as choices with their costs and odds."""

from downhill.games.road.rules.decisions import meals, movers, pursuit_refusal
from downhill.games.road.rules.moves import free_parts, free_squares, legal_moves
from downhill.games.road.rules.state import Race, Rider
from downhill.games.road.rules.turns import decider
from downhill.games.road.table.fares import fares, rival_pursuits
from downhill.games.road.table.forecast import describe
from downhill.plugin.plugin import Json


def prompt(view: Race) -> Json:
    """`kind` is `wait`, `move` or `orders`. Orders begin with the chance to attack."""
    seat = view.seat
    if seat is None or seat != decider(view):
        return {"kind": "wait", "feed": view.feed}
    own = {
        "feed": view.feed,
        "meals": meals(view, seat),
        "movers": [_mover(view, rider) for rider in movers(view, seat)],
    }
    if view.mover is not None:
        return {"kind": "move", **own}
    return {
        "kind": "orders",
        "may_attack": view.phase == "attacks",
        "moment": [seat, view.turn, view.attacks],
        "no_pursuit": pursuit_refusal(view, seat),
        "rival_pursuits": rival_pursuits(view, seat),
        "fares": [fares(view, rider) for rider in view.team(seat) if rider.in_peloton],
        **own,
    }


def _mover(view: Race, rider: Rider) -> Json:
    ground, quality = free_parts(view.course, view.rules, rider.kind, rider.quality, rider.row)
    parts = {
        view.course.row(rider.row).terrain: ground,
        rider.quality: quality,
        "slipstream": free_squares(view, rider) - ground - quality,
    }
    return {
        "rider": rider.number,
        "free": [(cause, squares) for cause, squares in parts.items() if squares],
        "moves": [describe(view, rider, move) for move in legal_moves(view, rider)],
    }
