import pytest

from downhill.games.downhill.rules.actions import Contact, Decline, Reroll
from downhill.games.downhill.rules.events import Collided, SatOut
from tests.games.downhill.rules.rig import AHEAD, moving, rider

PAY, ROLL = Contact(pay=True), Contact(pay=False)


def collision(*rivals, **me):
    table = moving(rider(**{"velocity": 6} | me), *(rivals or [rider("H3", velocity=6)]))
    table.do(AHEAD)
    return table


@pytest.mark.parametrize(
    ("mine", "theirs", "collide"), [(6, 6, True), (5, 9, False), (9, 5, False)]
)
def test_contact_needs_both_at_velocity_six(mine, theirs, collide):
    table = collision(rider("H3", velocity=theirs), velocity=mine)
    assert (table.at(), bool(table.seen(Collided))) == ("H3", collide)


def test_each_may_pay_one_stamina_the_mover_first():
    table = collision()
    assert table.do(PAY, seat=0) == {"stamina": 9}
    table.do(PAY, seat=1)
    assert (table.riders[1].stamina, table.deciders, table.left) == (9, [0], 5)


@pytest.mark.parametrize(("gear", "faces"), [(1, (3, 1, 1)), (2, (1, 3)), (3, (3,))])
def test_a_three_on_the_best_control_die_stays_up(gear, faces):
    table = collision(gear=gear)
    assert table.do(ROLL, faces) == {}
    assert table.rolls == [("blue", 3)]


def test_a_mover_who_falls_wipes_out_and_the_rival_must_still_stay_up():
    table = collision()
    assert table.do(ROLL, (2, 2, 2)) == {"velocity": 0, "stamina": 9, "integrity": 8}
    assert (table.deciders, table.actions) == ([1], [PAY, ROLL])


def test_a_rival_who_falls_loses_the_move_and_the_mover_rides_on():
    table = collision()
    table.do(PAY)
    table.do(ROLL, (2, 2, 2))
    table.end_round()
    assert (table.at(), table.at(1), table.seen(SatOut)) == ("H8", "H3", [SatOut(1)])


def test_a_rival_may_roll_again():
    table = collision(rider("H3", velocity=6, gear=3, adrenaline=3))
    table.do(PAY)
    table.do(ROLL, 1)
    table.do(Reroll(), 3, seat=1)
    assert (table.riders[1].velocity, table.riders[1].adrenaline, table.deciders) == (6, 0, [0])


def test_a_rider_on_the_last_stamina_must_roll():
    table = moving(rider(velocity=6, gear=3, stamina=1), rider("H3", velocity=6))
    assert table.do(AHEAD, 3) == {}
    assert table.deciders == [1]


def test_a_pair_collides_once_a_round():
    table = collision()
    table.do(PAY)
    table.do(PAY)
    table.end_round()
    assert table.at(1) == "H9"
    assert (table.seen(Collided), table.race.collided) == ([], ())


def test_each_rival_in_the_hex_is_a_collision():
    table = collision(rider("H3", velocity=6), rider("H3", velocity=6))
    for seat in (0, 1, 0, 2):
        table.do(PAY, seat=seat)
    assert [r.stamina for r in table.riders[:3]] == [8, 9, 9]


def test_a_landing_counts():
    table = moving(rider(velocity=5), rider("H5", velocity=6), tokens={"H3": "ramp"})
    table.do(AHEAD)
    table.do(Decline())
    assert table.seen(Collided) == [Collided(0, 1)]


@pytest.mark.parametrize("card", ["lean", "pump"])
def test_cards_do_not_change_the_roll(card):
    table = collision(gear=3, played=(card,))
    table.do(ROLL, 3)
    assert table.rolls == [("blue", 3)]
