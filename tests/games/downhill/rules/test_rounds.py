from downhill.games.downhill.rules.actions import Dial, Play
from downhill.games.downhill.rules.events import Declared, MoveBegan, Retired
from tests.games.downhill.rules.rig import AHEAD, GAME, Table, at_cards, moving, rider, tuned


def test_dials_stay_secret_until_the_last_is_locked():
    table = Table(rider(), rider("G2"))
    table.do(Dial(2, "pedal"), seat=1)
    assert (table.events, table.deciders, table.riders[1].dial) == ([], [0], None)
    table.do(Dial(1, "coast"))
    assert {e.seat: e.dial.effort for e in table.seen(Declared)} == {0: "coast", 1: "pedal"}


def test_order_is_fastest_then_furthest_then_earliest_starter():
    table = Table(
        rider("H2", velocity=3, start=3),
        rider("H2", velocity=3, start=0),
        rider("H5", velocity=3),
        rider("H1", velocity=2, start=1),
    )
    for dial in [Dial(1, "coast")] * 3 + [Dial(1, "pedal")]:
        table.do(dial)
    assert table.race.order == (3, 2, 1, 0)


def test_level_riders_take_turns_to_go_first():
    table = Table(rider(velocity=1), rider(velocity=1))
    table.end_round()
    assert [event.seat for event in table.seen(MoveBegan)] == [0, 1]
    table.end_round()
    assert [event.seat for event in table.seen(MoveBegan)] == [1, 0]


def test_cards_change_the_distance_but_not_the_order():
    table = Table(rider(velocity=3, hand="power-slide"), rider("G2", velocity=2))
    for action in (Dial(1, "coast"), Dial(1, "coast"), Play(("power-slide",)), Play()):
        table.do(action)
    assert table.seen(MoveBegan) == [MoveBegan(0, 1)]


def test_a_move_is_as_long_as_velocity_and_velocity_carries_over_whole():
    table = Table(rider(velocity=8))
    table.end_round()
    assert (table.at(), table.me.velocity, table.race.round) == ("H10", 8, 2)


def test_a_rider_at_a_standstill_goes_nowhere():
    table = Table(rider())
    table.end_round()
    assert (table.at(), table.race.round) == ("H2", 2)


def test_upkeep_discards_what_was_played_and_draws_up_to_four():
    table = at_cards(rider(hand="lean stunt save"))
    table.do(Play(("lean", "stunt")))
    table.end_round("tuck", "pump", "anchor")
    assert table.hand == ("anchor", "pump", "save", "tuck")
    assert (table.race.discards, table.me.played) == ({"lean": 1, "stunt": 1}, ())


def test_the_first_over_the_line_makes_it_the_last_round_and_the_others_complete_it():
    table = moving(rider("H40", velocity=3), rider("H10", velocity=2))
    table.do(AHEAD)
    assert (table.me.status, table.deciders) == ("finished", [1])
    table.end_round()
    assert (table.race.phase, table.at(1), table.deciders) == ("over", "H12", [])


def test_ride_out_lets_the_others_reach_the_line():
    rules = tuned("race", ride_out=True)
    table = Table(rider("H40", velocity=3), rider("H37", velocity=2), rules=rules)
    table.end_round()
    assert table.deciders == [1]
    table.end_round()
    assert [(r.status, r.rounds) for r in GAME.standings(table.race)] == [
        ("finished", 1),
        ("finished", 2),
    ]


def test_riders_still_out_after_round_40_do_not_finish():
    table = Table(rider())
    table.race.round = 39
    table.end_round()
    assert table.me.status == "riding"
    table.end_round()
    assert (table.seen(Retired), table.race.phase) == ([Retired(0, "time")], "over")
