"""Several visitors, each on their own device, at one table."""

from playwright.sync_api import expect

from tests.browser.visitor import TRACK, hurry

NAMES = ("Kim", "Lou", "Mia")


def join(visitor, invite, name):
    visitor.page.goto(invite)
    visitor.page.get_by_label("Your name").fill(name)
    visitor.button("Take a seat").click()
    expect(visitor.button("Leave my seat")).to_be_visible()


def open_lobby(host, **setup):
    """Returns the address of a lobby that this visitor hosts, with no seat."""
    opened = host.page.request.post("/api/v1/tables", data=setup).json()
    host.hold(opened["id"], [], opened["host_secret"])
    return f"/#/table/{opened['id']}"


def start_racing(*friends, settings=None):
    """Seat them at a race that has begun, without the lobby. Returns its address."""
    request = friends[0].page.request
    players = [{"name": name} for name in NAMES[: max(len(friends), 2)]]
    setup = {"players": players, "options": TRACK, "settings": settings or {}}
    opened = request.post("/api/v1/tables", data=setup).json()
    id, secrets = opened["id"], opened["seat_secrets"]
    headers = {"Authorization": f"Bearer {','.join(secrets)}"}
    for seat in range(len(players)):
        request.patch(f"/api/v1/tables/{id}/seats/{seat}", data={"ready": True}, headers=headers)
    assert request.post(f"/api/v1/tables/{id}/start", headers=headers).ok
    for seat, friend in enumerate(friends):
        friend.hold(id, [secrets[seat]], None if seat else opened["host_secret"])
        friend.page.goto(f"/#/table/{id}")
    for friend in friends:
        assert friend.settle() == "dial"
    return f"/#/table/{id}"


def play_together(friends, goal):
    """Each takes the table's suggestions until all are at `goal`: a kind of prompt, or a state."""
    hurry(friends, goal)
    assert {friend.settle() for friend in friends} == {goal}


def open_menu(visitor):
    visitor.button("Players and my seat").click()
    return visitor.page.get_by_role("dialog", name="Players and my seat")


def news(visitor):
    return visitor.page.locator(".status-bar .news")
