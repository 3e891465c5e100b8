"""Who sits where, rides as whom and starts when, in each race of a run."""

from collections.abc import Sequence
from math import gcd
from random import Random
from typing import NamedTuple


class Entrant(NamedTuple):
    rider: int
    """The bot's place in the list of riders."""
    pick: str
    start: int


def line_up(race: int, riders: int, picks: Sequence[str], seed: int) -> list[Entrant]:
    """Return an entrant for each seat of that race.

    Seat, start and pick turn at different speeds, as in orthogonal Latin squares, so within a
    block every rider meets each of them equally often, and every pick each start and seat.
    Each block deals riders and picks afresh, so that nobody always has the same neighbour.
    """
    kinds = len(picks) or 1
    square = kinds == riders and gcd(riders, 6) == 1
    block = race // (riders if square else riders * kinds)
    rng = Random(f"{seed}/block {block}")
    bots = rng.sample(range(riders), riders)
    dealt = rng.sample(picks or [""], kinds)
    # An even field has no second speed that is balanced against the first, so it shifts by block.
    start = 2 * race if riders % 2 else race + block
    pick = 3 * race if square else race if gcd(riders, kinds) == 1 else race // riders
    places = [(seat - race) % riders for seat in range(riders)]
    return [Entrant(bots[p], dealt[(p + pick) % kinds], (p + start) % riders) for p in places]
