"""An online table, during and after its race."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.friends import news, open_menu, start_racing
from tests.browser.visitor import serious_faults
from tests.server.hosting import eventually

MY_TURN = re.compile(r"^\(1\) Your turn")
NOTIFICATIONS = """
window.notified = [];
document.hasFocus = () => false;
window.Notification = class extends EventTarget {
  static permission = "granted";
  static requestPermission = async () => "granted";
  constructor(title) { super(); notified.push(title); }
  close() {}
};
"""


def leave_it_to_a_bot(friend):
    open_menu(friend).get_by_role("button", name="Leave it to a bot").click()


def test_a_rivals_dial_leaves_mine_as_i_set_it(visitor, phone):
    start_racing(visitor, phone)
    chosen = visitor.prompt.locator(".efforts").get_by_role("radio", checked=True)
    suggested = chosen.get_attribute("aria-label")
    visitor.page.keyboard.press("ArrowRight")
    expect(chosen).not_to_have_attribute("aria-label", suggested)
    mine = chosen.get_attribute("aria-label")
    lou = visitor.page.locator(".riders").get_by_role("listitem").filter(has_text="Lou")

    phone.confirm.tap()
    expect(lou).to_contain_text("Locked in")
    expect(visitor.feed).not_to_contain_text("dials")
    phone.button("Undo").tap()
    expect(lou).not_to_contain_text("Locked in")

    expect(chosen).to_have_attribute("aria-label", mine)
    visitor.confirm.click()
    expect(news(visitor)).to_have_text("Waiting for Lou")


def test_a_spectator_is_counted_chats_and_sees_no_secrets(visitor, phone):
    phone.page.goto(start_racing(visitor))
    expect(news(phone)).to_have_text("Lost your seat? Waiting for Kim and Lou (offline)")
    expect(phone.page.locator("[data-card], [data-prompt]")).to_have_count(0)

    phone.button("Chat").tap()
    phone.page.get_by_label("Chat as").fill("Gran")
    phone.page.get_by_label("Message", exact=True).fill("Faster!")
    phone.button("Send").tap()

    visitor.button("Chat, 1 unread").click()
    expect(visitor.page.get_by_role("log", name="Messages")).to_have_text("Gran (watching) Faster!")
    for friend in (visitor, phone):
        assert serious_faults(friend.page) == []
    expect(open_menu(visitor)).to_contain_text("1 watching")


def test_a_standing_choice_is_kept_and_a_bot_stands_in(phone):
    start_racing(phone)
    menu = open_menu(phone)
    with phone.page.expect_response("**/seats/0"):
        menu.get_by_label("contact").select_option(index=1)
    assert phone.call("/api/v1/tables/{}")["you"]["standing"]["0"]["contact"] == "pay"
    assert serious_faults(phone.page) == []

    phone.button("Leave it to a bot").tap()
    expect(phone.button("Take my seat back")).to_be_visible()
    expect(phone.page.locator("main")).to_have_attribute("data-state", "waiting")
    expect(phone.prompt).to_have_count(0)
    phone.button("Take my seat back").tap()
    phone.confirm.tap()
    expect(news(phone)).to_have_text("Waiting for Lou (offline)")
    open_menu(phone).get_by_role("button", name="Let a bot play for Lou").tap()

    expect(phone.feed).to_contain_text("dials")
    expect(news(phone)).to_have_text("Your turn")


def test_a_private_link_moves_a_seat_once(visitor, phone):
    table = start_racing(visitor)
    mine, theirs = visitor.watch_requests(), phone.watch_requests()
    open_menu(visitor).get_by_role("button", name="Move my seat").click()
    link = visitor.page.get_by_label("Private link", exact=True).input_value()
    assert serious_faults(visitor.page) == []
    visitor.expect_refusal("403")

    phone.page.goto(link)

    assert phone.settle() == "dial"
    assert phone.page.url.endswith(table)
    expect(news(visitor)).to_contain_text("Waiting for Kim")
    expect(visitor.page.locator("[data-card], [data-prompt]")).to_have_count(0)
    visitor.page.goto(link)
    expect(visitor.page.locator(".toasts")).to_contain_text("has been used")
    secret = re.search(r"seat=([\w-]+)", link)[1]
    assert not any(secret in url for url in mine + theirs)


def test_my_turn_shows_in_the_list_the_tab_and_a_notification(visitor, phone):
    page = visitor.page
    page.add_init_script(NOTIFICATIONS)
    start_racing(visitor, phone)
    expect(page).to_have_title(MY_TURN)
    visitor.confirm.click()
    expect(news(visitor)).to_have_text("Waiting for Lou")
    expect(page).not_to_have_title(MY_TURN)
    page.get_by_role("link", name="Home").click()
    page.get_by_label("Notify me").check()

    leave_it_to_a_bot(phone)
    eventually(lambda: visitor.call("/api/v1/tables/{}/state", table=phone.table)["turns"])
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")

    expect(page).to_have_title(MY_TURN)
    expect(page.locator("link[rel=icon]")).to_have_attribute("href", "styles/icon-turn.svg")
    expect(page.get_by_role("region", name="My races")).to_contain_text("Your turn")
    assert page.evaluate("notified") == ["Your turn"]
    assert serious_faults(page) == []


@pytest.mark.usefixtures("short_tracks")
def test_a_rematch_brings_everyone_along(visitor, phone):
    start_racing(visitor, phone)
    finished = visitor.table
    for friend in (visitor, phone):
        leave_it_to_a_bot(friend)
    visitor.button("Let bots finish").click()
    expect(phone.results).to_be_visible()

    visitor.button("Rematch").click()

    phone.button("I'm ready").tap()
    visitor.button("Start the race").click()
    for friend in (visitor, phone):
        expect(news(friend)).to_have_text("Your turn")
    assert visitor.table == phone.table != finished


def test_the_host_deletes_a_race_for_everyone(visitor, phone):
    start_racing(visitor, phone)
    visitor.page.get_by_role("link", name="Home").click()

    visitor.button("Remove Alpine Sprint").click()
    expect(phone.page).to_have_title(MY_TURN)
    visitor.button("Delete for all").click()

    expect(phone.page.get_by_role("alert")).to_contain_text("has been deleted")
    expect(phone.page).not_to_have_title(MY_TURN)
