"""A player in the browser: made by a race, and back on any device with all that is theirs."""

import json
import re

import pytest
from playwright.sync_api import expect

from downhill.server.club import Policy
from tests.browser.friends import start_racing
from tests.browser.hosting import Server
from tests.browser.visitor import PHONE, serious_faults
from tests.server.hosting import eventually
from tests.server.seats import ANN, BOT, Seats

BUILD = {"name": "Owl", "ride": "bike", "perks": [], "colours": ["#143d8f", "#ffe14d"]}
DESIGN = {"id": "d1", "name": "Goat", "facts": "", "text": "", "thumbnail": "", "problems": 1}
HELD = {
    "builds": [BUILD],
    "designs.road": [DESIGN],
    "toboggan": {"seats": [{"name": "Thorin", "bot": None, "pick": {"dexterity": 3}}]},
    "bests": {"board": [{"table": "t", "time": 99, "style": 2}]},
}


def kept(visitor, key):
    return visitor.page.evaluate(
        "key => JSON.parse(localStorage[`downhill.${key}`] ?? 'null')", key
    )


def dialog(visitor, name):
    return visitor.page.locator(f'dialog[aria-label="{name}"]')


def test_a_player_who_clears_all_storage_gets_everything_back_by_the_recovery_code(server, visitor):
    page, over, playing = visitor.page, Seats.local(server, ANN, BOT), Seats.local(server, ANN, BOT)
    standings = over.finish()
    for table in (over, playing):
        visitor.hold(table.id, filter(None, table.secrets), table.host)
    for key, value in HELD.items():
        page.evaluate(
            "([key, text]) => localStorage[key] = text", [f"downhill.{key}", json.dumps(value)]
        )
    server.file_tables()

    page.goto("/#/")
    name = page.locator(".reminder a").inner_text()
    visitor.button("Get my code").click()
    code = dialog(visitor, "Your recovery code").locator(".code").inner_text()
    assert page.evaluate("document.cookie") == ""
    page.goto("/styles/icon.svg")
    page.evaluate("localStorage.clear()")
    page.context.clear_cookies()

    page.goto("/#/")
    expect(page.get_by_text("Races that you start or join are kept here.")).to_be_visible()
    page.get_by_role("link", name="Sign in").click()
    visitor.expect_refusal("403")
    page.get_by_label("Your code").fill(code[:-2])
    visitor.button("Sign in").click()
    expect(page.locator(".code-form .wrong")).to_contain_text("not 18")
    page.get_by_label("Your code").fill(code.lower())
    visitor.button("Sign in").click()
    dialog(visitor, f"Sign in as {name}?").get_by_role("button", name="Sign in").click()

    races = page.get_by_role("region", name="My races")
    place, time = next((n, row["time"]) for n, row in enumerate(standings) if row["seat"] == 0)
    row = races.get_by_role("listitem").filter(has_text="Results")
    expect(row).to_contain_text(f"{('1st', '2nd')[place]} of 2")
    expect(row).to_contain_text(f"{time // 60}:{time % 60:02}")
    assert {key: kept(visitor, key) for key in HELD} == HELD
    races.get_by_role("link", name="Resume").click()
    assert (visitor.settle(), visitor.table) == ("dial", playing.id)
    visitor.accept()
    eventually(lambda: playing.state()["count"] > 1)


def test_a_first_race_makes_a_player_whom_a_link_takes_to_a_phone(server, visitor, arrive):
    page = visitor.page
    page.goto("/")
    visitor.button("Race now").click()
    visitor.settle()
    table = Seats(server, visitor.table, [])
    page.goto("/#/me")
    expect(page.get_by_role("heading", level=1)).to_have_text(table.get()["seats"][0]["name"])
    page.get_by_label("Your name").fill("Kim <b>")
    visitor.button("Rename").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Kim <b>")
    assert serious_faults(page) == []
    visitor.button("Add a device").click()
    link = page.get_by_label("Private link", exact=True).input_value()

    phone = arrive(PHONE)
    phone.page.goto(link)
    dialog(phone, "Sign in as Kim <b>?").get_by_role("button", name="Sign in").click()
    phone.page.get_by_role("link", name=re.compile("Carry on with")).click()
    assert (phone.settle(), phone.table) == ("dial", table.id)

    expect(page.locator(".devices li")).to_have_count(2)
    phone.expect_refusal("401", "403")
    page.get_by_role("button", name=re.compile("Sign out (?!this)")).click()
    page.get_by_role("alertdialog").get_by_role("button", name="Sign out").click()
    expect(page.locator(".devices li")).to_have_count(1)
    expect(phone.prompt).to_have_count(0)

    visitor.button("Delete me").click()
    visitor.button("Delete for good").click()
    expect(page.get_by_role("link", name="Sign in")).to_be_visible()
    assert (table.summary()["phase"], kept(visitor, "races")) == ("missing", None)


def test_the_table_votes_a_lost_seat_back(visitor, phone):
    address = start_racing(visitor)
    phone.page.goto(address)
    phone.button("Lost your seat?").click()
    phone.page.get_by_role("button", name="I am Lou").click()
    phone.button("Ask the table").click()
    expect(phone.page.get_by_role("status", name="Vote")).to_contain_text("0 of the 1 needed")
    visitor.button("Yes, give it back").click()
    expect(phone.prompt).to_have_attribute("data-prompt", "dial")
    expect(visitor.page.get_by_role("status", name="Vote")).to_have_count(0)


class TestAClub:
    @pytest.fixture
    def server(self, tmp_path):
        with Server(tmp_path, policy=Policy(passphrase="open sesame")) as server:
            server.http.headers["Downhill-Passphrase"] = "open sesame"
            yield server

    def test_the_passphrase_leads_to_the_open_tables(self, server, phone):
        table, page = Seats.lobby(server, ANN, listed=True), phone.page
        phone.expect_refusal("401", "403")
        page.goto("/")
        for typed in ("open up", "Open Sesame "):
            page.get_by_label("Passphrase").fill(typed)
            phone.button("Come in").click()
            if typed == "open up":
                expect(page.get_by_role("alert")).to_have_text("That isn't the club's passphrase.")
        page.get_by_role("region", name="Open tables").get_by_role("link", name="Join").click()
        page.get_by_label("Your name").fill("Kim")
        phone.button("Take a seat").click()
        expect(phone.button("Leave my seat")).to_be_visible()
        assert server.sql("SELECT name FROM players") == [("Kim",)]
        assert table.get()["seats"][1]["name"] == "Kim"
