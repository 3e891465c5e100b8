"""Answers that get lost, and sockets that stall."""

import re

from playwright.sync_api import expect

from tests.browser.friends import join, news, open_lobby, open_menu, start_racing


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


def test_a_seat_survives_a_reload_after_its_answer_was_lost(visitor, phone):
    invite = open_lobby(visitor)
    visitor.page.goto(invite)
    lose_answers(phone, again=False)
    phone.page.goto(invite)
    phone.page.get_by_label("Your name").fill("Lou")
    phone.button("Take a seat").tap()
    expect(visitor.page.locator(".roster")).to_contain_text("Lou")

    phone.page.unroute_all(behavior="wait")
    phone.page.reload()

    expect(phone.button("Leave my seat")).to_be_visible()
    expect(phone.page.locator(".roster .who")).to_have_count(1)


def test_a_moved_seat_survives_a_reload_after_its_answer_was_lost(visitor, phone):
    start_racing(visitor)
    visitor.expect_refusal("403")
    open_menu(visitor).get_by_role("button", name="Move my seat").click()
    lose_answers(phone, again=False)
    phone.page.goto(visitor.page.get_by_label("Private link", exact=True).input_value())
    expect(visitor.page.locator(".toasts")).to_contain_text("moved to another device")

    phone.page.unroute_all(behavior="wait")
    phone.page.reload()

    assert phone.settle() == "dial"


def test_a_stalled_socket_is_given_up_within_five_seconds(visitor, phone):
    sockets = []

    def relay(socket):
        server, number = socket.connect_to_server(), len(sockets)
        sockets.append("open")
        server.on_message(lambda message: sockets[number] == "open" and socket.send(message))

    visitor.page.clock.install()
    visitor.page.route_web_socket(re.compile("socket"), relay)
    start_racing(visitor, phone)
    visitor.confirm.click()
    expect(news(visitor)).to_have_text("Waiting for Lou")
    visitor.page.clock.pause_at(visitor.page.evaluate("Date.now() / 1000") + 1)
    sockets[:] = ["stalled"] * len(sockets)
    phone.confirm.tap()
    expect(phone.feed).to_contain_text("dials")

    visitor.page.clock.run_for(5000)

    expect(visitor.page.locator(".reconnecting")).to_have_text("Reconnecting…")
    visitor.page.clock.resume()
    expect(visitor.feed).to_contain_text("dials")
    expect(visitor.page.locator(".reconnecting")).to_be_empty()
