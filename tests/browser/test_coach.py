"""Hints, reviews and par."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import actions_in, serious_faults


def test_a_hint_is_fetched_when_asked_drawn_and_played(anyone):
    page = anyone.page
    requests = anyone.watch_requests()
    anyone.sit_down()
    anyone.play_until("move")
    assert not any(url.endswith("/hint") for url in requests)

    with page.expect_response("**/seats/0/hint") as answer:
        anyone.button("Hint").click()

    choices = answer.value.json()["choices"]
    rows = page.get_by_role("region", name="Hint").get_by_role("listitem")
    rival = answer.value.json()["riders"][1]
    expect(rows).to_contain_text([it["reason"].replace(rival, "Bot 1") for it in choices])
    expect(rows.first).to_be_in_viewport(ratio=1)
    assert serious_faults(page) == []

    line = page.locator(".sketch .core")
    best = line.get_attribute("points")
    rows.last.locator("b").click()
    expect(line).not_to_have_attribute("points", best)
    with page.expect_request("**/actions") as played:
        rows.last.get_by_role("button").click()

    assert actions_in(played.value) == choices[-1]["actions"]
    expect(rows).to_have_count(0)
    expect(line).to_have_count(0)


def test_a_hint_by_keyboard_gives_the_focus_back(visitor):
    page = visitor.page
    visitor.sit_down()
    plays = page.get_by_role("button", name="Play:")

    page.keyboard.press("h")
    expect(plays.first).to_be_focused()
    page.keyboard.press("ArrowDown")
    expect(plays.nth(1)).to_be_focused()
    page.keyboard.press("Escape")

    expect(plays).to_have_count(0)
    expect(page.get_by_role("radio", name="Gear 1 · Pedal")).to_be_focused()


def test_a_shared_screen_has_hints_only_if_allowed_and_never_passes_one_on(visitor):
    page = visitor.page
    visitor.sit_down(people=("Kim", "Lou"), bots=0)
    visitor.accept()
    expect(visitor.button("Hint")).to_have_count(0)

    page.goto("/")
    visitor.sit_down(people=("Kim", "Lou"), bots=1, hints=True)
    visitor.accept()
    visitor.button("Hint").click()
    expect(page.locator(".sketch .advised")).to_have_count(1)
    visitor.confirm.click()

    expect(visitor.button("I'm Lou")).to_be_visible()
    expect(page.locator(".hint, .sketch *")).to_have_count(0)


@pytest.mark.usefixtures("short_tracks")
def test_a_review_goes_from_the_podium_to_a_moment_on_the_board(anyone):
    page = anyone.page
    id = anyone.finished_race()
    seat = 2
    review = page.request.get(f"/api/v1/tables/{id}/seats/{seat}/review").json()
    place, moment = next((n, each) for n, each in enumerate(review["moments"]) if each["path"])
    page.goto(f"/#/table/{id}")

    page.get_by_role("link", name="Review the race").click()
    panel = page.get_by_role("region", name="Review")
    panel.get_by_label("Whose race").select_option(index=seat)

    expect(panel.locator(".sum .decisions")).to_contain_text(f"{review['decisions']:.1f} s")
    expect(panel.get_by_role("figure").get_by_role("button")).to_have_count(len(review["rounds"]))
    moments = panel.get_by_role("list", name="Key moments").get_by_role("button")
    expect(moments).to_contain_text([each["verdict"] for each in review["moments"]])

    moments.nth(place).click()

    expect(page).to_have_url(re.compile(rf"\?at={moment['frame']}&review={seat}&moment={place}$"))
    expect(page.locator(".sketch :is(.taken, .advised)")).to_have_count(2)
    expect(panel.locator(".detail:visible")).to_contain_text(moment["better"].partition(". ")[0])
    assert serious_faults(page) == []

    anyone.button("Next action (→)").click()
    expect(page.locator(".sketch *")).to_have_count(0)


@pytest.mark.usefixtures("short_tracks")
def test_a_reviews_figures_add_up_as_they_are_shown(visitor):
    page, id = visitor.page, visitor.finished_race()
    parts = {"expected": 63.66, "decisions": 0.0, "dice": -23.92, "other": 3.26, "time": 43}
    review = {**parts, "rounds": [], "moments": [], "parts": [], "riders": []}
    review |= {"unit": "s", "notes": []}
    page.route("**/seats/*/review*", lambda route: route.fulfill(json=review))
    page.goto(f"/#/table/{id}")

    page.get_by_role("link", name="Review the race").click()

    expect(page.locator(".sum dd")).to_have_text(["63.7 s", "±0.0 s", "−23.9 s", "+3.2 s", "43 s"])


def test_par_is_on_the_track_card_the_board_and_the_ledger(visitor):
    page = visitor.page
    id = visitor.finished_race()
    par = page.request.get(f"/api/v1/tables/{id}/par").json()["par"]
    words = f"Par {par // 60}:{par % 60:02}"

    page.goto("/")
    expect(page.locator("label", has_text="Alpine Sprint")).to_contain_text(words)
    page.goto(f"/#/table/{id}")
    expect(page.locator(".terrain .par")).to_have_text(words)

    winner = page.request.get(f"/_api/tables/{id}/update").json()["standings"][0]
    over = f"{winner['time'] - par:+}".replace("-", "−")
    against = "on par" if winner["time"] == par else f"par {over} s"
    expect(visitor.results.locator(".time").first).to_contain_text(against)
