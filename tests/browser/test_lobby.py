"""The front page."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

GOAT_RUN = Path(__file__).parents[2] / "examples" / "goat-run.toml"


def a_file(name, text):
    return {"name": name, "mimeType": "text/plain", "buffer": text.encode()}


@pytest.mark.usefixtures("short_tracks")
def test_the_set_up_is_remembered_and_raced(visitor):
    page = visitor.page
    page.goto("/")
    page.locator("label", has_text="Glacier Pass").click()
    visitor.button("Add a seat").click()
    expect(visitor.button("Add a seat")).to_have_count(0)
    expect(page.get_by_label("Allow hints")).to_be_hidden()
    page.get_by_label("Seat 2: played by").select_option("Person")
    page.get_by_label("Allow hints").check()
    page.get_by_label("Seat 1: athlete").get_by_title("Trickster").click()
    page.get_by_label("ride out").check()
    page.reload()

    with page.expect_request("**/api/v1/tables") as opening:
        visitor.button("Race now").click()

    setup = opening.value.post_data_json
    assert [player["bot"] is None for player in setup["players"]] == [True] * 2 + [False] * 3
    assert setup["options"]["track"] == "glacier-pass"
    assert setup["options"]["ride_out"]
    assert setup["settings"]["hints"]
    assert setup["players"][0]["pick"] == "trickster"
    assert len({player["pick"] for player in setup["players"]}) == 5
    assert visitor.settle() == "hand-over"


def test_a_track_file_is_checked_and_raced(visitor):
    page = visitor.page
    visitor.expect_refusal("400")
    page.goto("/")
    picker = page.get_by_label("Open a track file")
    picker.set_input_files(a_file("broken.toml", "not a track"))
    expect(page.get_by_role("alertdialog")).to_contain_text("broken.toml: This isn't valid TOML")
    visitor.button("OK").click()

    picker.set_input_files(GOAT_RUN)
    expect(page.get_by_role("radio", name="Goat Run")).to_be_checked()
    visitor.button("Start the race").click()

    assert visitor.settle() == "dial"
    assert "Goat Run" in page.title()


def test_a_bad_record_gets_the_servers_reason(visitor):
    page, cut_off = visitor.page, '{"format": 1, "game": "down'
    reason = page.request.post("/api/v1/records", data=cut_off.encode()).json()["error"]
    visitor.expect_refusal("400")
    page.goto("/")

    page.get_by_label("Open a record").set_input_files(a_file("race.json", cut_off))

    expect(page.get_by_role("alertdialog")).to_contain_text(reason)


def test_a_race_is_resumed_and_removed(visitor):
    page = visitor.page
    visitor.sit_down()
    table = page.url
    page.get_by_role("link", name="Home").click()
    page.get_by_role("link", name="Resume").click()
    assert visitor.settle() == "dial"
    assert page.url == table

    page.get_by_role("link", name="Home").click()
    visitor.button("Remove Alpine Sprint").click()
    visitor.button("Remove").click()
    expect(page.get_by_role("link", name="Resume")).to_have_count(0)

    visitor.expect_refusal("404")
    page.goto(table)
    expect(page.get_by_role("alert")).to_contain_text("no such race")


def test_a_hostile_name_stays_text(visitor):
    page, name = visitor.page, "<img src=x onerror=alert(1)>"
    visitor.choose_short_race()
    page.goto("/")
    for seat in range(1, 5):
        page.get_by_label(f"Seat {seat}: played by").select_option("rookie")
        page.get_by_label(f"Seat {seat}: name").fill(name)
    visitor.button("Start the race").click()

    expect(visitor.results.get_by_role("table")).to_contain_text(name)
    expect(visitor.feed).to_contain_text(name)
    expect(page.locator("img[src=x]")).to_have_count(0)
    page.get_by_role("link", name="New race").click()
    expect(page.get_by_role("region", name="My races")).to_contain_text(name)
    expect(page.locator("img[src=x]")).to_have_count(0)
