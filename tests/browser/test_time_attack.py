"""What is ranked, what is one's best, and which ghost is chased."""

import pytest
from playwright.sync_api import expect

from downhill.engine.record import dumps
from tests.browser.test_modes import pick_mode
from tests.server.seats import ANN, BOT, SPRINT, Seats, ok, race

TRIAL = {"mode": "time-attack", **SPRINT}
# A browser may also hold each best as one run, with no list around it.
_AS_SINGLE_RUNS = """localStorage["downhill.bests"] &&= JSON.stringify(
  JSON.parse(localStorage["downhill.bests"]), (_, it) => (Array.isArray(it) ? it[0] : it))"""


def a_run(visitor, server):
    table = Seats.local(server, ANN, options=TRIAL)
    visitor.hold(table.id, table.secrets, table.host)
    return table


def choose_the_sprint(visitor):
    pick_mode(visitor, "Time Attack")
    visitor.page.locator(".tracks .name", has_text="Alpine Sprint").click()
    expect(visitor.page.locator(".trial-panel h3").first).to_have_text("Alpine Sprint")


def a_file(text):
    return {"name": "kim.json", "mimeType": "application/json", "buffer": text.encode()}


@pytest.mark.usefixtures("short_tracks")
def test_a_hint_asks_before_it_unranks_and_back_skips_a_run_given_up(visitor, server):
    page, table = visitor.page, a_run(visitor, server)
    page.goto("/")
    page.get_by_role("link", name="Resume").click()
    visitor.settle()
    question, plays = page.get_by_role("alertdialog"), page.get_by_role("button", name="Play:")

    page.keyboard.press("h")
    expect(question).to_contain_text("A hint keeps this run off the leaderboard")
    visitor.button("Cancel").click()
    expect(page.get_by_role("region", name="Hint")).to_have_count(0)
    assert ok(table.page("/ranking")) == {"at_stake": True}

    page.keyboard.press("h")
    visitor.button("Take the hint").click()
    expect(plays.first).to_be_focused()
    assert ok(table.page("/ranking")) == {"at_stake": False}
    page.keyboard.press("Escape")
    page.keyboard.press("h")
    expect(plays.first).to_be_focused()

    with page.expect_response(lambda response: response.request.method == "DELETE"):
        visitor.button("Retry").click()
    page.go_back()
    expect(visitor.button("Race now")).to_be_visible()


@pytest.mark.usefixtures("short_tracks")
def test_leaving_a_run_to_a_bot_asks_first(visitor, server):
    table = Seats.online(server, ANN, options=TRIAL)
    visitor.hold(table.id, table.secrets, table.host)
    visitor.page.goto(f"/#/table/{table.id}")
    visitor.page.get_by_role("button", name="Players").click()
    visitor.button("Leave it to a bot").click()
    expect(visitor.page.get_by_role("alertdialog")).to_contain_text("off the leaderboard")
    visitor.button("Cancel").click()
    assert not table.get()["seats"][0]["away"]


@pytest.mark.usefixtures("short_tracks")
def test_a_removed_best_gives_way_to_the_next(visitor, server):
    page, times = visitor.page, {}
    for idle_choices in (0, 4):
        table = a_run(visitor, server)
        page.evaluate(_AS_SINGLE_RUNS)
        page.goto(f"/#/table/{table.id}")
        expect(visitor.prompt).to_be_visible()
        for _ in range(idle_choices):
            visitor.accept()
        visitor.play_until("over")
        expect(visitor.button("Chase it")).to_be_visible()
        times[table.id] = table.state()["standings"][0]["time"]
    assert len(set(times.values())) == 2
    choose_the_sprint(visitor)
    best = page.get_by_text("Chase your best")

    for id in sorted(times, key=times.get):
        expect(best).to_have_text(f"Chase your best, {times[id] // 60}:{times[id] % 60:02}")
        row = page.locator(".races li", has=page.locator(f"[href='#/table/{id}']"))
        row.get_by_role("button", name="Remove").click()
        visitor.button("Remove").click()

    expect(best).to_have_count(0)
    expect(page.locator(".trial-panel")).to_contain_text("No ranked run yet")


@pytest.mark.usefixtures("short_tracks")
def test_a_friends_record_is_checked_at_once_and_stays_on_offer(visitor, server):
    page, theirs = visitor.page, Seats.local(server, BOT, options=TRIAL)
    visitor.expect_refusal("400")
    choose_the_sprint(visitor)
    picker, ghost = page.get_by_label("A friend's record"), page.get_by_label("Chase kim.json")

    picker.set_input_files(a_file(dumps(race(ANN).record())))
    expect(page.get_by_role("alertdialog")).to_contain_text("isn't a Time Attack run")
    visitor.button("OK").click()
    expect(page.get_by_label("Chase the par run")).to_be_checked()

    theirs.finish()
    picker.set_input_files(a_file(theirs.send("GET", "/record").text))
    expect(ghost).to_be_focused()
    page.keyboard.press("ArrowUp")
    page.keyboard.press("ArrowDown")
    modes = page.get_by_role("group", name="Mode")
    modes.get_by_text("Race", exact=True).click()
    page.get_by_label("House rule: ride out").check()
    modes.get_by_text("Time Attack", exact=True).click()
    expect(ghost).to_be_checked()
    visitor.button("Start the race").click()
    expect(page.locator(".meet")).to_contain_text("Ghost: Bot")
