"""What the table says about rivals: wheels, slingshots, cards that touch them, and contact."""

import pytest
from msgspec.structs import replace

from downhill.games.downhill.rules import events as ev
from downhill.games.downhill.rules.actions import Contact, Decline, Dial, Play
from downhill.games.downhill.rules.ruleset import Athlete, Perk, Talents, standard_rules
from downhill.games.downhill.table.bumps import Bump
from downhill.games.downhill.table.wheels import Tow
from downhill.games.downhill.table.wording import card_text, talents_text
from tests.games.downhill.positions import GAME, PLUGIN
from tests.games.downhill.rules.rig import AHEAD, Table, at_cards, moving, rider
from tests.games.downhill.table.rivals import RIVALRY, after_rivals
from tests.games.downhill.table.test_figures import DRAFT, prompt_of, setting_of

RULES = {"rules": RIVALRY}
FIRST = {"rules": replace(RIVALRY, revision=1)}


def talented(**talents):
    rides = RIVALRY.rides | {"odd": Perk("Odd", Talents(**talents))}
    athletes = RIVALRY.athletes | {"plain": Athlete("Plain", "odd", ())}
    return replace(RIVALRY, rides=rides, athletes=athletes)


def scene_of(table):
    return PLUGIN.presenter.scene(GAME.view(table.race, None))


def line_to(table, name):
    return prompt_of(table.race).lines[table.index(name)][0]


def test_a_draft_shows_the_riders_own_slingshot_and_the_hexes_that_it_adds():
    table = Table(rider(velocity=5), rider("H5", velocity=8), rules=talented(slingshot=1))
    setting = setting_of(table.race, Dial(1, "draft"))
    assert (setting.draft.rival, setting.draft.slingshot) == (1, 4)
    assert (len(setting.forecast.path), setting.forecast.spare) == (12, 4)
    assert [it.wheel for it in scene_of(table).riders] == [1, None]


def test_a_first_edition_table_points_none_of_it_out():
    table = Table(rider(velocity=7, gear=3), rider("H4", velocity=8), **FIRST)
    forecast = setting_of(table.race, DRAFT).forecast
    assert (forecast.slingshot, forecast.spare) == (0, 0)
    assert scene_of(table).riders[0].wheel is None
    assert not PLUGIN.presenter.board(GAME.view(table.race, 0)).rivalry
    ridden = after_rivals(rider(velocity=5), rider("H9", velocity=8), **FIRST)
    assert line_to(ridden, "H7").wheel is None


def test_a_chase_carries_even_a_rider_who_stands_still():
    table = Table(rider(wipeouts=1, slingshot=6), rider("H30"), corners=[(6, 7)], **RULES)
    forecast = setting_of(table.race, Dial(1, "coast")).forecast
    assert (forecast.velocity, len(forecast.path), forecast.spare) == (0, 6, 6)
    assert [corner.optional for corner in forecast.corners] == [True]
    assert scene_of(table).riders[0].chasing


def test_the_longest_move_is_forecast_to_its_end():
    table = at_cards(rider(velocity=12, slingshot=6), **RULES)
    assert len(prompt_of(table.race).plays[0].forecast.path) == 18


@pytest.mark.parametrize(("velocity", "warned"), [(9, False), (10, True)])
def test_a_bend_is_warned_of_at_terminal(velocity, warned):
    table = at_cards(rider(velocity=velocity), **RULES)
    hexes, bend = list(table.track.hexes), table.index("H5")
    hexes[bend] = replace(hexes[bend], arrow=hexes[bend].arrow + 1)
    table.track.hexes = tuple(hexes)
    corners = prompt_of(table.race).plays[0].forecast.corners
    seen = [(it.hex, it.bend, it.strain) for it in corners]
    assert seen == [(bend, True, "wall")] * warned


def test_a_forecast_rides_on_past_a_rival():
    table = at_cards(rider(velocity=8), rider("H4", velocity=7), **RULES)
    forecast = prompt_of(table.race).plays[0].forecast
    assert len(forecast.path) == 8


def test_cards_say_whom_they_touch_and_why_they_cannot_go_together():
    me = rider("H6", velocity=8, hand="overtake overtake roost stunt")
    prompt = prompt_of(at_cards(me, rider("G8"), rider("I4"), **RULES).race)
    assert {card: seats for card, seats in prompt.passes.items() if seats} == {"overtake": [1]}
    assert {hit.seat for play in prompt.plays for hit in play.hits} == {2}
    assert "no ramp" in prompt.refusals["stunt"]
    (twice,) = prompt.refused_plays
    assert (twice.cards, "only one" in twice.refusal) == (("overtake", "overtake"), True)


@pytest.mark.parametrize(("hand", "obvious"), [("stunt line", None), ("anchor line", Play())])
def test_a_dead_card_leaves_a_real_choice(hand, obvious):
    race = at_cards(rider(velocity=3, hand=hand), **RULES).race
    assert PLUGIN.presenter.obvious(GAME.view(race, 0), GAME.actions(race, 0)) == obvious


def test_a_line_that_ends_on_a_wheel_may_draft_next_round():
    table = after_rivals(rider(velocity=5), rider("H9", velocity=8), **RULES)
    assert line_to(table, "H7").wheel == Tow(1, sure=True)
    assert line_to(table, "G7").wheel is None
    table.end_round()
    assert Dial(1, "draft") in GAME.actions(table.race, 0)


def test_a_rival_who_has_yet_to_move_is_taken_to_stay_in_lane():
    table = moving(
        rider("G2", velocity=8), rider("H5", velocity=7), rider("G1", velocity=7), **RULES
    )
    assert line_to(table, "H9").wheel == Tow(1, sure=False)
    assert line_to(table, "G10").tows == (Tow(2, sure=False),)


def test_no_wheel_is_promised_once_the_race_is_ending():
    winner = rider("H30", status="finished", crossed=1)
    table = after_rivals(rider(velocity=5), rider("H9", velocity=8), winner, **RULES)
    assert line_to(table, "H7").wheel is None


def blocked():
    return moving(rider(velocity=7, gear=2, stamina=4), rider("H4", velocity=6), **RULES)


def test_a_line_into_a_rival_is_held_up_and_gives_the_odds_of_barging():
    table = blocked()
    lines = prompt_of(table.race).lines[table.index("H7")]
    straight = next(line for line in lines if set(line.actions) == {AHEAD})
    assert straight.complete
    assert straight.contacts == [Bump(1, held_up=2, roll=pytest.approx(3 / 4))]


def test_a_contact_says_who_it_is_against_and_what_each_answer_costs():
    table = blocked()
    table.do(AHEAD)
    assert scene_of(table).question is None
    table.do(AHEAD)
    assert scene_of(table).question == "contact"
    prompt = prompt_of(table.race)
    brace, roll = prompt.answers
    assert (prompt.rival, prompt.lead) == (1, "You ride into them. You have 4 Stamina to their 10.")
    assert brace.detail == "Spend 1 Stamina, and be held up: lose 2 hexes of this move."
    assert "Needs 4+ on the best of 2 dice: 1 more as you are the more tired." in roll.detail

    table.do(Contact(pay=False), (6, 6))
    theirs = prompt_of(table.race, 1)
    assert (theirs.rival, theirs.answers[0].detail) == (0, "Spend 1 Stamina.")
    table.do(Contact(pay=True))
    assert line_to(table, "H9").complete


@pytest.mark.parametrize("standing", ["pay", "roll"])
def test_a_standing_answer_still_answers_a_contact(standing):
    table = blocked()
    table.do(AHEAD)
    table.do(AHEAD)
    view, given = GAME.view(table.race, 0), {"contact": standing}
    assert PLUGIN.presenter.auto_answer(view, table.actions, given) == Contact(standing == "pay")


def test_a_slingshot_may_be_left_unridden_from_where_the_rider_stands():
    table = moving(rider(velocity=1, slingshot=3), **RULES)
    assert table.index("H2") not in prompt_of(table.race).lines
    short = line_to(table, "H4")
    assert (short.actions, short.unridden) == ([AHEAD, AHEAD, Decline()], 2)
    table.do(AHEAD)
    stop = line_to(table, "H3")
    assert (stop.actions, stop.complete, stop.unridden) == ([Decline()], True, 3)


@pytest.mark.parametrize(("adrenaline", "last"), [(0, Decline()), (5, AHEAD)])
def test_stopping_short_never_turns_down_a_reroll_unseen(adrenaline, last):
    me = rider(velocity=1, slingshot=3, adrenaline=adrenaline)
    assert line_to(moving(me, tokens={"H3": "log"}, **RULES), "H3").actions[-1] == last


def test_stopping_short_never_turns_down_a_trick_unseen():
    table = moving(rider(velocity=5, slingshot=6), tokens={"H7": "ramp"}, **RULES)
    lines = [line for each in prompt_of(table.race).lines.values() for line in each]
    landings = [line for line in lines if line.path[-1].how == "flight"]
    assert landings
    assert all(line.unridden and Decline() not in line.actions for line in landings)


def test_a_line_counts_the_face_down_tokens_that_it_rides_onto():
    table = moving(rider(velocity=1), spots={"H3": "roots log"}, **RULES)
    assert (line_to(table, "H3").face_down, line_to(table, "G3").face_down) == (1, 0)


@pytest.mark.parametrize(
    ("event", "words"),
    [
        (ev.Slung(0, 3, "draft", 1), "slingshots off the wheel of Lou: up to 3 hexes more"),
        (ev.Slung(0, 6, "chase"), "gives chase with a slingshot: up to 6 hexes more"),
        (ev.Roosted(0, 1, 3), "takes a faceful of dirt from Lou, and loses the slingshot"),
        (ev.FreeAir(0, 2), "gets free air: +2 hexes"),
        (ev.HeldUp(0, 1, 1), "is held up behind Lou, and loses 1 hex"),
        (ev.Retired(0, "left-behind"), "is left behind in the first sector, and has no time"),
    ],
)
def test_the_commentary_names_the_rival(event, words):
    view = GAME.view(Table(rider(), rider("G2"), **RULES).race, None)
    assert PLUGIN.presenter.tell(event, view, ["Kim", "Lou"]).text == words


def test_every_card_and_talent_is_worded():
    rules = standard_rules()
    assert all(card_text(rules, card) != "No effect." for card in rules.cards)
    some = {bool: True, int: 1, tuple: (1, 1, 1), dict: {"ice": -1}}
    for name in Talents.__struct_fields__:
        talents = Talents(**{name: some[type(getattr(Talents(), name))]})
        assert talents_text(rules, talents) != "No effect.", name
