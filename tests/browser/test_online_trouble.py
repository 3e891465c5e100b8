"""Answers that get lost between a real page and a real server."""

import re

from playwright.sync_api import expect

from tests.browser.friends import join, open_lobby
from tests.server.seats import Seats


def lose_answers(visitor, again=True):
    """The server hears every change, but the first answer to each is lost. Returns those lost."""
    lost = {}

    def handle(route):
        request = route.request
        name = request.headers.get("idempotency-key") or request.post_data
        if request.method == "GET" or request.url.endswith("summaries") or (again and name in lost):
            return route.fallback()
        route.fetch()
        lost[name] = re.sub(r".*/tables/[^/]+", "", request.url)
        return route.abort()

    visitor.expect_refusal("ERR_FAILED")
    visitor.page.route(re.compile(r"/_?api/(v1/)?tables"), handle)
    return lost


def test_every_change_is_made_once_when_its_answer_is_lost(visitor):
    invite, lost = open_lobby(visitor), lose_answers(visitor)
    join(visitor, invite, "Kim")
    visitor.button("Add a bot: rookie").click()
    visitor.page.get_by_label("Message", exact=True).fill("Hello")
    visitor.button("Send").click()
    expect(visitor.page.get_by_role("log", name="Messages")).to_have_text("Kim Hello")
    expect(visitor.page.locator(".roster .who")).to_have_count(2)
    visitor.button("Start the race").click()
    visitor.confirm.click()
    assert visitor.settle() != "dial"

    visitor.page.unroute_all(behavior="wait")
    assert set(lost.values()) >= {"/seats", "/seats/0", "/chat", "/start", "/seats/0/actions"}
    assert len(visitor.call("/api/v1/tables/{}")["seats"]) == 2
    assert len(visitor.call("/api/v1/tables/{}/chat")) == 1


def test_a_seat_survives_a_reload_after_its_answer_was_lost(phone, server):
    table = Seats.lobby(server)
    lose_answers(phone, again=False)
    phone.page.goto(f"/#/table/{table.id}")
    phone.page.get_by_label("Your name").fill("Lou")
    phone.button("Take a seat").tap()
    expect(phone.page.locator(".roster")).to_contain_text("Lou")

    phone.page.unroute_all(behavior="wait")
    phone.page.reload()

    expect(phone.button("Leave my seat")).to_be_visible()
    expect(phone.page.locator(".roster .who")).to_have_count(1)
