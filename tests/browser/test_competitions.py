"""A league from its form to its final standings, as its organiser and its entrants see it."""

import re

from playwright.sync_api import expect

from tests.browser.visitor import PHONE, serious_faults
from tests.server.leagues import HOUR, SHORT_TRACK, League
from tests.server.seats import ok


def standing(visitor, name):
    table = visitor.page.get_by_role("region", name="Standings")
    return table.get_by_role("row").filter(has=visitor.page.get_by_text(name, exact=True))


def set_up_league(organiser):
    """Fills in the form for 2 people and 10 bots, and returns the link."""
    page = organiser.page
    page.goto("/#/competitions/new")
    page.get_by_label("Name", exact=True).fill("Winter <League>")
    names = ["\ufeffAnn", "", "Bob", "Ann", *(f"Bot {n} (bot: rookie)" for n in range(1, 11))]
    page.get_by_label("Names").fill("\r\n".join(names))
    organiser.button("Change round 1").click()
    dialog = page.get_by_role("dialog")
    track = {"name": "short.toml", "mimeType": "text/plain", "buffer": SHORT_TRACK.encode()}
    dialog.get_by_label("Use a file of your own").set_input_files(track)
    expect(dialog).to_contain_text("The host's own")
    dialog.get_by_label("every later round").check()
    organiser.button("Done").click()
    organiser.button("Club night").click()
    page.get_by_label("Turn clock").select_option("None")
    organiser.button("Create").click()
    expect(page.get_by_role("alert")).to_have_text("Line 4: Ann is also on line 1.")
    assert serious_faults(page) == []
    page.get_by_label("Names").fill("\r\n".join(names[:3] + names[4:]))
    organiser.button("Create").click()
    return page.get_by_label("Invite link", exact=True).input_value()


def test_a_league_of_13_runs_through_a_restart_a_withdrawal_and_a_no_show(server, arrive):
    organiser, ann = arrive(), arrive(PHONE)
    for visitor in (organiser, ann):
        visitor.expect_refusal("ERR_CONNECTION", "ERR_EMPTY_RESPONSE")
    link = set_up_league(organiser)
    league = League(server, {"id": link.rpartition("/")[2], "host_secret": None})
    organiser.page.get_by_label("Your name").fill("Olga")
    organiser.button("Enter").click()
    ann.page.goto(link)
    ann.button("Ann").click()
    ann.button("Enter").click()
    expect(ann.page.get_by_role("heading", name="You are in, Ann")).to_be_visible()
    expect(ann.page.get_by_role("region", name="Organiser")).to_be_hidden()
    organiser.button("Open round 1").click()

    # Bob never claims his name, and Olga withdraws.
    organiser.button("Withdraw").click()
    organiser.page.get_by_role("alertdialog").get_by_role("button", name="Withdraw").click()
    expect(standing(organiser, "Olga")).to_contain_text("Withdrawn")
    assert [len(table["entrants"]) for table in league.tables()] == [5, 4, 4]
    expect(ann.page.get_by_role("link", name="Go to my table")).to_be_visible()
    ann.page.goto("/#/")
    ann.page.get_by_role("link", name="It's your turn in Winter <League>, round 1").click()
    expect(ann.page.get_by_text("Winter <League> · Round 1 of 3")).to_be_visible()
    expect(ann.page.get_by_role("region", name="Competition")).to_contain_text("Finish by")
    server.clock.advance(HOUR / 2)
    ann.play_until("over")
    expect(ann.results).to_contain_text(re.compile(r"round 1\. You are \d\w\w, for [\d.]+ point"))
    ann.results.get_by_role("link", name="Standings").click()
    expect(ann.page.get_by_role("region", name="Standings")).to_be_visible()
    server.clock.advance(HOUR)
    league.await_rounds(2)
    earned = league.points()["Ann"]
    assert earned > 0

    server.restart()
    server.clock.advance(HOUR)
    league.await_rounds(3)
    expect(organiser.page.get_by_role("heading", name="Round 3: Short Cut")).to_be_visible()
    organiser.button("End the round").click()
    organiser.page.get_by_role("alertdialog").get_by_role("button", name="End the round").click()
    league.await_results()
    assert [sum(len(it["entrants"]) for it in league.tables(n)) for n in (1, 2, 3)] == [13, 12, 12]
    points = league.points()
    assert (points["Ann"], points["Bob"], points["Olga"]) == (earned, 0, 0)
    expect(standing(ann, "Bob").get_by_title("No-show")).to_have_count(3)
    expect(ann.page.get_by_role("heading", name=re.compile(r"Bot \d+ .*win"))).to_be_visible()
    assert serious_faults(ann.page) == []
    assert ann.page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]

    with ann.page.expect_download() as download:
        ann.page.get_by_role("link", name="CSV").click()
    assert len(download.value.path().read_text(encoding="utf-8-sig").splitlines()) == 14
    organiser.page.goto(f"{link}/tv")
    expect(organiser.page.locator(".league-tv tbody .entrant")).to_have_text(list(points))


def test_a_cardboard_result_is_typed_in_while_news_arrives(server, visitor):
    page = visitor.page
    page.goto("/#/competitions/new")
    page.get_by_label("Name", exact=True).fill("Kitchen Cup")
    page.get_by_label("Raced").select_option("On cardboard, with results typed in")
    page.get_by_label("Names").fill("Ann\nBob\nCat\nDan")
    visitor.button("Create").click()
    visitor.button("Open round 1").click()
    visitor.button("Type result").click()
    dialog = page.get_by_role("dialog")
    for name, place in {"Ann": "2nd", "Bob": "1st", "Cat": "2nd"}.items():
        dialog.get_by_label(name).select_option(place)
    ok(League(server, {"id": page.url.rpartition("/")[2], "host_secret": None}).claim("Eve"))
    expect(page.locator(".league-table")).to_contain_text("Eve")
    visitor.button("Save result").click()
    expect(dialog.get_by_role("alert")).to_have_text("Choose a place for Dan.")
    dialog.get_by_label("Dan").select_option("No-show")
    visitor.button("Save result").click()
    expect(page.locator("tbody .total")).to_have_text(["10", "6", "6", "0", "0"])
    expect(page.get_by_role("region", name="Tables")).to_contain_text("Round 2")
