"""Whole races, by each way of playing."""

import pytest
from playwright.sync_api import expect


@pytest.mark.usefixtures("short_tracks")
def test_a_race_from_the_front_page_and_another(arrive):
    visitor = arrive(painted=True)
    page = visitor.page
    visitor.choose_short_race()
    page.goto("/")
    visitor.button("Race now").click()
    assert visitor.settle() == "dial"

    # The tutorial's test clicks all the way to the finish.
    for goal in ("move", "dial"):
        assert visitor.play_until(goal, lambda kind: visitor.confirm.click())
    visitor.play_until("over")

    expect(visitor.results.locator("tbody tr")).to_have_count(4)
    finished = page.url
    visitor.button("Race again").click()
    expect(page).not_to_have_url(finished)
    expect(page.locator("[data-prompt=dial]")).to_be_visible()


def test_a_race_by_touch(phone):
    phone.sit_down()

    def tap(kind):
        expect(phone.confirm).to_be_in_viewport()
        phone.steer()
        phone.confirm.tap()

    assert "move" in phone.play_until("over", tap)
    expect(phone.results.locator("tbody tr")).to_have_count(2)
    assert phone.results.evaluate("dialog => dialog.scrollWidth <= dialog.clientWidth")


def test_a_race_by_keyboard_alone(visitor):
    page = visitor.page
    visitor.choose_short_race()
    page.goto("/")
    expect(visitor.button("Race now")).to_be_visible()
    for _ in page.locator(".masthead :is(a, button)").all():
        page.keyboard.press("Tab")
    page.keyboard.press("Tab")
    expect(visitor.button("Race now")).to_be_focused()
    page.keyboard.press("Enter")

    assert "move" in visitor.play_until("over", lambda kind: page.keyboard.press("Enter"))

    page.keyboard.press("Escape")
    expect(visitor.results).to_have_count(0)
    expect(visitor.button("Results")).to_be_visible()


def test_a_race_of_bots_is_watched_to_a_ledger_that_adds_up(visitor):
    visitor.sit_down(people=(), bots=5)

    rows = visitor.results.locator("tbody tr").evaluate_all(
        "rows => rows.map(row => [...row.cells].slice(1).map(td => td.firstChild.textContent))"
    )

    assert len(rows) == 5
    for *items, time in (row for row in rows if row[-1] != "DNF"):
        seconds = sum(int(item.replace("−", "-")) for item in items if item != "–")
        assert time == f"{seconds} s"
