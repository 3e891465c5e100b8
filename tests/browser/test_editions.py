"""Choosing the first edition, and allowing take-backs."""

import pytest
from playwright.sync_api import expect

from downhill.games.downhill.mountain.codex import par_times
from tests.browser.friends import join, open_lobby
from tests.browser.test_modes import pick_mode
from tests.released.releases import RELEASES

GHOST = RELEASES[0] / "records" / "time-attack.json"


def a_file(text):
    return {"name": "mine.toml", "mimeType": "text/plain", "buffer": text.encode()}


def edition_menu(visitor):
    return visitor.page.get_by_label("Edition", exact=True)


def expect_the_first_rulebook(visitor):
    visitor.button("Rules").click()
    expect(visitor.page.get_by_role("dialog", name="Rulebook")).to_contain_text("first edition")
    visitor.page.keyboard.press("Escape")


@pytest.mark.usefixtures("short_tracks")
def test_the_first_edition_is_chosen_remembered_and_raced(visitor):
    page, menu = visitor.page, edition_menu(visitor)
    page.goto("/")
    expect(menu).to_have_value("Second edition")
    with page.expect_response("**/tools/roster-1?*"):
        menu.select_option("First edition")
    page.reload()
    expect(menu).to_have_value("First edition")
    expect(page.locator(".next-race")).to_contain_text("first edition")
    minutes, seconds = divmod(par_times(1)["alpine-sprint"], 60)
    sprint = page.locator(".tracks .track", has_text="Alpine Sprint")
    expect(sprint).to_contain_text(f"Par {minutes}:{seconds:02}")
    expect_the_first_rulebook(visitor)

    visitor.button("Race now").click()
    visitor.settle()
    assert visitor.call("/_api/tables/{}")["edition"] == 1
    expect(page.locator(".tool.house")).to_have_count(0)
    expect_the_first_rulebook(visitor)


def test_a_rules_file_or_a_ghost_brings_its_edition(visitor):
    page, menu = visitor.page, edition_menu(visitor)
    page.goto("/")
    page.get_by_label("Open a rules file").set_input_files(a_file("edition = 1\nheat.cooling = 9"))
    expect(menu).to_have_value("First edition")
    menu.select_option("Second edition")
    expect(page.get_by_role("radio", name="Standard")).to_be_checked()

    pick_mode(visitor, "Time Attack")
    tracks = page.get_by_role("group", name="Track")
    for edition, set_track in (("First", "The Gauntlet"), ("Second", "The King's Run")):
        menu.select_option(f"{edition} edition")
        expect(tracks.locator(".name").first).to_have_text(set_track)
        expect(tracks.get_by_role("radio").first).to_be_checked()

    tracks.locator(".name", has_text="The Gauntlet").click()
    page.get_by_label("A friend's record").set_input_files(GHOST)
    expect(page.get_by_role("radio", name="Chase time-attack.json")).to_be_checked()
    expect(menu).to_have_value("First edition")
    visitor.button("Start the race").click()
    visitor.settle()
    assert visitor.call("/_api/tables/{}")["edition"] == 1


def test_an_online_lobby_offers_the_edition_and_take_backs(visitor):
    page, undo = visitor.page, visitor.page.get_by_label("Undo", exact=True)
    join(visitor, open_lobby(visitor), "Kim")
    with page.expect_response(lambda response: response.request.method == "PATCH"):
        undo.select_option("Steps may be taken back")
    assert visitor.call("/api/v1/tables/{}")["settings"]["take_backs"]
    edition_menu(visitor).select_option("First edition")
    expect(undo).to_have_count(0)
    expect_the_first_rulebook(visitor)


def test_a_ranked_run_says_why_a_step_stands_and_take_backs_unrank_it(visitor):
    page = visitor.page
    pick_mode(visitor, "Time Attack")
    page.get_by_label("Allow take-backs").check()
    expect(page.locator(".next-race")).to_contain_text("unranked")
    page.get_by_label("Allow take-backs").uncheck()
    visitor.button("Start the race").click()
    visitor.play_until("move")

    turn = visitor.call("/api/v1/tables/{}/seats/0/view")
    ahead = next(action for action in turn["actions"] if action.get("way") == "ahead")
    answer = {"decision": turn["decision"], "action": ahead}
    visitor.call("/api/v1/tables/{}/seats/0/actions", answer)
    page.reload()
    visitor.settle()
    page.keyboard.press("u")
    expect(
        page.get_by_text("A step is never taken back. This run is ranked.").first
    ).to_be_visible()
