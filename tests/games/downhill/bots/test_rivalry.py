"""The bots in staged positions of the second edition."""

import pytest

from downhill.games.downhill.rules.actions import Decline, Play, Scrub
from downhill.games.downhill.rules.events import Collided
from tests.games.downhill.bots.test_bots import choice
from tests.games.downhill.rules.rig import AHEAD, SECOND, Table, at_cards, moving, rider, tuned
from tests.games.downhill.rules.second.test_heading import on_green

RULES = tuned("contact", tuned("draft", SECOND, reach=2), for_mover=1, held_up=3)
FAST = {"velocity": 8, "gear": 3}

strong = pytest.mark.parametrize("bot", ["pro", "ace"])


def behind(me, rival, **layout):
    """My move has just begun, and the rival has made theirs."""
    table = moving(me, rival, rules=RULES, **layout)
    table.race.order, table.race.turn = (1, 0, 2), 2
    return table


def ride(bot, table):
    """Let the bot make my move, and return whether it touched anyone."""
    while table.deciders == [0] and not table.seen(Collided):
        table.do(choice(bot, table.race))
    return bool(table.seen(Collided))


@strong
def test_they_draft_a_faster_wheel(bot):
    table = Table(rider(velocity=6, gear=2), rider("H4", velocity=9, gear=3), rules=RULES)
    assert choice(bot, table.race).effort == "draft"


@strong
def test_they_turn_down_a_wheel_that_would_cost_a_round(bot):
    field = rider(velocity=12, gear=3), rider("H4", velocity=7, stamina=1)
    table = Table(*field, rules=RULES, rows=37)
    assert choice(bot, table.race).effort != "draft"


@strong
@pytest.mark.parametrize(("rival", "ends"), [("H12", ("H10", "H11")), ("H30", ("H12",))])
def test_they_give_up_a_hex_to_end_on_a_wheel(bot, rival, ends):
    table = behind(rider(velocity=5, gear=2, slingshot=5), rider(rival, velocity=9, gear=3))
    assert not ride(bot, table)
    assert table.at() in ends


@strong
@pytest.mark.parametrize(("speed", "goes_round"), [(6, True), (5, False)])
def test_they_go_round_only_a_rival_fast_enough_for_contact(bot, speed, goes_round):
    me = rider(velocity=6, gear=2, stamina=4, hand="line")
    table = behind(me, rider("H4", velocity=speed))
    assert not ride(bot, table)
    assert (table.at()[0] != "H") == goes_round


@strong
@pytest.mark.parametrize(("rival", "action"), [("H3", Decline()), ("H30", AHEAD)])
def test_they_stop_short_of_a_rival_they_cannot_steer_round(bot, rival, action):
    table = behind(rider(velocity=10, gear=3, stamina=2, slingshot=1), rider(rival, velocity=6))
    table.race.move.left = 1
    assert choice(bot, table.race) == action


@strong
def test_they_play_roost_on_a_drafter(bot):
    def cards(**follower):
        field = rider("H4", hand="roost", velocity=9, gear=3), rider("H2", **follower)
        return choice(bot, at_cards(*field, rules=RULES).race).cards

    assert cards(**FAST, drafting=True, slingshot=3) == ("roost",)
    assert cards(velocity=3) == ()


@pytest.mark.parametrize("bot", ["rookie", "pro", "ace"])
def test_every_bot_scrubs_before_a_bend_at_terminal(bot):
    assert choice(bot, on_green("H1", 10).race) == Scrub()


def test_the_rookie_does_not_scrub_where_the_lane_runs_straight():
    assert choice("rookie", on_green("H2", 10).race) == AHEAD


def overtaking(**layout):
    field = rider(hand="overtake", **FAST), rider("G4", velocity=5)
    return choice("rookie", at_cards(*field, rules=RULES, **layout).race)


def test_the_rookie_overtakes_on_a_clear_trail():
    assert overtaking() == Play(("overtake",))


def test_the_rookie_does_not_overtake_into_a_corner_at_terminal():
    assert overtaking(drops={10: 3}, corners=[(11, 12)]) == Play()


def test_the_rookie_does_not_overtake_into_a_log():
    assert overtaking(tokens=dict.fromkeys(("G11", "H11", "I11"), "log")) == Play()
