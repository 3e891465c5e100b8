"""Each word of the vocabulary, with scripted dice."""

import msgspec
import pytest

from downhill.formats.tunables import tuned
from downhill.games.downhill.rules.actions import Dial, Play, Save, Scrub, Step
from downhill.games.downhill.rules.events import Played
from downhill.games.downhill.rules.ruleset import Ruleset, standard_rules, tersest
from downhill.games.downhill.table.prompts import prompt
from downhill.games.downhill.table.wording import entry_text
from tests.games.downhill.rules.rig import AHEAD, GAME, LEFT, SECOND, Table, at_cards, moving, rider

NEW = Play(("new",))


def with_card(**fields):
    return tuned(SECOND, {"cards": {"new": {"name": "New", **fields}}})


def with_hazard(**fields):
    return tuned(SECOND, {"hazards": {"tar": {"name": "Tar Pit", **fields}}})


def on_to_tar(**fields):
    table = moving(rider(velocity=3), rules=with_hazard(**fields), spots={"H3": "mud"})
    table.race.tokens = {table.index("H3"): "tar"}
    return table


def test_a_card_has_all_of_its_effects_at_once():
    rules = with_card(velocity=2, stamina=-2, heat=-9, adrenaline=1, integrity=-1)
    table = at_cards(rider(hand="new", velocity=3, heat=4), rules=rules)
    changed = {"velocity": 5, "stamina": 8, "heat": 0, "adrenaline": 1, "integrity": 9}
    assert table.do(NEW) == changed
    assert not table.me.clean


@pytest.mark.parametrize(
    ("price", "dashboard", "why"),
    [
        ({"stamina": -2}, {"stamina": 2}, "spare that much Stamina"),
        ({"integrity": -1}, {"integrity": 1}, "spare that much Integrity"),
        ({"adrenaline": -1}, {}, "spare that much Adrenaline"),
        ({"heat": 2}, {"heat": 5}, "stand that much Heat"),
    ],
)
def test_a_price_must_be_paid(price, dashboard, why):
    table = at_cards(rider(hand="new", **dashboard), rules=with_card(velocity=1, **price))
    assert why in table.refusal(NEW)


def test_two_cards_must_be_paid_for_together():
    table = at_cards(rider(hand="new new", stamina=4), rules=with_card(velocity=1, stamina=-2))
    assert NEW in table.actions
    assert "Stamina" in table.refusal(Play(("new", "new")))


def test_one_effect_that_can_work_is_enough_to_play_a_card():
    rules = with_card(stamina=2, trick=1)
    assert "no ramp" in at_cards(rider(hand="new"), rules=rules).refusal(NEW)
    assert at_cards(rider(hand="new", stamina=9), rules=rules).do(NEW) == {"stamina": 10}


def test_a_card_acts_on_the_rivals_just_ahead_and_behind_and_puts_nobody_out():
    rules = with_card(ahead={"velocity": -2, "heat": 20}, behind={"stamina": -20})
    field = rider("H8", hand="new"), rider("G10", velocity=5), rider("H6"), rider("H20", velocity=5)
    table = at_cards(*field, rules=rules)
    [shown] = [it for it in prompt(GAME.view(table.race, 0)).plays if it.action == NEW]
    assert table.do(NEW) == {}
    figures = [(it.velocity, it.heat, it.stamina) for it in table.riders[1:4]]
    assert figures == [(3, 6, 10), (0, 0, 1), (5, 0, 10)]
    assert [(hit.seat, hit.text) for hit in shown.hits] == [
        (1, "takes −2 Velocity"),
        (1, "takes +6 Heat"),
        (2, "takes −9 Stamina"),
    ]


def test_a_rival_on_ice_keeps_their_velocity():
    field = rider("H8", hand="new"), rider("H10", velocity=5)
    table = at_cards(*field, rules=with_card(ahead={"velocity": -2}), tokens={"H10": "ice"})
    assert "change nothing" in table.refusal(NEW)


def test_a_new_card_pays_a_strain():
    table = moving(
        rider(hand="new", velocity=5, stamina=5), rules=with_card(when="strain", stamina=1)
    )
    assert table.do(Step("left", line=True)) == {"stamina": 6}


def test_a_new_card_spares_a_scrubs_heat():
    table = moving(rider(hand="new", velocity=11), rules=with_card(when="scrub", adrenaline=2))
    assert table.do(Scrub(anchor=True)) == {"velocity": 9, "adrenaline": 2}


def test_the_first_card_that_can_be_paid_for_meets_the_wall():
    for adrenaline, played in (1, "new"), (0, "save"):
        me = rider("G2", hand="new save", velocity=3, adrenaline=adrenaline)
        table = moving(me, rules=with_card(when="wall", adrenaline=-1), tokens={"G3": "ice"})
        table.do(AHEAD, 1)
        table.do(Save())
        assert table.seen(Played) == [Played(0, played)]


def test_a_hops_price_and_a_strain_together_leave_the_last_stamina():
    me = rider(hand="new", velocity=5, stamina=2)
    table = moving(me, rules=with_card(when="hazard", stamina=-1), tokens={"I3": "log"})
    assert table.do(Step(LEFT.way, hop=True)) == {"stamina": 1}
    assert (table.at(), table.mishaps) == ("I3", [])


@pytest.mark.parametrize(
    ("failure", "mishaps", "left"),
    [
        ("wipeout", ["wipeout"], 0),
        ("skid", ["wall-hit"], 0),
        ("slide", ["drift"], 2),
        ("bog", ["bogged"], 0),
        ("stumble", ["stumble"], 2),
    ],
)
def test_what_failing_a_hazard_does(failure, mishaps, left):
    table = on_to_tar(failure=failure)
    table.do(AHEAD, 2)
    assert (table.mishaps, table.left) == (mishaps, left)


def test_a_stumble_costs_what_the_hazard_says_and_shows_in_the_odds():
    table = on_to_tar(failure="stumble", stamina=2, damage=1, fails_on=3)
    hold = prompt(GAME.view(table.race, 0)).offers[0].line
    assert (hold.complete, hold.odds.upset) == (True, pytest.approx(0.5))
    assert table.do(AHEAD, 3) == {"stamina": 8, "integrity": 9}


def test_a_new_hazard_may_lock_velocity():
    table = Table(rider(velocity=3), rules=with_hazard(locks=True), spots={"H2": "mud"})
    table.race.tokens = {table.index("H2"): "tar"}
    assert "locked on tar pit" in table.refusal(Dial(1, "pedal"))


def test_a_hazard_lies_on_the_spots_that_it_names_and_a_removed_one_on_none():
    lookups = tuned(with_hazard(spots=["log", "ice"]), {"hazards.ice": False}).lookups
    assert lookups.hazards_on(("mud", "log")) == ("mud", "log", "tar")
    assert lookups.hazards_on(("ice",)) == ("tar",)
    assert lookups.hazards_on(("ramp",)) == ()


def test_an_entry_is_worded_from_its_effects():
    rules = with_card(velocity=1, stamina=-1, behind={"heat": 2, "velocity": -1})
    assert entry_text(rules, "cards", "new") == (
        "+1 Velocity, −1 Stamina; rivals within 4 hexes behind take −1 Velocity and +2 Heat."
    )


@pytest.mark.parametrize("edition", [1, 2])
def test_stored_rules_without_the_words_mean_what_the_data_files_say(edition):
    stored = tersest(standard_rules(edition))
    assert stored["cards"]["save"].keys() == {"name", "count"}
    assert stored["hazards"]["ice"].keys() == {"die", "fails_on"}
    assert msgspec.convert(stored, Ruleset) == standard_rules(edition)


def test_a_built_in_entry_that_was_changed_stays_changed_when_stored():
    changes = {"cards.apex-cut.apex": False, "cards.line.when": "before-move"}
    rules = tuned(standard_rules(), changes | {"hazards.ice.locks": False})
    assert msgspec.convert(tersest(rules), Ruleset) == rules
