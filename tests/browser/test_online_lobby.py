"""An online table, before its race."""

import re

from playwright.sync_api import expect

from tests.browser.friends import join
from tests.browser.visitor import serious_faults

HOSTILE = "<img src=x onerror=alert(1)>"
# What a browser takes away from a page that it got over plain http on a network.
PLAIN_HTTP = """
Object.defineProperty(window, "isSecureContext", { value: false });
for (const name of ["clipboard", "share"]) delete Navigator.prototype[name];
delete Crypto.prototype.randomUUID;
delete window.Notification;
document.addEventListener("copy", ({ target }) => { window.copied = target.value; });
"""


def host(visitor):
    visitor.page.goto("/")
    visitor.button("Race friends online").click()
    invite = visitor.page.get_by_label("Invite link", exact=True).input_value()
    join(visitor, invite, "Kim")
    return invite


def test_seats_bots_and_terms_are_agreed(visitor, phone):
    join(phone, host(visitor), "Lou")
    riders = phone.page.get_by_role("region", name="Riders")
    terms = phone.page.get_by_role("region", name="The race")
    phone.page.get_by_role("group", name="Lou's athlete").get_by_label("Trickster").tap()
    expect(visitor.button("Trickster")).to_be_disabled()
    visitor.button("Add a bot: rookie").click()
    expect(riders).to_contain_text("Bot: rookie")
    phone.button("I'm ready").tap()
    expect(visitor.button("Start the race")).to_be_enabled()

    visitor.page.get_by_label("Mountain").select_option("Glacier Pass")
    expect(visitor.page.get_by_role("heading", name="Glacier Pass")).to_be_visible()
    visitor.page.get_by_label("Turn clock").select_option("5 minutes a decision")
    rules = {"name": "mine.toml", "mimeType": "text/plain", "buffer": b"ledger.wipeout = 99"}
    visitor.page.get_by_label("Open a file").set_input_files(rules)

    for agreed in ("Glacier Pass", "5 minutes a decision", "wipeout: 99 instead of"):
        expect(terms).to_contain_text(agreed)
    expect(terms.get_by_role("combobox")).to_have_count(0)
    expect(visitor.button("Start the race")).to_be_disabled()
    for friend in (visitor, phone):
        assert serious_faults(friend.page) == []
    assert phone.page.evaluate("document.documentElement.scrollWidth") == 390

    visitor.page.get_by_role("button", name="Remove").last.click()
    expect(riders).not_to_contain_text("Bot: rookie")
    phone.button("Leave my seat").tap()
    expect(visitor.page.get_by_text("1 watching")).to_be_visible()
    phone.button("Take a seat").tap()
    phone.button("I'm ready").tap()
    visitor.button("Start the race").click()
    expect(phone.page.get_by_role("timer")).to_have_text(re.compile(r"\d:\d\d"))
    expect(phone.page.get_by_role("list", name="Race order").locator("li")).to_have_count(2)


def test_chat_stays_text_and_counts_what_is_unread(visitor, phone):
    join(phone, host(visitor), HOSTILE)
    messages = phone.page.get_by_role("log", name="Messages")

    visitor.page.get_by_label("Message", exact=True).fill(HOSTILE)
    visitor.page.keyboard.press("Enter")

    phone.button("Chat, 1 unread").tap()
    expect(messages).to_have_text(f"Kim {HOSTILE}")
    expect(phone.button("Chat")).to_be_visible()
    phone.page.keyboard.type("Hello")
    phone.button("Send").tap()
    expect(visitor.page.get_by_role("log", name="Messages")).to_contain_text(f"{HOSTILE} Hello")
    for friend in (visitor, phone):
        expect(friend.page.locator("img[src=x]")).to_have_count(0)


def test_the_invitation_is_copied_over_plain_http(phone):
    phone.page.add_init_script(PLAIN_HTTP)
    invite = host(phone)

    phone.button("Copy").tap()

    expect(phone.button("Copied")).to_be_visible()
    assert phone.page.evaluate("window.copied") == invite
    expect(phone.page.get_by_label("Notify me")).to_have_count(0)
    expect(phone.page.get_by_alt_text("QR code")).not_to_have_js_property("naturalWidth", 0)
