"""Finished races, gone through again."""

import re

import pytest
from playwright.sync_api import expect


@pytest.mark.usefixtures("short_tracks")
def test_scrubbing_stepping_and_a_link_to_the_moment(visitor):
    page = visitor.page
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto(f"/#/replay/{visitor.finished_race()}")
    slider, rounds = page.get_by_label("Moment", exact=True), visitor.feed.locator("h2")
    expect(rounds).to_have_text(["Round 1"])

    page.keyboard.press("Shift+ArrowRight")
    expect(rounds).to_have_text(["Round 1", "Round 2"])
    slider.fill("40")
    expect(page).to_have_url(re.compile(r"\?at=40$"))
    story = visitor.feed.text_content()
    visitor.button("Copy a link to this moment").click()
    expect(page.locator(".toasts")).to_contain_text("Copied")
    link = page.evaluate("navigator.clipboard.readText()")
    page.keyboard.press("ArrowRight")
    assert int(slider.input_value()) > 40

    page.goto("/")
    page.goto(link)
    expect(slider).to_have_value("40")
    assert visitor.feed.text_content() == story


@pytest.mark.usefixtures("short_tracks")
def test_a_replay_plays_to_the_end_and_stops(visitor):
    page = visitor.page
    page.goto(f"/#/replay/{visitor.finished_race()}?at=99999")
    slider = page.get_by_label("Moment", exact=True)
    last = slider.get_attribute("max")
    expect(slider).to_have_value(last)
    story = visitor.feed.text_content()
    slider.fill(str(int(last) - 5))

    visitor.button("Play (Space)").click()

    expect(slider).to_have_value(last)
    expect(visitor.button("Play (Space)")).to_be_visible()
    assert visitor.feed.text_content() == story


@pytest.mark.usefixtures("short_tracks")
def test_a_downloaded_record_opens_as_a_replay(visitor):
    page = visitor.page
    page.goto(f"/#/table/{visitor.finished_race()}")
    expect(visitor.results).to_contain_text("Par")
    ledger = visitor.results.get_by_role("table").text_content()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download record").click()
    page.get_by_role("link", name="New race").click()

    page.get_by_label("Open a record").set_input_files(download.value.path())

    assert visitor.settle() == "replay"
    visitor.button("Results").click()
    expect(visitor.results.get_by_role("table")).to_have_text(ledger)


@pytest.mark.usefixtures("short_tracks")
def test_trying_it_again_from_a_moment_in_a_chosen_seat(phone):
    page, source = phone.page, phone.finished_race()
    page.goto(f"/#/replay/{source}?at=20")
    phone.button("Try it again").tap()
    page.get_by_role("dialog").get_by_role("button", name="Bot 2").tap()
    expect(phone.prompt).to_be_visible()
    expect(page.get_by_text("Unranked practice")).to_be_visible()
    table = phone.call("/api/v1/tables/{}")
    assert (table["practice"], table["you"]["seats"]) == ({"frame": 20, "seat": 1}, [1])
