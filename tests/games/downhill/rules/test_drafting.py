import pytest

from downhill.games.downhill.rules.actions import Decline, Dial
from tests.games.downhill.rules.rig import (
    AHEAD,
    LEFT,
    Table,
    moving,
    rider,
)

DRAFT, COAST = Dial(1, "draft"), Dial(1, "coast")


@pytest.mark.parametrize(
    ("rivals", "layout", "allowed"),
    [
        ([rider("H3", velocity=7)], {}, True),
        ([rider("H4", velocity=7)], {}, True),
        ([rider("H5", velocity=7)], {}, False),
        ([rider("H3", velocity=6)], {}, False),
        ([rider("H2", velocity=7)], {}, False),
        ([rider("H1", velocity=7)], {}, False),
        ([rider("G3", velocity=7)], {}, False),
        ([rider("H3", velocity=2), rider("H4", velocity=7)], {}, False),
        ([rider("H3", status="dnf"), rider("H4", velocity=7)], {}, True),
        ([rider("H3", velocity=7)], {"corners": [(2,)]}, False),
        ([rider("H3", velocity=7)], {"corners": [(3,)]}, False),
    ],
)
def test_who_can_be_drafted(rivals, layout, allowed):
    assert (DRAFT in Table(rider(), *rivals, **layout).actions) == allowed


@pytest.mark.parametrize(("dial", "velocity"), [(Dial(3, "pedal"), 9), (Dial(3, "brake", 4), 4)])
def test_the_drafter_takes_the_rivals_velocity_after_the_dials(dial, velocity):
    table = Table(rider(velocity=6), rider("H4", velocity=8, gear=3))
    table.do(DRAFT)
    assert table.do(dial) == {"velocity": velocity}


def test_a_train_is_settled_from_the_front():
    table = Table(rider(velocity=3), rider("H3", velocity=7), rider("H4", velocity=9, gear=3))
    # As before a bend, where the rider behind can still cut across to a shorter lane.
    left = list(table.track.hexes_left)
    left[table.index("H2")] = left[table.index("H3")]
    table.track.hexes_left = tuple(left)
    for dial in (DRAFT, DRAFT, Dial(3, "pedal")):
        table.do(dial)
    assert [r.velocity for r in table.riders] == [10, 10, 10]


def test_if_the_rival_falls_the_drafter_coasts():
    table = Table(rider(velocity=5, stamina=5), rider("H3", velocity=8, heat=6))
    table.do(DRAFT)
    assert table.do(Dial(1, "brake", 1), 1) == {"stamina": 6}
    assert not table.me.drafting


@pytest.mark.parametrize(("velocity", "step", "corners"), [(5, LEFT, []), (8, AHEAD, [(3,)])])
def test_a_drafter_pays_no_stamina_for_strain(velocity, step, corners):
    assert moving(rider(velocity=velocity, drafting=True), corners=corners).do(step) == {}


def test_a_drafter_pays_nothing_for_contact_but_the_rival_does():
    table = moving(rider(velocity=7, drafting=True), rider("H3", velocity=7))
    assert table.do(AHEAD) == {}
    assert table.deciders == [1]


@pytest.mark.parametrize(("last", "hex"), [(AHEAD, "H10"), (Decline(), "H9")])
def test_the_slingshot_is_one_optional_hex(last, hex):
    table = moving(rider(velocity=7, drafting=True, slingshot=1))
    for _ in range(7):
        assert Decline() not in table.actions
        table.do(AHEAD)
    table.do(last)
    assert (table.at(), table.deciders) == (hex, [1])


def test_a_draft_lasts_one_round():
    table = Table(rider(), rider("H4", velocity=7))
    table.do(DRAFT)
    table.do(COAST)
    assert (table.me.drafting, table.me.slingshot) == (True, 1)
    table.end_round()
    assert (table.me.drafting, table.me.slingshot) == (False, 0)
