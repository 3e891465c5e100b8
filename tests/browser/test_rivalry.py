"""Rivals at the table: a wheel, a slingshot, and the cards that touch them."""

from msgspec.structs import replace
from playwright.sync_api import expect

from downhill.engine.chance import RandomChance
from downhill.engine.match import Match
from downhill.engine.record import Player
from downhill.games.downhill.mountain.codex import codex
from downhill.games.downhill.rules.actions import Dial, Play, Step
from downhill.games.downhill.rules.ruleset import Draft, standard_rules
from downhill.games.downhill.rules.setup import Setup
from tests.browser.cut_off import cut_off
from tests.browser.visitor import actions_in, serious_faults
from tests.games.downhill.positions import GAME

OTHERS = ".others option"


def on_a_wheel():
    """Kim has stayed in the stall with a hand of Overtakes, and Mara has ridden off."""
    rules = standard_rules()
    cards = {id: replace(it, count=40 * (id == "overtake")) for id, it in rules.cards.items()}
    cards["overtake"] = replace(cards["overtake"], slingshot=3)
    rules = replace(rules, cards=cards, draft=Draft(velocity=1, reach=12, slingshot=4))
    setup = Setup(codex()["alpine-sprint"], ("speed-demon",) * 2, rules)
    match = Match(GAME, setup, [Player("Kim"), Player("Mara", "rookie")], RandomChance(1))
    while match.state.round == 1:
        seat = match.deciders[0]
        wanted = Dial(1, "pedal" if seat else "coast"), Play(), Step("ahead")
        match.play(seat, next(action for action in wanted if action in match.actions(seat)))
    return match


def test_a_draft_is_announced_drawn_and_may_be_ridden_short(anyone):
    page = anyone.page
    anyone.resume(on_a_wheel())
    expect(anyone.prompt).to_contain_text("You're on Mara's wheel")
    expect(page.locator(".slipstream")).to_have_count(1)

    page.get_by_role("radio", name="Gear 1 · Draft").click()
    expect(page.locator(".readout")).to_contain_text("Slingshot: up to 4 more")
    assert cut_off(page, ".cockpit", ".riders") == []
    assert serious_faults(page) == []
    anyone.confirm.click()

    expect(page.locator(".hand.open .card").first).to_contain_text("You have the slingshot already")
    expect(page.locator(".pawn.slung")).to_have_count(1)
    assert serious_faults(page) == []
    anyone.play_until("move")

    expect(anyone.prompt.get_by_role("heading")).to_contain_text(" to ")
    page.get_by_label("Other lines").select_option(index=page.locator(OTHERS).count() - 1)
    expect(page.locator(".readout")).to_contain_text("of the slingshot")
    with page.expect_request("**/actions") as request:
        anyone.confirm.click()
    assert actions_in(request.value)[-1] == {"do": "decline"}


def test_an_overtake_names_its_rival_and_a_second_says_why_not(visitor):
    page = visitor.page
    visitor.resume(on_a_wheel())
    page.get_by_role("radio", name="Gear 1 · Pedal").click()
    visitor.confirm.click()

    first, second = (page.locator(".hand.open .card").nth(place) for place in range(2))
    expect(visitor.confirm).to_have_text("Play none")
    first.click()
    expect(first).to_have_attribute("aria-pressed", "true")
    expect(first).to_contain_text("To pass Mara")
    expect(second).to_contain_text("You can play only one Overtake a round")
    expect(page.locator(".readout")).to_contain_text("Slingshot: up to 3 more")

    first.click()
    expect(visitor.confirm).to_have_text("Play none")
    expect(second).to_contain_text("To pass Mara")
