"""A race on real worker processes, at which a weaker bot has to stand in."""

import pytest
from playwright.sync_api import expect

from downhill.engine.record import Player
from downhill.server.compute.process import WorkerProcess
from tests.browser.hosting import Server
from tests.server.seats import ANN, BOT, race_until


@pytest.fixture
def server(tmp_path):
    server = Server(tmp_path / "races", workers=2)
    server.new_worker = WorkerProcess
    with server:
        yield server


def test_the_player_and_a_later_spectator_are_told_of_a_stand_in(visitor, phone):
    match = race_until(lambda match: True, ANN, BOT)
    match.players = match.players[0], Player("Zed", "their.own:Bot")
    visitor.resume(match)
    visitor.settle()
    expect(visitor.page.get_by_role("button", name="Stand-ins")).to_have_count(0)
    visitor.accept()
    why = "Zed is a bot that this server doesn't have"
    expect(visitor.page.locator(".toasts")).to_have_text(f"{why}, so a weaker bot stood in.")

    phone.page.goto(f"/#/table/{visitor.table}")
    for each in (visitor, phone):
        each.page.get_by_role("button", name="Stand-ins").click()
        expect(each.page.get_by_role("dialog")).to_contain_text(why)
