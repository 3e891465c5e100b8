"""Secrets, undo, reloads and trouble, at a table."""

import time

from playwright.sync_api import expect


def test_a_shared_screen_shows_secrets_only_after_the_hand_over(visitor):
    page = visitor.page
    secrets = page.locator("[data-card], [data-prompt]")

    visitor.sit_down(people=("Kim", "Lou"), bots=0)
    page.keyboard.press("Escape")
    expect(visitor.button("I'm Kim")).to_be_visible()
    expect(secrets).to_have_count(0)

    visitor.button("I'm Kim").click()
    expect(page.locator("[data-card]").first).to_be_visible()
    visitor.confirm.click()

    for arrive in (visitor.settle, page.reload):
        arrive()
        expect(visitor.button("I'm Lou")).to_be_visible()
        expect(secrets).to_have_count(0)
        expect(visitor.feed).not_to_contain_text("dials")

    visitor.button("I'm Lou").click()
    expect(page.locator("[data-card]").first).to_be_visible()


def test_a_reload_keeps_the_race_and_the_settings(visitor):
    visitor.sit_down()
    visitor.play_until("move")
    visitor.button("Sound").click()
    story = visitor.feed.text_content()

    visitor.page.reload()

    assert visitor.settle() == "move"
    assert visitor.feed.text_content() == story
    expect(visitor.button("Sound")).to_have_attribute("aria-pressed", "true")


def test_a_ride_can_be_undone_before_the_next_rider_plays(visitor, server):
    server.luck.seed = 1  # The first ride meets no die and no token, which would make it final.
    page = visitor.page
    page.clock.install()
    visitor.sit_down(people=("Kim", "Lou"), bots=0, take_backs=True)
    visitor.play_until("move")
    visitor.button("Bots instant").click()
    asked = visitor.prompt.text_content()
    # With the clock stopped, the time to undo can't run out.
    page.clock.pause_at(time.time() + 3600)
    with page.expect_response("**/update?*") as sent:
        visitor.confirm.click()
    assert sent.value.json()["seat"]["can_undo"]

    expect(visitor.button("Undo")).to_be_enabled()
    visitor.page.keyboard.press("u")

    assert visitor.settle() == "move"
    assert visitor.prompt.text_content() == asked


def test_two_quick_clicks_send_one_answer(visitor):
    visitor.sit_down()
    requests = visitor.watch_requests()
    visitor.confirm.evaluate("button => { button.click(); button.click(); }")
    visitor.settle()
    assert sum(url.endswith("/actions") for url in requests) == 1


def test_a_full_disk_refuses_the_action_and_leaves_nothing_to_undo(visitor):
    visitor.sit_down()
    visitor.expect_refusal("507")
    full = {"error": "The disk is full."}
    visitor.page.route("**/actions", lambda route: route.fulfill(status=507, json=full), times=1)

    visitor.confirm.click()

    expect(visitor.page.get_by_role("alertdialog")).to_contain_text(full["error"])
    visitor.button("OK").click()
    assert visitor.settle() == "dial"
    visitor.page.keyboard.press("Control+z")
    expect(visitor.page.locator(".toasts")).to_contain_text("Nothing to undo")


def test_the_feed_opens_the_rulebook_at_its_rule(visitor):
    visitor.sit_down()
    address = visitor.page.url

    visitor.feed.get_by_text("Weather:").click()

    book = visitor.page.get_by_role("dialog", name="Rulebook")
    expect(book.get_by_role("heading", name="Weather")).to_be_in_viewport()
    book.get_by_role("link", name="Slopes").click()
    expect(book.get_by_role("heading", name="Slopes")).to_be_in_viewport()
    assert visitor.page.url == address
