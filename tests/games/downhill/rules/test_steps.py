import pytest

from downhill.games.downhill.rules.actions import Contact, Step
from downhill.games.downhill.rules.events import Collided, Launched, Moved
from tests.games.downhill.rules.rig import AHEAD, LEFT, RIGHT, moving, rider

HOP = Step("ahead", hop=True)


@pytest.mark.parametrize(("step", "hex"), [(AHEAD, "H3"), (LEFT, "I3"), (RIGHT, "G3")])
def test_a_step_follows_the_arrow_or_shifts_to_the_riders_left_or_right(step, hex):
    table = moving(rider(velocity=3))
    table.do(step)
    assert (table.at(), table.left) == (hex, 2)


def test_a_step_goes_strain_enter_slope_surface_contact():
    table = moving(rider(velocity=6), rider("I3", velocity=6), drops={3: 2}, tokens={"I3": "scree"})
    table.do(LEFT, 6)
    assert [getattr(event, "cause", type(event)) for event in table.events] == [
        "shift",
        Moved,
        "slope",
        "scree",
        "scree",
        "check",
        Collided,
    ]


def test_contact_comes_before_the_ramp():
    table = moving(rider(velocity=6), rider("H3", velocity=6), tokens={"H3": "ramp"})
    table.do(AHEAD)
    table.do(Contact(pay=True))
    assert not table.seen(Launched)
    table.do(Contact(pay=True))
    assert table.seen(Launched)


def test_a_failed_step_still_takes_its_hairpin_and_its_slope():
    table = moving(
        rider("I2", velocity=7, gear=3),
        corners=[(3, 4)],
        bend=-120,
        drops={3: 3},
        tokens={"I3": "log"},
    )
    assert table.do(AHEAD, 1, 6) == {"velocity": 9, "adrenaline": 1}


@pytest.mark.parametrize("hazard", ["mud", "scree", "roots", "ice", "log"])
@pytest.mark.parametrize("lying", ["tokens", "spots"])
def test_a_bunny_hop_skips_one_hazard_face_up_or_down(hazard, lying):
    table = moving(rider(velocity=5, hand="bunny-hop"), **{lying: {"H3": hazard}})
    assert table.do(HOP) == {}
    assert (table.at(), table.left, table.hand) == ("H3", 4, ())


def test_a_bunny_hop_is_wasted_when_the_step_fails():
    table = moving(rider(velocity=7, gear=3, hand="bunny-hop"), tokens={"I3": "log"})
    table.do(Step("left", hop=True), 1, 1)
    assert (table.mishaps, table.hand) == (["drift", "wipeout"], ())


@pytest.mark.parametrize(
    "layout", [{}, {"chasms": "H3"}, {"tokens": {"H3": "ramp"}}, {"spots": {"H3": "ramp"}}]
)
def test_only_a_hazard_can_be_hopped(layout):
    assert "no hazard there" in moving(rider(velocity=3, hand="bunny-hop"), **layout).refusal(HOP)


@pytest.mark.parametrize(
    ("me", "step", "reason"),
    [
        (rider("I2", velocity=3), LEFT, "no trail that way"),
        (rider(velocity=3), Step("back"), "no trail that way"),
        (rider(velocity=3), HOP, "no Bunny Hop"),
        (rider(velocity=5), Step("left", line=True), "no Line in hand"),
        (rider(velocity=3, hand="line"), Step("left", line=True), "nothing to pay"),
        (rider(velocity=8, hand="line"), Step("left", line=True), "nothing to pay"),
        (rider(velocity=5, stamina=1, hand="line"), LEFT, "pay with a Line card"),
    ],
)
def test_an_illegal_step_is_refused(me, step, reason):
    assert reason in moving(me).refusal(step)
