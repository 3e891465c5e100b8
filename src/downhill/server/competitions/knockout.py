"""How a knockout's field shrinks, and who goes through."""

from functools import cache
from math import ceil, inf, log2

from downhill.server.competitions.competition import Competition, Fixture
from downhill.server.competitions.draw import table_sizes


@cache
def fewest_rounds(field: int, size: int) -> int:
    """Return how many rounds it takes when only each table's winner goes through."""
    tables = len(table_sizes(field, size))
    return 1 if tables == 1 else 1 + fewest_rounds(tables, size)


def fields(field: int, size: int, rounds: int | None) -> list[int]:
    """Return how many start each round, in as near to that number of rounds as can be.

    >>> fields(13, 4, None), fields(13, 4, 2), fields(4, 4, 3)
    ([13, 8, 4], [13, 4], [4, 3, 2])
    """
    if field < 2:
        return []
    is_one_table = len(table_sizes(field, size)) == 1
    halvings = 0 if is_one_table else ceil(log2(field / size))
    left = 1 + halvings if rounds is None else rounds
    left = min(max(left, fewest_rounds(field, size)), field - 1)
    if left == 1:
        return [field]
    return [field, *fields(_survivors(field, size, left - 1), size, rounds and left - 1)]


def _survivors(field: int, size: int, later_rounds: int) -> int:
    """Return how many go through: a steady share, and if possible as many from each table."""
    tables, final = len(table_sizes(field, size)), min(size, field - later_rounds)
    steady = field * (final / field) ** (1 / later_rounds)
    possible = (n for n in range(tables, field) if fewest_rounds(n, size) <= later_rounds < n)
    return min(possible, key=lambda count: (count % tables > 0, abs(count - steady)))


def qualifiers(competition: Competition, fixture: Fixture) -> list[int]:
    """Return who goes through from a race of the latest round, best first.

    A tie goes to the better place in the round before, and so on back, and then by the draw.
    So does every place at a void table.
    """
    if not fixture.settled:
        return []
    places: dict[int, list[float]] = {
        it.entrant: [it.place or inf]
        for it in fixture.starters
        if (it.place or fixture.status == "void") and not competition.entrants[it.entrant].withdrawn
    }
    for earlier in reversed(competition.rounds[:-1]):
        for _, _, starter in earlier.seats():
            if starter.entrant in places:
                places[starter.entrant].append(starter.place or inf)
    return sorted(places, key=places.__getitem__)[: fixture.through]


def survivors(competition: Competition) -> list[int]:
    """Return who has gone through from the latest round so far."""
    return [number for it in competition.fixtures for number in qualifiers(competition, it)]


def went_through(competition: Competition) -> list[set[int]]:
    """Return who has gone through from each round that has been drawn."""
    fields = [{it.entrant for _, _, it in each.seats()} for each in competition.rounds]
    return [*fields, set(survivors(competition))][1:]
