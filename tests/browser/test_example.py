"""The example game, whose page has a view and nothing else."""

from playwright.sync_api import expect

from tests.browser.visitor import serious_faults

# The same view without its one optional method, which leaves the least that a game may write.
_BARE_VIEW = """import { createView as full } from "./index.js?full";
export function createView(table) {
  const { element, show, ask } = full(table);
  return { element, show, ask };
}"""


def roll_two_dice_and_rest(visitor):
    visitor.page.locator(".answer").nth(1).click()
    if visitor.settle() == "skate" and visitor.page.locator(".answer").count() == 4:
        visitor.page.get_by_role("button", name="Rest").click()


def test_it_is_not_on_offer_by_default(visitor):
    visitor.page.goto("/#/example")
    tabs = visitor.page.locator(".game-tabs a")
    expect(tabs).to_have_text(["Downhill", "Toboggan", "Road Race"])
    expect(tabs.first).to_have_attribute("aria-current", "page")


def test_a_race_from_the_plain_front_page_to_its_replay(example, phone):
    page = phone.page
    page.goto("/#/example")
    expect(page.locator(".game-tabs [aria-current=page]")).to_have_text("Thin Ice")
    expect(page.locator(".masthead .button")).to_have_text(["My races", "Leagues", "Sign in"])
    page.get_by_label("Seat 1: name").fill("Kim")
    phone.button("Race now").click()
    phone.settle()
    odds = [
        choice["splash"] for choice in phone.call("/_api/tables/{}/update?seat=0")["seat"]["prompt"]
    ]
    expect(page.locator(".chance")).to_have_text([f"{p:.0%}" for p in odds])
    expect(phone.button("Rules")).to_have_count(0)
    assert serious_faults(page) == []

    phone.play_until("over", lambda kind: roll_two_dice_and_rest(phone))
    winner = ["Kim", "Seat 2"][phone.call("/api/v1/tables/{}/state")["standings"][0]["seat"]]
    expect(phone.results.get_by_role("heading")).to_have_text(f"{winner} wins")
    expect(phone.results.locator("tbody tr").first).to_contain_text("ashore")
    expect(phone.feed).to_contain_text("reaches the shore")
    expect(phone.feed.locator("button")).to_have_count(0)

    phone.results.get_by_role("link", name="Watch replay").click()
    expect(page.locator("main")).to_have_attribute("data-state", "replay")
    expect(page.locator(".riders .stats")).to_have_text(["Flag on 0"] * 2)
    page.keyboard.press("End")
    expect(page.locator(".riders")).to_contain_text("Flag on 37")


def test_the_plain_online_lobby_starts_a_race_in_a_view_of_three_members(example, visitor):
    page = visitor.page
    script = {"body": _BARE_VIEW, "content_type": "text/javascript"}
    page.route("**/games/example/index.js", lambda route: route.fulfill(**script))
    page.goto("/#/example")
    visitor.button("Race friends online").click()
    page.get_by_label("Your name").first.fill("Kim")
    visitor.button("Take a seat").click()
    expect(visitor.button("Leave my seat")).to_be_visible()
    visitor.button("Add a bot: steady").click()
    expect(page.locator(".roster .who b")).to_have_text(["Kim", "Seat 2"])
    expect(page.get_by_label("Hints").or_(visitor.button("Rules"))).to_have_count(0)
    visitor.button("Start the race").click()
    expect(visitor.prompt).to_be_visible()
    roll_two_dice_and_rest(visitor)
    expect(visitor.feed).to_contain_text("Seat 2")
    expect(visitor.prompt).to_be_visible()


def test_two_people_take_turns_on_one_screen(example, visitor):
    page = visitor.page
    page.goto("/#/example")
    page.get_by_label("Seat 2: played by").select_option("Person")
    visitor.button("Race now").click()
    page.get_by_role("button", name="Roll 1 die").click()
    page.get_by_role("button", name="Rest").click()
    expect(page.locator(".riders .moving")).to_contain_text("Seat 2")
    expect(page.locator(".answer")).to_have_count(3)
