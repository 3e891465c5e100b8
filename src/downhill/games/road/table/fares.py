"""What keeping up with the peloton may cost, over every roll and every pursuit still to come."""

from downhill.games.road.rules import die
from downhill.games.road.rules.moves import free_squares
from downhill.games.road.rules.peloton import downhill_bonus, fare, members
from downhill.games.road.rules.state import Race, Rider
from downhill.plugin.plugin import Json


def rival_pursuits(view: Race, seat: int) -> int:
    """Return the most pursuits that rivals can still add this turn."""
    to_order = view.waiting if view.phase == "orders" else {r.seat for r in members(view)}
    able = sum(other != seat and view.pursuits[other] > 0 for other in to_order)
    return min(able, view.rules.peloton.pursuits_a_turn - view.pursuing)


def fares(view: Race, rider: Rider) -> Json:
    """Return a rider's outlooks at the back and the front, without and with the team's pursuit."""
    return {
        "rider": rider.number,
        "outlooks": [
            [_outlook(view, rider, front=front, pursue=pursue) for pursue in (False, True)]
            for front in (False, True)
        ],
    }


def _outlook(view: Race, rider: Rider, *, front: bool, pursue: bool) -> Json:
    """Return the least and most of the energy paid (None if it never is) and of the drop's odds."""
    free, most = free_squares(view, rider), view.rules.peloton.pursuits_a_turn
    paid: list[int] = []
    dropped: list[float] = []
    for rivals in range(rival_pursuits(view, rider.seat) + 1):
        more = downhill_bonus(view, rider.row) + min(view.pursuing + pursue + rivals, most)
        costs = {f: fare(view.rules, free, die.number(f) + more, front=front) for f in die.FACES}
        met = {f: cost for f, cost in costs.items() if cost is not None and cost <= rider.energy}
        paid += met.values()
        dropped.append(die.chance_of(costs.keys() - met))
    return {
        "energy": (min(paid), max(paid)) if paid else None,
        "dropped": (min(dropped), max(dropped)),
    }
