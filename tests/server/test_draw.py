"""The draw of a round, and the shape of a knockout."""

from collections import Counter
from itertools import combinations, pairwise
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from downhill.server.competitions.draw import draw, table_sizes
from downhill.server.competitions.knockout import fewest_rounds, fields


def season(entrants, size, rounds, seed=0):
    drawn = []
    for _ in range(rounds):
        drawn.append(draw(range(entrants), size, drawn, Random(seed + len(drawn))))
    return drawn


def meetings(rounds):
    return Counter(pair for it in rounds for table in it for pair in combinations(sorted(table), 2))


@settings(max_examples=15)
@given(st.integers(2, 40), st.integers(2, 6), st.integers(0, 99))
def test_everyone_sits_once_at_even_tables_and_never_alone(entrants, size, seed):
    for tables in season(entrants, size, 2, seed):
        sizes = [len(table) for table in tables]
        assert sorted(it for table in tables for it in table) == list(range(entrants))
        assert 2 <= min(sizes) <= max(sizes) <= min(min(sizes) + 1, max(size, 3))


@pytest.mark.parametrize(
    ("entrants", "size", "rounds"), [(9, 3, 4), (16, 4, 3), (25, 5, 3), (8, 2, 4), (200, 5, 10)]
)
def test_nobody_meets_twice_where_that_can_be_avoided(entrants, size, rounds):
    assert max(meetings(season(entrants, size, rounds)).values()) == 1


def test_repeats_that_must_happen_are_as_few_as_can_be():
    """Four who shared a table can't be kept apart at three tables, so each gives one repeat."""
    assert Counter(meetings(season(12, 4, 2)).values())[2] == 3


def test_the_larger_table_goes_round():
    at_the_large = Counter(
        it for tables in season(13, 3, 4) for t in tables if len(t) == 3 for it in t
    )
    assert max(at_the_large.values()) - min(at_the_large.values()) <= 1


@settings(max_examples=100)
@given(st.integers(4, 200), st.integers(2, 6), st.none() | st.integers(1, 30))
def test_a_knockout_shrinks_to_one_table_in_the_rounds_asked_for(entrants, size, rounds):
    plan = fields(entrants, size, rounds)
    assert plan[0] == entrants
    assert len(table_sizes(plan[-1], size)) == 1
    assert all(len(table_sizes(a, size)) <= b < a for a, b in pairwise(plan))
    if rounds and fewest_rounds(entrants, size) <= rounds < entrants:
        assert len(plan) == rounds
