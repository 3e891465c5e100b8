"""The few lines that a move puts forward, and the answers that a question starts on."""

from operator import ge

import pytest

from downhill.games.downhill.rules.actions import Contact, Decline, Scrub
from downhill.games.downhill.table.next_corner import NextCorner
from tests.games.downhill.positions import move_starts, race
from tests.games.downhill.rules.rig import AHEAD, SECOND, moving, rider, tuned
from tests.games.downhill.table.rivals import RIVALRY, after_rivals
from tests.games.downhill.table.test_figures import prompt_of


def offers_of(table):
    return {offer.name: offer.line for offer in prompt_of(table.race).offers}


def figures(line):
    """Everything that an offer may be named for, with more always better."""
    corner, odds = line.next_corner, line.odds
    green = bool(corner and corner.green and corner.hexes <= line.velocity + 1)
    safety = round(odds.clean, 9), -round(odds.wipeout, 9), -round(odds.fall, 9)
    gains = line.jumps, line.wheel is not None, green, line.stamina, line.velocity
    return -line.hexes_left, *safety, *gains


def test_an_empty_straight_has_nothing_to_trade():
    assert list(offers_of(moving(rider(velocity=5)))) == ["Hold lane"]


def test_the_lane_is_held_over_a_hazard_even_with_a_hop_in_hand():
    table = moving(rider(velocity=5, hand="bunny-hop"), tokens={"H4": "log"})
    hold, other = map(offers_of(table).get, ("Hold lane", "Safest"))
    assert (hold.actions, hold.odds.wipeout) == ([AHEAD] * 5, pytest.approx(1 / 2))
    assert (other.odds.clean, other.cards, other.hex) == (1, ("bunny-hop",), hold.hex)


def test_the_lane_is_held_into_a_certain_wipeout_and_the_scrub_comes_second():
    hold, other, *_ = offers_of(moving(rider(velocity=10), corners=[(6, 7)])).values()
    assert (set(hold.actions), hold.odds.wipeout, hold.next_corner) == ({AHEAD}, 1, None)
    assert Scrub() in other.actions
    assert other.odds.clean == 1


def test_holding_the_lane_rides_the_whole_slingshot():
    hold = offers_of(moving(rider(velocity=3, slingshot=2), rules=SECOND))["Hold lane"]
    assert hold.actions == [AHEAD] * 5


def test_a_ramp_in_the_next_lane_is_offered_with_its_risk():
    offers = prompt_of(moving(rider(velocity=8), tokens={"G9": "ramp"}).race).offers
    (jump,) = (it for it in offers if "The jump" in (it.name, *it.also))
    assert (jump.line.jumps, offers[0].also) == (1, ["Safest"])
    assert jump.line.odds.wall > 0


def test_a_wheel_in_the_next_lane_is_offered():
    table = after_rivals(rider(velocity=5), rider("G9", velocity=8), rules=RIVALRY)
    assert offers_of(table)["The wheel"].wheel.rival == 1


def test_each_offer_says_how_it_meets_the_next_corner():
    offers = offers_of(moving(rider("G2", velocity=5), corners=[(10, 11)]))
    assert offers["Hold lane"].next_corner == NextCorner(0, 3, hairpin=False, green=False)
    assert (offers["Green line"].next_corner.green, offers["Green line"].stamina) == (True, -1)


def test_in_a_real_race_no_line_beats_an_alternative_in_every_way():
    counts = set()
    for state in list(move_starts(race(1)))[:14]:
        prompt = prompt_of(state, state.move.seat)
        hold, *others = prompt.offers
        counts.add(len(prompt.offers))
        assert {action.way for action in hold.line.actions} == {"ahead"}
        assert len({tuple(it.line.actions) for it in prompt.offers}) == len(prompt.offers)
        every = [figures(it) for ways in prompt.lines.values() for it in ways if it.complete]
        for own in (figures(offer.line) for offer in others):
            assert not any(it != own and all(map(ge, it, own)) for it in every)
    assert 1 < max(counts) <= 4


def test_a_trick_starts_on_landing_it():
    table = moving(rider(velocity=8), tokens={"H3": "ramp"})
    table.do(AHEAD)
    prompt = prompt_of(table.race)
    assert prompt.answers[prompt.neutral].action == Decline()


def in_the_air(me, *rivals, **layout):
    rules = tuned("ramp", SECOND, free_air=True, under_the_flag=4)
    table = moving(me, *rivals, tokens={"H3": "ramp"}, rules=rules, **layout)
    table.do(AHEAD)
    return {answer.label: answer for answer in prompt_of(table.race).answers}


def test_a_trick_tells_of_its_free_air():
    whip = in_the_air(rider(velocity=8))["Whip"]
    assert whip.detail.startswith("−5 s, and free air: you must ride 2 hexes more. ")
    assert whip.warning == ""


@pytest.mark.parametrize(("corner", "warned"), [(13, False), (12, True), (9, False)])
def test_a_trick_warns_of_a_fall_that_only_its_free_air_leads_to(corner, warned):
    answers = in_the_air(rider(velocity=8, brakes_out=2), corners=[(corner,)])
    assert answers["Whip"].warning == "Then you can't avoid a wipeout in this move." * warned
    assert answers["No trick"].warning == ""


def test_a_trick_that_cannot_land_says_why():
    answers = in_the_air(rider(velocity=8), rider("H40", crossed=1, status="finished"))
    why = "Needs 7+ on the best of 2 dice: 4 more, as a rival is over the line."
    assert (answers["Backflip"].detail, answers["Backflip"].chance) == (f"It can't land. {why}", 0)
    assert answers["Whip"].chance == pytest.approx(11 / 36)


@pytest.mark.parametrize(
    ("gauges", "fatal"), [({"stamina": 5}, False), ({"stamina": 4}, True), ({"integrity": 1}, True)]
)
def test_a_trick_says_when_a_miss_would_end_the_race(gauges, fatal):
    whip = in_the_air(rider(velocity=8, **gauges))["Whip"]
    assert whip.detail.endswith("crash, and ends your race." if fatal else "crash.")


@pytest.mark.parametrize(("stamina", "fatal"), [(3, False), (2, True)])
def test_so_does_a_roll_for_contact(stamina, fatal):
    table = moving(rider(velocity=8, stamina=stamina), rider("H3", velocity=6), rules=SECOND)
    table.do(AHEAD)
    _, barge = prompt_of(table.race).answers
    assert barge.detail.endswith("wipeout, and ends your race." if fatal else "wipeout.")


def test_barging_warns_of_the_corner_that_bracing_stops_short_of():
    unbraked = rider(velocity=10, brakes_out=2)
    table = moving(unbraked, rider("H3", velocity=6), corners=[(11, 12)], rules=SECOND)
    table.do(AHEAD)
    prompt = prompt_of(table.race)
    brace, barge = prompt.answers
    assert (prompt.answers[prompt.neutral].action, brace.warning) == (Contact(pay=True), "")
    assert barge.warning == "Then you can't avoid a wipeout in this move."


def test_bracing_warns_when_it_spends_the_stamina_that_would_steer_round_a_chasm():
    tired = rider(velocity=6, stamina=2)
    table = moving(tired, rider("H3", velocity=6), chasms="H5", rules=SECOND)
    table.do(AHEAD)
    brace, barge = prompt_of(table.race).answers
    assert (brace.warning, barge.warning) == ("Then you can't avoid a wipeout in this move.", "")
