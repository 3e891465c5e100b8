"""One TV, many phones."""

from playwright.sync_api import expect

from tests.browser.visitor import serious_faults
from tests.server.seats import ANN, BOB, Seats, ok

TV = {"viewport": {"width": 1920, "height": 1080}}


def test_a_display_follows_a_race_without_the_secrets_that_its_browser_holds(arrive, server):
    tv, table = arrive(TV), Seats.lobby(server, ANN, BOB)
    page, sent = tv.page, []
    tv.hold(table.id, table.secrets, table.host)
    page.on("request", lambda request: sent.append(request.url))
    page.on("websocket", lambda socket: socket.on("framesent", lambda text: sent.append(text)))
    page.goto(f"/#/table/{table.id}?display")
    expect(page.get_by_role("heading", name="Scan to join")).to_be_visible()
    assert page.get_by_alt_text("Invite link as a QR code").bounding_box()["width"] > 600

    table.begin()
    turn = page.locator(".tv-turn")
    expect(page.get_by_role("list", name="Score").get_by_role("listitem")).to_have_count(2)
    expect(turn).to_have_text("Waiting for Ann and Bob")
    ok(table.act(0, table.turn(0)["actions"][0]))
    expect(turn).to_have_text("Bob is up…")
    assert serious_faults(page) == []
    assert page.locator("[data-prompt], .hand:visible").count() == 0
    assert '{"type":"hello","secrets":[],"player":false}' in sent
    assert not [each for each in sent if "seat=" in each or "/seats/" in each]
