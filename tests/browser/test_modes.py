"""Each mode, from the front page."""

import pytest
from playwright.sync_api import expect

from tests.browser.friends import join, play_together
from tests.browser.visitor import serious_faults


def pick_mode(visitor, name, seats=None):
    visitor.page.goto("/")
    visitor.page.get_by_role("group", name="Mode").get_by_text(name, exact=True).click()
    while seats and visitor.page.locator(".seats .who").count() > seats:
        visitor.button(f"Remove seat {seats + 1}").click()


@pytest.mark.usefixtures("short_tracks")
def test_a_world_cup_is_played_through_a_restart(visitor, server):
    page = visitor.page
    visitor.expect_refusal("net::ERR_", "WebSocket")
    pick_mode(visitor, "World Cup", seats=2)
    page.get_by_label("Seat 2: played by").select_option("rookie")
    visitor.button("Start the race").click()
    visitor.play_until("paddock")
    paddock = page.get_by_role("region", name="The paddock")
    expect(paddock).to_contain_text("After Stage 1 of 4")
    assert serious_faults(page) == []
    upgrade = visitor.confirm.locator("b").text_content()

    server.restart()
    page.reload()
    assert visitor.settle() == "paddock"
    visitor.accept()
    assert visitor.settle() == "dial"
    expect(page.get_by_role("img", name="Map of Forest Slalom")).to_be_visible()
    expect(page.get_by_role("region", name="Dashboard").locator(".kit")).to_contain_text(upgrade)

    visitor.play_until("over")
    expect(visitor.results).to_contain_text("is World Cup champion")
    expect(visitor.results.locator("tbody tr").first.locator("td")).to_have_count(5)
    visitor.results.get_by_role("link", name="Watch replay").click()
    expect(page.get_by_role("img", name="Map of Alpine Sprint")).to_be_visible()
    assert visitor.settle() == "replay"
    page.keyboard.press("End")
    expect(page.get_by_role("img", name="Map of Valley Final")).to_be_visible()


def test_time_attack_from_the_par_ghost_to_chasing_my_best(phone):
    page = phone.page
    pick_mode(phone, "Time Attack")
    expect(page.get_by_role("list", name="Medal times")).to_contain_text("Gold")
    assert serious_faults(page) == []
    phone.button("Start the race").tap()
    phone.accept()
    given_up = phone.table
    phone.button("Retry").tap()
    page.wait_for_url(lambda url: given_up not in url)
    expect(page.locator(".meet")).to_contain_text("Ghost: Par")
    expect(page.locator(".ghost use")).to_be_attached()

    phone.play_until("over")
    assert page.request.get(f"/api/v1/tables/{given_up}").status == 404
    expect(page.get_by_role("list", name="Gap at each sector").locator("li")).to_have_count(5)
    expect(phone.results).to_contain_text("A personal best!")
    expect(phone.results.get_by_role("table", name="Leaderboard")).to_contain_text(
        f"1. {phone.name}"
    )
    assert serious_faults(page) == []
    record = page.request.get(f"/api/v1/tables/{phone.table}/record").body()
    phone.button("Chase it").tap()
    expect(page.locator(".meet")).to_contain_text(f"Ghost: {phone.name}")

    phone.expect_refusal("400")
    page.goto("/")
    page.get_by_role("group", name="Track").locator(".name", has_text="Daily").tap()
    expect(page.locator(".trial-panel h3").first).to_contain_text("Daily Mountain")
    file = {"name": "kim.json", "mimeType": "application/json", "buffer": record}
    page.get_by_label("A friend's record").set_input_files(file)
    expect(page.get_by_role("alertdialog")).to_contain_text("That ghost rode The King's Run")
    expect(page.get_by_label("Chase kim.json")).to_have_count(0)


def test_elimination_shows_the_cut_and_those_who_are_out_watch_on(visitor):
    page = visitor.page
    pick_mode(visitor, "Elimination")
    visitor.button("Start the race").click()
    visitor.settle()
    expect(page.locator(".meet")).to_contain_text("Cut after The Cornice")
    expect(page.locator(".stroke.cut")).to_be_attached()
    expect(page.locator(".riders .danger")).to_have_count(1)
    assert serious_faults(page) == []

    def dawdle(kind):
        if kind == "dial":
            page.get_by_role("radio", name="Gear 1 · Coast").click()
        visitor.accept()

    visitor.play_until("over", dawdle)
    expect(visitor.results).to_contain_text("is the last one riding")
    expect(visitor.results.locator("tbody tr").last).to_contain_text(f"4. {visitor.name}")
    expect(visitor.feed.get_by_text("and is out")).not_to_have_count(0)


@pytest.mark.usefixtures("short_tracks")
def test_heats_online_with_a_custom_athlete(visitor, phone):
    friends = visitor, phone
    visitor.page.goto("/")
    visitor.button("Race friends online").click()
    invite = visitor.page.get_by_label("Invite link", exact=True).input_value()
    join(visitor, invite, "Kim")
    join(phone, invite, "Lou")
    visitor.page.get_by_label("Mountain", exact=True).select_option("Alpine Sprint")
    expect(phone.page.get_by_role("heading", level=1)).to_contain_text("Alpine Sprint")
    visitor.page.get_by_label("Mode").select_option("Heats")
    expect(phone.page.get_by_role("heading", level=1)).to_contain_text("Heats")
    phone.button("Build a custom athlete").tap()
    phone.page.get_by_role("dialog").get_by_label("Name").fill("<i>Owl")
    phone.page.get_by_label("Cat Feet").check()
    phone.button("Save and ride").tap()
    expect(visitor.page.locator(".roster")).to_contain_text("<i>Owl")
    phone.button("I'm ready").tap()
    visitor.button("Start the race").click()

    play_together(friends, "paddock")
    expect(phone.page.get_by_role("region", name="The paddock")).to_contain_text("After Run 1 of 2")
    play_together(friends, "dial")
    expect(visitor.page.locator(".meet")).to_contain_text("Run 2 of 2")


def test_a_build_keeps_to_the_budget_and_is_shared_as_a_file(visitor, phone):
    for device in (visitor, phone):
        device.page.goto("/")
        device.button("Seat 1: build a custom athlete").click()
    builder = visitor.page.get_by_role("dialog", name="Build an athlete")
    builder.get_by_label("Name").fill('Zoë "Z" \\')
    for perk in ("Flow", "Big Legs"):
        builder.get_by_label(perk).check()
    expect(builder.get_by_role("status")).to_contain_text("Over budget")
    expect(visitor.button("Save and ride")).to_be_disabled()
    assert serious_faults(visitor.page) == []
    builder.get_by_label("Flow").uncheck()
    with visitor.page.expect_download() as download:
        visitor.button("Share").click()

    theirs = phone.page.get_by_role("dialog", name="Build an athlete")
    theirs.get_by_label("Open").set_input_files(download.value.path())
    expect(theirs.get_by_label("Big Legs")).to_be_checked()
    phone.button("Save and ride").tap()
    phone.page.reload()
    phone.button("Start the race").tap()
    phone.settle()
    expect(phone.page.get_by_role("region", name="Dashboard")).to_contain_text('Zoë "Z" \\')
