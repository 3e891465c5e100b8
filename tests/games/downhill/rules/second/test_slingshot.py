"""The slingshot, and the draft and the chase that give it."""

import pytest

from downhill.games.downhill.rules.actions import Decline, Dial, Play
from downhill.games.downhill.rules.events import Collided, MoveBegan, SatOut, Slung
from downhill.games.downhill.rules.ruleset import Talents
from tests.games.downhill.rules.rig import (
    AHEAD,
    LEFT,
    RULES,
    SECOND,
    Table,
    both_ways,
    moving,
    rider,
    tuned,
)

DRAFT, COAST = Dial(1, "draft"), Dial(1, "coast")


def drafted(rules=SECOND, **me):
    table = Table(rider(**me), rider("H4", velocity=7), rules=rules)
    table.do(DRAFT)
    table.do(COAST)
    return table


def next_round(*riders, rules=SECOND, **options):
    table = Table(*riders, rules=rules, **options)
    table.end_round()
    return table


@pytest.mark.parametrize(
    ("at", "weather", "talent", "allowed"),
    [
        ("H6", "dry-hardpack", 0, True),
        ("H7", "dry-hardpack", 0, False),
        ("H7", "high-winds", 0, True),
        ("H7", "dry-hardpack", 1, True),
        ("H8", "high-winds", 1, True),
        ("H9", "high-winds", 1, False),
    ],
)
def test_wind_and_talent_stretch_a_drafts_reach(at, weather, talent, allowed):
    me = rider(talents=Talents(draft_reach=talent))
    table = Table(me, rider(at, velocity=7), weather=weather, rules=SECOND)
    assert (DRAFT in table.actions) == allowed


@both_ways("allowed", True, False)
def test_a_draft_across_a_corner(rules, allowed):
    table = Table(rider(), rider("H4", velocity=7), corners=[(3,)], rules=rules)
    assert (DRAFT in table.actions) == allowed


@pytest.mark.parametrize(("talent", "hexes"), [(0, 3), (2, 5)])
def test_a_draft_gives_the_rivals_speed_and_a_slingshot(talent, hexes):
    table = drafted(talents=Talents(slingshot=talent))
    assert (table.me.velocity, table.seen(Slung)) == (7, [Slung(0, hexes, "draft", 1)])


@pytest.mark.parametrize("extra", range(4))
def test_any_number_of_its_hexes_may_be_ridden_and_they_add_no_speed(extra):
    table = moving(rider(velocity=5, slingshot=3), rules=SECOND)
    for _ in range(5):
        assert Decline() not in table.actions
        table.do(AHEAD)
    for action in [AHEAD] * extra + [Decline()] * (extra < 3):
        table.do(action)
    assert (table.at(), table.me.velocity, table.deciders) == (f"H{7 + extra}", 5, [1])


def test_friction_shortens_the_part_that_must_be_ridden():
    table = moving(rider(velocity=4, slingshot=3), tokens={"H3": "mud"}, rules=SECOND)
    table.do(AHEAD, 6)
    assert (table.left, Decline() in table.actions) == (3, True)


@both_ways("contacts", 1, 0)
def test_a_drafter_slips_past_a_rival(rules, contacts):
    me = rider(velocity=7, slingshot=1, drafting=True)
    table = moving(me, rider("H3", velocity=7), rules=rules)
    table.do(AHEAD)
    assert len(table.seen(Collided)) == contacts


def test_any_other_slingshot_makes_contact():
    table = moving(rider(velocity=7, slingshot=3), rider("H3", velocity=7), rules=SECOND)
    table.do(AHEAD)
    assert table.seen(Collided) == [Collided(0, 1)]


def test_a_drafter_who_has_lost_the_slingshot_slips_past_nobody():
    table = moving(rider(velocity=7, drafting=True), rider("H3", velocity=7), rules=SECOND)
    table.do(AHEAD)
    assert (table.seen(Collided), table.deciders) == ([Collided(0, 1)], [1])


def test_it_is_no_shield_against_being_ridden_into():
    table = moving(rider(velocity=7), rider("H3", velocity=7, slingshot=3), rules=SECOND)
    table.do(AHEAD)
    assert table.seen(Collided) == [Collided(0, 1)]


def test_only_a_draft_spares_the_stamina():
    assert moving(rider(velocity=5, slingshot=3), rules=SECOND).do(LEFT) == {"stamina": 9}


def test_a_drift_ends_it():
    table = moving(rider(velocity=8, gear=3, slingshot=3), rider("I3", velocity=7), rules=SECOND)
    table.do(LEFT, 1)
    assert (table.me.slingshot, table.seen(Collided)) == (0, [Collided(0, 1)])


def test_a_skid_ends_it():
    table = moving(rider(velocity=7, slingshot=3), tokens={"H3": "ice"}, rules=SECOND)
    table.do(AHEAD, 1)
    assert (table.me.slingshot, table.left, table.mishaps) == (0, 0, ["wall-hit"])


def test_a_slide_on_scree_does_not():
    table = moving(rider(velocity=7, slingshot=3), tokens={"H3": "scree"}, rules=SECOND)
    table.do(AHEAD, 1)
    assert (table.me.slingshot, table.left) == (3, 8)


def test_it_is_kept_under_the_flag():
    table = moving(rider("H40", velocity=1), rider("H9", velocity=5, slingshot=3), rules=SECOND)
    table.do(AHEAD)
    assert (table.me.status, table.seen(MoveBegan)) == ("finished", [MoveBegan(1, 8)])


def test_it_lasts_one_round():
    table = drafted()
    table.end_round()
    assert table.me.slingshot == 0


@pytest.mark.parametrize(
    ("wipeouts", "rival", "chases"),
    [
        (1, rider("G9"), True),
        (2, rider("H30"), True),
        (1, rider("H30", down=2), True),
        (0, rider("H30"), False),
        (1, rider("H2"), False),
        (1, rider("H1"), False),
        (1, rider("H30", status="dnf"), False),
    ],
)
def test_whoever_has_wiped_out_chases_a_rival_further_down(wipeouts, rival, chases):
    table = next_round(rider(wipeouts=wipeouts), rival)
    assert table.seen(Slung) == [Slung(0, 4, "chase")] * chases


def test_the_chase_begins_after_the_lost_round():
    table = moving(rider(velocity=3), rider("H20"), tokens={"H3": "log"}, rules=SECOND)
    table.do(AHEAD, 1)
    table.end_round()
    assert (table.seen(SatOut), table.seen(Slung)) == ([SatOut(0)], [])
    table.end_round()
    assert table.seen(Slung) == [Slung(0, 4, "chase")]
    table.end_round()
    assert (MoveBegan(0, 4) in table.events, table.me.slingshot) == (True, 4)


@pytest.mark.parametrize(("leader", "hexes"), [("H3", 1), ("H5", 3), ("H6", 4), ("H7", 4)])
def test_the_chase_only_closes_the_gap_to_the_leader(leader, hexes):
    assert next_round(rider(wipeouts=1), rider("H3"), rider(leader)).me.slingshot == hexes


def test_a_wall_hit_starts_no_chase():
    assert not next_round(rider(wall_hits=1), rider("H30")).seen(Slung)


def test_nobody_chases_alone_or_without_the_number():
    assert not next_round(rider(wipeouts=1)).seen(Slung)
    assert not next_round(rider(wipeouts=1), rider("H30"), rules=RULES).seen(Slung)


def test_riding_out_a_rider_chases_those_who_have_finished():
    rules = tuned("race", SECOND, ride_out=True)
    table = next_round(rider(wipeouts=1), rider("H40", velocity=1), rules=rules)
    assert (table.riders[1].status, table.me.slingshot) == ("finished", 4)


@pytest.mark.parametrize(("status", "hexes"), [("riding", 4), ("eliminated", 0)])
def test_in_elimination_only_those_still_in_are_chased(status, hexes):
    field = rider("H9", wipeouts=1), rider("H2"), rider("H30", status=status), rider("H3")
    assert next_round(*field, mode="elimination", sectors=3).me.slingshot == hexes


@pytest.mark.parametrize(("had", "hexes"), [(4, 4), (2, 3)])
def test_slingshots_do_not_add_up(had, hexes):
    table = drafted(slingshot=had)
    table.do(Play())
    table.do(Play())
    assert (table.me.slingshot, table.me.drafting) == (hexes, True)
