from collections import Counter
from itertools import combinations

import pytest

from downhill.lab.rotation import line_up


def meetings(races, riders, athletes):
    """For each two of seat, rider, athlete and start, how often each pairing came up."""
    rows = [(s, *e) for race in races for s, e in enumerate(line_up(race, riders, athletes, 1))]
    return [Counter((row[a], row[b]) for row in rows) for a, b in combinations(range(4), 2)]


@pytest.mark.parametrize("first", [0, 5, 995])
def test_five_races_balance_a_full_field(first):
    for met in meetings(range(first, first + 5), 5, "abcde"):
        assert list(met.values()) == [1] * 25


def test_any_run_of_races_is_nearly_balanced():
    for first in range(5):
        for met in meetings(range(first, first + 23), 5, "abcde"):
            assert max(met.values()) - min(met.values()) <= 2


@pytest.mark.parametrize("athletes", ["abcde", "abcdef"])
@pytest.mark.parametrize("riders", [1, 2, 3, 4, 5])
def test_every_field_is_balanced(riders, athletes):
    for met in meetings(range(riders * riders * len(athletes)), riders, athletes):
        assert len(met) in (riders * riders, riders * len(athletes))
        assert len(set(met.values())) == 1
