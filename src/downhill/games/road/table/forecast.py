"""What a move will do: its energy item by item, its risks, and what else follows from it."""

from itertools import permutations
from typing import NamedTuple

from msgspec.structs import replace

from downhill.games.road.rules import die, slipstream, weather
from downhill.games.road.rules.decisions import action_for
from downhill.games.road.rules.moves import Move, in_reach, price
from downhill.games.road.rules.risks import COBBLES_FALL, PUNCTURE, safe_faces
from downhill.games.road.rules.state import Race, Rider
from downhill.plugin.plugin import Json


class _Bill(NamedTuple):
    """A move's energy, in the order in which the rules take and give it."""

    fed: int
    cost: int
    recovery: int
    crack: int
    """What a crack would cost on top."""

    @property
    def total(self) -> int:
        return self.fed - self.cost + self.recovery


def describe(view: Race, rider: Rider, move: Move) -> Json:
    """Return a move as the page offers it. `energy` is the least and most that it changes by."""
    bill = _bill(view, rider, move)
    cases = _in_every_weather(view, rider, move)
    bills = [_bill(race, rider, each) for race, each in cases]
    paid = price(view.rules, move.paid)
    parts = {
        f"{move.paid} paid square{'s' * (move.paid != 1)}": -paid,
        "Headwind" if move.wind > 0 else "Tailwind": paid - bill.cost,
        "Feed tile, cashed by the heat": bill.fed,
        "Free squares saved": bill.recovery,
    }
    is_sheltered = _rides_on(view, rider, move) and move.row != view.peloton
    wheel = slipstream.wheel_ahead(view, move) if is_sheltered else None
    return {
        "action": action_for(rider, move),
        "row": move.row,
        "path": move.path,
        "paid": move.paid,
        "parts": [(cause, amount) for cause, amount in parts.items() if amount],
        "energy": (min(each.total for each in bills), max(each.total for each in bills)),
        "risks": _risks(rider, [each for _, each in cases], {each.crack for each in bills}),
        "wheel": wheel and wheel.number,
        "notes": _notes(view, rider, move),
    }


def _bill(race: Race, rider: Rider, move: Move) -> _Bill:
    tiles = race.feed[rider.number]
    fed = tiles[0] if tiles and move.path and weather.is_hot(race, move.start, move.row) else 0
    cost = min(move.cost, rider.energy + fed)
    left = rider.energy + fed - cost
    recovery = min(move.unridden, max(race.full_energy - left, 0))
    return _Bill(fed, cost, recovery, min(move.cost, left + recovery))


def _hidden_tiles(view: Race, move: Move) -> list[int]:
    touched = range(view.course.row(move.start).tile, view.course.row(move.row).tile + 1)
    return [tile for tile in touched if move.path and view.weather.get(tile, "") is None]


def _in_every_weather(view: Race, rider: Rider, move: Move) -> list[tuple[Race, Move]]:
    """Return the race and the move for each way, all as likely, that its hidden tokens can fall."""
    if not (hidden := _hidden_tiles(view, move)):
        return [(view, move)]
    unseen = [token for token in weather.TOKENS if token not in view.weather.values()]
    races = [
        replace(view, weather=view.weather | dict(zip(hidden, tokens, strict=True)))
        for tokens in permutations(unseen, len(hidden))
    ]
    return [
        (race, each)
        for race in races
        for each in in_reach(race, rider)
        if (each.row, each.lane) == (move.row, move.lane)
    ]


def _rides_on(view: Race, rider: Rider, move: Move) -> bool:
    """Return whether the move can end on a wheel or in the peloton."""
    return bool(move.path) and rider.punctured <= view.turn


def _chances(rider: Rider, move: Move) -> tuple[float, float, float]:
    """Return the chances of a crack, a fall and a puncture."""
    crack = move.crack * (1 - die.chance_of(safe_faces(rider.boxes)))
    fall = move.fall * (1 - die.chance_of(safe_faces(rider.boxes + move.crack)))
    on_cobbles = move.cobbles * (1 - fall)
    fall += on_cobbles * die.chance_of(COBBLES_FALL)
    return crack, fall, on_cobbles * die.chance_of(PUNCTURE)


def _risks(rider: Rider, cases: list[Move], crack_costs: set[int]) -> list[Json]:
    risks = {
        "Crack": f"costs {'up to ' * (len(crack_costs) > 1)}{max(crack_costs)} more energy",
        "Fall": "misses a turn",
        "Puncture": "moves last next turn",
    }
    by_risk = zip(*(_chances(rider, move) for move in cases), strict=True)
    return [
        {"name": name, "text": text, "chance": sum(chances) / len(cases)}
        for (name, text), chances in zip(risks.items(), by_risk, strict=True)
        if any(chances)
    ]


def _notes(view: Race, rider: Rider, move: Move) -> list[str]:
    boxes = move.crack + move.fall
    is_followed = move.path and any(other.wheel == rider.number for other in view.riders)
    is_long = len(move.path) >= slipstream.too_long(view, move.start)
    notes = {
        "Crosses the line": move.row > view.course.length,
        "Rejoins the peloton": move.row == view.peloton and _rides_on(view, rider, move),
        f"Uses {boxes} box{'es' * (boxes > 1)} of the risk line": boxes,
        "Too long to follow" if is_long else "Tows the rider behind": is_followed,
        "Runs into hidden weather, which the total and the odds allow for": _hidden_tiles(
            view, move
        ),
        "Boxed in": not move.path,
    }
    return [note for note, holds in notes.items() if holds]
