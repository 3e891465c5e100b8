"""Tricks at the table: free air, and tricks that can't land."""

from msgspec.structs import replace
from playwright.sync_api import expect

from downhill.engine.chance import RandomChance
from downhill.engine.match import Match
from downhill.engine.record import Player
from downhill.games.downhill.mountain.codex import codex
from downhill.games.downhill.rules.actions import Dial, Play
from downhill.games.downhill.rules.ruleset import Perk, Talents, standard_rules
from downhill.games.downhill.rules.setup import Setup
from tests.browser.cut_off import cut_off
from tests.browser.visitor import serious_faults
from tests.games.downhill.positions import GAME


def before_a_ramp():
    """Kim moves at 8, with a ramp off the Green lane. A Whip always lands, and a 360 never."""
    rules = standard_rules()
    needs = {"whip": 1, "backflip": 5, "360-flip": 9}
    rules = replace(
        rules,
        tricks={id: replace(it, need=needs[id]) for id, it in rules.tricks.items()},
        rides=rules.rides | {"bike": Perk("Bike", Talents(start_velocity=8))},
        weathers={"dry-hardpack": rules.weathers["dry-hardpack"]},
    )
    setup = Setup(codex()["alpine-sprint"], ("technical-specialist",), rules)
    match = Match(GAME, setup, [Player("Kim")], RandomChance(1))
    match.play(0, Dial(1, "coast"))
    match.play(0, Play())
    return match


def test_after_free_air_the_move_starts_on_its_whole_length(phone):
    page = phone.page
    phone.resume(before_a_ramp())
    page.get_by_role("radio", name="The jump").click()
    phone.confirm.click()

    expect(page.get_by_role("button", name="360 Flip")).to_be_disabled()
    assert cut_off(page, ".cockpit") == []
    assert serious_faults(page) == []
    page.get_by_role("button", name="Whip −5 s, and free air").click()

    expect(phone.feed).to_contain_text("gets free air: +2 hexes")
    expect(page.get_by_role("radio", name="Hold lane")).to_be_checked()
