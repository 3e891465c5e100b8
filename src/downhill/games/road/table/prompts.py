"""A team's decision, as choices with their costs and odds."""

from downhill.core.title import Json
from downhill.games.road.rules import die, slipstream, weather
from downhill.games.road.rules.decisions import action_for, meals, movers, pursuit_refusal
from downhill.games.road.rules.moves import Move, free_parts, free_squares, legal_moves, price
from downhill.games.road.rules.peloton import downhill_bonus, fare
from downhill.games.road.rules.risks import COBBLES_FALL, PUNCTURE, safe_faces
from downhill.games.road.rules.state import Race, Rider
from downhill.games.road.rules.turns import decider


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
        "fares": [_fares(view, rider) for rider in view.team(seat) if rider.in_peloton],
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


def describe(view: Race, rider: Rider, move: Move) -> Json:
    cost = min(move.cost, rider.energy)
    recovery = min(move.unridden, max(view.full_energy - rider.energy + cost, 0))
    paid = price(view.rules, move.paid)
    parts = {
        f"{move.paid} paid square{'s' * (move.paid != 1)}": -paid,
        "Headwind" if move.wind > 0 else "Tailwind": paid - cost,
        "Free squares saved": recovery,
    }
    wheel = slipstream.wheel_ahead(view, move)
    return {
        "action": action_for(rider, move),
        "row": move.row,
        "path": move.path,
        "paid": move.paid,
        "parts": [(cause, amount) for cause, amount in parts.items() if amount],
        "energy": recovery - cost,
        "risks": _risks(rider, move),
        "wheel": wheel and wheel.number,
        "notes": _notes(view, rider, move),
    }


def _risks(rider: Rider, move: Move) -> list[Json]:
    crack = move.crack * (1 - die.chance_of(safe_faces(rider.boxes)))
    fall = move.fall * (1 - die.chance_of(safe_faces(rider.boxes + move.crack)))
    on_cobbles = move.cobbles * (1 - fall)
    risks = (
        ("Crack", f"costs {move.cost} more energy", crack),
        ("Fall", "misses a turn", fall + on_cobbles * die.chance_of(COBBLES_FALL)),
        ("Puncture", "moves last next turn", on_cobbles * die.chance_of(PUNCTURE)),
    )
    return [
        {"name": name, "text": text, "chance": chance} for name, text, chance in risks if chance
    ]


def _notes(view: Race, rider: Rider, move: Move) -> list[str]:
    course, boxes = view.course, move.crack + move.fall
    touched = range(course.row(move.start).tile, course.row(move.row).tile + 1)
    is_followed = any(other.wheel == rider.number for other in view.riders)
    is_long = len(move.path) >= slipstream.too_long(view, move.start)
    notes = {
        "Crosses the line": move.row > course.length,
        "Rejoins the peloton": move.row == view.peloton and not rider.punctured > view.turn,
        f"Uses {boxes} box{'es' * (boxes > 1)} of the risk line": boxes,
        "Too long to follow" if is_long else "Tows the rider behind": is_followed,
        "The heat cashes a feed tile": view.feed[rider.number]
        and weather.is_hot(view, move.start, move.row),
        "Runs into hidden weather": any(view.weather.get(tile, "") is None for tile in touched),
        "Boxed in": not move.path,
    }
    return [note for note, holds in notes.items() if holds]


def _fares(view: Race, rider: Rider) -> Json:
    """At the back and the front, without and with the team's pursuit: the range, and the risk."""

    def outlook(front: bool, pursuits: int) -> Json:
        more = downhill_bonus(view, rider.row) + view.pursuing + pursuits
        free = free_squares(view, rider)
        costs = {f: fare(view.rules, free, die.number(f) + more, front=front) for f in die.FACES}
        paid = {f: cost for f, cost in costs.items() if cost is not None and cost <= rider.energy}
        range = min(paid.values(), default=0), max(paid.values(), default=0)
        return {"energy": range, "dropped": die.chance_of(costs.keys() - paid)}

    return {
        "rider": rider.number,
        "outlooks": [[outlook(f, p) for p in (0, 1)] for f in (False, True)],
    }
