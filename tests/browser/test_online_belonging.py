"""A seat follows its person, on the page."""

import re

from playwright.sync_api import expect

from tests.browser.friends import join, news, open_lobby, open_menu, start_racing
from tests.browser.visitor import serious_faults
from tests.server.seats import ANN, BOB, Seats, ok

LOOK_AGAIN = "document.dispatchEvent(new Event('visibilitychange'))"


def finished_chase(server):
    table = Seats.online(server, ANN, BOB, game="toboggan", options={})
    table.finish()
    return table


def test_a_rematch_opened_by_its_link_knows_its_host(visitor, server):
    table = finished_chase(server)
    visitor.hold(table.id, table.secrets[:1], table.host)
    rematch = ok(table.holding(1).send("POST", "/rematch"))["id"]
    ok(table.send("DELETE"))

    visitor.page.goto(f"/#/table/{rematch}")

    expect(visitor.button("Leave my seat")).to_be_visible()
    expect(visitor.button("Remove Bob")).to_be_visible()


def test_an_open_front_page_lists_a_rematch_without_those_who_left(visitor, phone, server):
    table = finished_chase(server)
    for seat, friend in enumerate((visitor, phone)):
        friend.hold(table.id, [table.secrets[seat]])
        friend.page.goto(f"/#/table/{table.id}")
        friend.page.get_by_role("link", name="New race").click()
    races = visitor.page.get_by_role("region", name="My races")
    expect(races.get_by_role("listitem")).to_have_count(1)
    phone.page.get_by_role("region", name="My races").get_by_role("button", name="Remove").tap()
    phone.button("Remove").tap()
    expect(phone.page.get_by_role("region", name="My races")).to_contain_text("are kept here")

    rematch = Seats(server, ok(table.send("POST", "/rematch"))["id"], [])
    visitor.page.evaluate(LOOK_AGAIN)

    expect(races).to_contain_text("In the lobby")
    assert [seat["name"] for seat in rematch.get()["seats"] if seat] == ["Ann"]


def test_a_game_master_moves_to_another_device(visitor, phone, server):
    table = Seats.online(server, ANN, game="toboggan", options={})
    visitor.hold(table.id, [], table.host)
    visitor.page.goto(f"/#/table/{table.id}")
    menu = open_menu(visitor)
    expect(menu).not_to_contain_text("watching")
    menu.get_by_role("button", name="Move my seat").click()

    phone.page.goto(visitor.page.get_by_label("Private link", exact=True).input_value())

    expect(visitor.page.locator(".toasts")).to_contain_text("moved to another device")
    expect(open_menu(phone).get_by_role("button", name="Move my seat")).to_be_visible()
    assert not table.get()["you"]["host"]
    expect(visitor.page.get_by_role("link", name="Home")).to_have_attribute("href", "#/toboggan")


def test_a_host_hides_a_race_that_goes_on_and_then_pauses(visitor, phone):
    table = start_racing(visitor, phone)
    visitor.page.get_by_role("link", name="Home").click()
    visitor.button("Remove Alpine Sprint").click()
    visitor.button("Hide").click()
    expect(visitor.page.get_by_role("region", name="My races")).not_to_contain_text("Alpine")
    phone.confirm.tap()
    expect(phone.feed).to_contain_text("dials")

    open_menu(phone).get_by_role("button", name="Leave it to a bot").tap()

    expect(phone.page.get_by_role("status", name="Paused")).to_be_visible()
    assert serious_faults(phone.page) == []
    visitor.page.goto(table)
    visitor.button("Take my seat back").click()
    expect(news(visitor)).to_have_text("Your turn")
    expect(phone.page.get_by_role("status", name="Paused")).to_be_hidden()


def test_someone_removed_is_told_and_half_a_line_outlasts_the_start(visitor, phone):
    invite = open_lobby(visitor, options={"track": "alpine-sprint"})
    join(visitor, invite, "Kim")
    join(phone, invite, "Kim")
    visitor.button("Remove Kim 2").click()
    expect(phone.page.get_by_role("alert")).to_contain_text("host has removed you")

    phone.page.get_by_label("Your name").fill("Lou")
    phone.button("Take a seat").tap()
    phone.button("I'm ready").tap()
    expect(phone.page.get_by_role("alert")).to_be_hidden()
    phone.page.get_by_label("Message", exact=True).fill("Good lu")
    visitor.button("Start the race").click()
    expect(phone.page).to_have_title(re.compile("Your turn"))
    assert phone.settle() == "dial"
    phone.page.keyboard.type("ck\n")

    expect(phone.page.get_by_role("log", name="Messages")).to_have_text("Lou Good luck")
    assert phone.settle() == "dial"


def test_a_newcomer_sees_each_sleds_structure(visitor, server):
    table = Seats.lobby(server, ANN, game="toboggan", options={"settings": {"structure": 7}})
    visitor.page.goto(f"/#/table/{table.id}")
    expect(visitor.page.locator(".roster")).to_contain_text("structure 7")
