"""Drawing a field into even tables, at which as few as possible have met before."""

from collections.abc import Sequence
from random import Random

import numpy as np
from numpy.typing import NDArray

Tables = Sequence[Sequence[int]]
_SWAPS = 600
_RESTING_SWAPS = 1, 6


def table_sizes(field: int, most: int) -> list[int]:
    """Return the sizes of the fewest even tables, largest first. Nobody is left to sit alone.

    >>> table_sizes(13, 5), table_sizes(5, 2)
    ([5, 4, 4], [3, 2])
    """
    count = max(min(-(-field // most), field // 2), 1)
    return share_out(field, count)


def share_out(total: int, shares: int) -> list[int]:
    return [total // shares + (share < total % shares) for share in range(shares)]


def draw(field: Sequence[int], most: int, earlier: Sequence[Tables], rng: Random) -> Tables:
    """Return a round's tables, given those of the earlier rounds.

    A third meeting is worse than three second ones. Other things being equal, the larger tables,
    where points come harder, go to those who have sat at the fewest.
    """
    order, sizes = rng.sample(field, len(field)), table_sizes(len(field), most)
    index = {entrant: at for at, entrant in enumerate(order)}
    met, crowded = np.zeros((len(order), len(order))), np.zeros(len(order))
    for tables in earlier:
        for table in tables:
            here = [index[entrant] for entrant in table if entrant in index]
            met[np.ix_(here, here)] += 1
            crowded[here] += len(table) > min(map(len, tables))
    np.fill_diagonal(met, 0)
    # All of these together weigh less than one repeat.
    crowding = np.outer(crowded / (crowded.sum() + 1), np.array(sizes) > sizes[-1])
    seating = _search(np.repeat(range(len(sizes)), sizes), met**2, crowding, rng)
    return [[order[at] for at in np.flatnonzero(seating == table)] for table in range(len(sizes))]


def _search(
    seating: NDArray[np.int_],
    pair_cost: NDArray[np.float64],
    seat_cost: NDArray[np.float64],
    rng: Random,
) -> NDArray[np.int_]:
    """Return the cheapest table for each entrant that a tabu search over swaps comes across."""
    everyone = np.arange(len(seating))
    cost_at = seat_cost + pair_cost @ np.eye(seat_cost.shape[1])[seating]
    cost = (cost_at + seat_cost)[everyone, seating].sum() / 2
    best, lowest, rests_until = seating.copy(), cost, np.zeros(len(seating))
    for swap in range(_SWAPS):
        if lowest < 1e-9:
            break
        move = cost_at[:, seating] - cost_at[everyone, seating][:, None]
        change = move + move.T - 2 * pair_cost
        resting = rests_until > swap
        barred = (resting[:, None] | resting) & (cost + change > lowest - 1e-9)
        change[barred | (seating[:, None] == seating)] = np.inf
        if (least := change.min()) == np.inf:
            continue
        choices = np.flatnonzero(change < least + 1e-9)
        one, other = divmod(int(choices[rng.randrange(len(choices))]), len(seating))
        cost_at[:, seating[one]] += pair_cost[other] - pair_cost[one]
        cost_at[:, seating[other]] += pair_cost[one] - pair_cost[other]
        seating[[one, other]] = seating[[other, one]]
        rests_until[[one, other]] = [swap + rng.randint(*_RESTING_SWAPS) for _ in range(2)]
        if (cost := cost + least) < lowest - 1e-9:
            best, lowest = seating.copy(), cost
    return best
