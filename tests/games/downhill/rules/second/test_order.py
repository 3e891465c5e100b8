"""Who moves first."""

from downhill.games.downhill.rules.actions import Dial, Play
from downhill.games.downhill.rules.events import MoveBegan
from tests.games.downhill.rules.rig import SECOND, Table, both_ways, rider

FIELD = rider("H2", velocity=3), rider("H20", velocity=1), rider("H10", velocity=2)


def movers(*riders, rules=SECOND):
    table = Table(*riders, rules=rules)
    table.end_round()
    return [event.seat for event in table.seen(MoveBegan)]


@both_ways("order", [0, 2, 1], [1, 2, 0])
def test_the_order_of_the_moves(rules, order):
    assert movers(*FIELD, rules=rules) == order


def test_cards_are_still_played_fastest_first():
    table = Table(*FIELD, rules=SECOND)
    for _ in FIELD:
        table.do(Dial(1, "coast"))
    for seat in (0, 2, 1):
        table.do(Play(), seat=seat)
    assert table.deciders == [1]


def test_level_riders_move_in_the_order_of_the_cards():
    assert movers(rider("H9", velocity=1), rider("H9", velocity=2)) == [1, 0]


def test_the_order_is_fixed_before_anyone_moves():
    field = rider("H9", velocity=1), rider("H8", velocity=5), rider("H7", velocity=1)
    assert movers(*field) == [0, 1, 2]
