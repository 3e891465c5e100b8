"""The coach names a rival who is the reason, and its review names what rivals were worth."""

import pytest
from msgspec.structs import replace

from downhill.engine.bots import play_out
from downhill.engine.chance import RandomChance
from downhill.engine.match import Match
from downhill.engine.record import Player
from downhill.games.downhill.coach.hints import hint
from downhill.games.downhill.coach.reasons import merits, shortfall
from downhill.games.downhill.coach.review import review
from downhill.games.downhill.coach.rivals import rider_names
from downhill.games.downhill.mountain.codex import codex
from downhill.games.downhill.rules.actions import Dial, Play
from downhill.games.downhill.rules.events import Slung
from downhill.games.downhill.rules.ruleset import standard_rules
from downhill.games.downhill.rules.setup import Setup
from tests.games.downhill.coach.test_reasons import plan_of
from tests.games.downhill.positions import GAME, PLUGIN
from tests.games.downhill.rules.rig import AHEAD, LEFT, Table, at_cards, moving, rider
from tests.games.downhill.table.rivals import RIVALRY, after_rivals

OPTIONS = {"rules": RIVALRY, "rows": 24}


def trickster(at, **dashboard):
    return rider(at, athlete="trickster", **dashboard)


def test_riders_who_share_an_athlete_are_told_apart():
    names = rider_names(Table(rider(), trickster("G2"), rider("I2")).race)
    assert names == ["the Plain in seat 1", "the Trickster", "the Plain in seat 3"]


def test_a_line_is_praised_for_a_wheel_and_faulted_for_missing_it():
    table = after_rivals(rider(velocity=3), trickster("H8", velocity=8), **OPTIONS)
    behind, beside = plan_of(table, *[AHEAD] * 3), plan_of(table, AHEAD, AHEAD, LEFT)
    assert "end on the Trickster's wheel" in merits(behind)
    assert shortfall(beside, behind).startswith("Misses the Trickster's wheel")
    assert hint(GAME.view(table.race, 0)).riders[1] == "the Trickster"


def test_a_dial_is_faulted_for_passing_up_the_slingshot():
    table = Table(rider(velocity=8, gear=3), trickster("H4", velocity=8, gear=3), **OPTIONS)
    draft, coast = plan_of(table, Dial(3, "draft")), plan_of(table, Dial(3, "coast"))
    assert "take the slingshot off the Trickster" in merits(draft)
    assert shortfall(coast, draft).startswith("Passes up the slingshot off the Trickster")


def test_a_roost_names_whom_it_hits():
    me = rider("H5", velocity=6, hand="roost")
    table = at_cards(me, trickster("H3", velocity=7, slingshot=3), **OPTIONS)
    played, kept = plan_of(table, Play(("roost",))), plan_of(table, Play())
    assert merits(played).startswith("You roost the Trickster")
    assert shortfall(kept, played) == "Spares the Trickster the Roost."


def test_a_line_is_faulted_for_the_rival_in_its_way():
    table = moving(rider(velocity=6), trickster("H4", velocity=6), **OPTIONS)
    through, round = plan_of(table, *[AHEAD] * 4), plan_of(table, LEFT, *[AHEAD] * 5)
    assert shortfall(through, round).startswith("Runs into the Trickster and is held up 2 hexes")


@pytest.mark.parametrize("edition", [1, 2])
def test_a_review_names_slingshots_and_ending_short(edition):
    rules = standard_rules(edition)
    rules = replace(rules, draft=replace(rules.draft, velocity=1, reach=6))
    setup = Setup(codex()["alpine-sprint"], ("trickster",) * 3, rules)
    match = Match(GAME, setup, [Player("Bot")] * 3, RandomChance(1))
    play_out(match, [PLUGIN.bots[bot].make() for bot in ("pro", "pro", "rookie")], 1)
    slung = {e.seat for _, events in match.history for e in events if isinstance(e, Slung)}
    named = set()
    for result in match.standings:
        parts = {part.name: part for part in review(match, result.seat).parts}
        named |= parts.keys()
        assert ("Short" in parts) == (result.short > 0)
        if "Slingshots" in parts:
            assert result.seat in slung
    assert named == ({"Slingshots", "Short"} if edition == 2 else set())
