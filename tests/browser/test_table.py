"""Secrets, undo, reloads and trouble, at a table."""

import time

from playwright.sync_api import expect


def test_a_shared_screen_shows_secrets_only_after_the_hand_over(visitor):
    page = visitor.page
    secrets = page.locator("[data-card], [data-prompt]")

    def asked_for(seat):
        return any(f"seat={seat}" in url for url in visitor.requests)

    visitor.sit_down(people=("Kim", "Lou"), bots=0)
    page.keyboard.press("Escape")
    expect(visitor.button("I'm Kim")).to_be_visible()
    expect(secrets).to_have_count(0)
    assert not asked_for(0)

    visitor.button("I'm Kim").click()
    expect(page.locator("[data-card]")).to_have_count(4)
    visitor.confirm.click()

    for arrive in (visitor.settle, page.reload):
        arrive()
        expect(visitor.button("I'm Lou")).to_be_visible()
        expect(secrets).to_have_count(0)
        expect(visitor.feed).not_to_contain_text("dials")
        assert not asked_for(1)

    visitor.button("I'm Lou").click()
    expect(page.locator("[data-card]")).to_have_count(4)
    assert asked_for(1)


def test_a_reload_keeps_the_race_and_the_settings(visitor):
    visitor.sit_down()
    visitor.play_until("move")
    visitor.button("Sound").click()
    story = visitor.feed.text_content()

    visitor.page.reload()

    assert visitor.settle() == "move"
    assert visitor.feed.text_content() == story
    expect(visitor.button("Sound")).to_have_attribute("aria-pressed", "true")


def test_a_ride_can_be_undone_before_the_next_rider_plays(visitor):
    page = visitor.page
    page.clock.install()
    visitor.sit_down(people=("Kim", "Lou"), bots=0)
    visitor.play_until("move")
    visitor.button("Bots instant").click()
    before = page.locator("[data-prompt]").text_content()
    # With the clock stopped, the time to undo can't run out.
    page.clock.pause_at(time.time() + 3600)

    visitor.confirm.click()
    expect(visitor.button("Undo")).to_be_enabled()
    page.keyboard.press("u")

    assert visitor.settle() == "move"
    assert page.locator("[data-prompt]").text_content() == before


def test_undo_says_why_not(visitor):
    visitor.sit_down()
    visitor.page.keyboard.press("Control+z")
    expect(visitor.page.locator(".toasts")).to_contain_text("Nothing to undo")


def test_two_quick_clicks_send_one_answer(visitor):
    visitor.sit_down()
    visitor.confirm.evaluate("button => { button.click(); button.click(); }")
    visitor.settle()
    assert sum(url.endswith("/actions") for url in visitor.requests) == 1


def test_a_stale_tab_catches_up(visitor):
    visitor.sit_down()
    visitor.expect_refusal("409")
    table = f"/_api/tables/{visitor.page.url.rpartition('/')[2]}"
    turn = visitor.page.request.get(f"{table}/update?seat=0").json()["seat"]
    dial = {"do": "dial", "gear": 2, "effort": "pedal"}
    elsewhere = {"seat": 0, "decision": turn["decision"], "actions": [dial]}
    visitor.page.request.post(f"{table}/actions", data=elsewhere)

    visitor.confirm.click()

    kims = visitor.feed.locator(".feed-group", has_text="Kim")
    expect(kims.get_by_text("dials gear 2, pedal")).to_have_count(1)


def test_a_lost_server_holds_the_race_until_a_retry(visitor):
    visitor.sit_down()
    visitor.expect_refusal("ERR_FAILED")
    visitor.page.route("**/actions", lambda route: route.abort(), times=1)

    visitor.confirm.click()
    expect(visitor.page.get_by_role("alertdialog")).to_contain_text("The server isn't answering")
    visitor.button("Try again").click()

    expect(visitor.feed).to_contain_text("dials")


def test_the_feed_opens_the_rulebook_at_its_rule(visitor):
    visitor.sit_down()
    address = visitor.page.url

    visitor.feed.get_by_text("Weather:").click()

    book = visitor.page.get_by_role("dialog", name="Rulebook")
    expect(book.get_by_role("heading", name="Weather")).to_be_in_viewport()
    book.get_by_role("link", name="Slopes").click()
    expect(book.get_by_role("heading", name="Slopes")).to_be_in_viewport()
    assert visitor.page.url == address
