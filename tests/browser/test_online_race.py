"""Three friends, from the invitation to the finish, through trouble on the way."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.friends import join, news, play_together
from tests.browser.server import ServerProcess
from tests.browser.visitor import PHONE

SHORT_TRACK = Path(__file__).parents[1] / "short-track.toml"


@pytest.fixture
def server(tmp_path):
    server = ServerProcess(tmp_path)
    yield server
    server.kill()


def test_three_devices_race_through_a_dropped_connection_and_a_restart(arrive, server):
    friends = kim, lou, mia = arrive(), arrive(), arrive(PHONE)
    for friend in friends:
        friend.expect_refusal("net::ERR_", "WebSocket")

    def play_to_round(number, still_to_dial):
        for friend in still_to_dial:
            friend.confirm.click()
        play_together(friends, "dial")
        for friend in friends:
            expect(friend.feed.locator("h2").last).to_have_text(f"Round {number}")

    kim.page.goto("/")
    kim.button("Race friends online").click()
    invite = kim.page.get_by_label("Invite link", exact=True).input_value()
    kim.page.get_by_label("Use a file of your own").set_input_files(SHORT_TRACK)
    expect(kim.page.get_by_role("heading", level=1)).to_contain_text("Short Cut")
    for friend, name in zip(friends, ("Kim", "Lou", "Mia"), strict=True):
        join(friend, invite, name)
    lou.button("I'm ready").click()
    mia.button("I'm ready").tap()
    kim.button("Start the race").click()

    for friend in friends:
        expect(news(friend)).to_have_text("Your turn")
    lou.confirm.click()
    expect(news(lou)).to_have_text("Waiting for Kim and Mia")
    play_to_round(2, [kim, mia])

    mia.page.context.set_offline(True)
    mia.confirm.tap()
    expect(mia.page.get_by_text("Reconnecting…")).to_be_visible()
    kim.confirm.click()
    expect(news(kim)).to_contain_text("Mia")
    mia.page.context.set_offline(False)
    play_to_round(3, [lou])

    kim.confirm.click()
    expect(news(lou)).to_have_text("Your turn")
    expect(news(kim)).to_have_text("Waiting for Lou and Mia")
    server.kill()
    try:
        lou.confirm.click()
        for friend in friends:
            expect(friend.page.get_by_text("Reconnecting…")).to_be_visible()
    finally:
        server.start()
    expect(news(kim)).to_have_text("Waiting for Mia")
    play_together(friends, "over")

    story = kim.feed.text_content()
    for friend in friends:
        expect(friend.results.locator("tbody tr")).to_have_count(3)
        expect(friend.page.get_by_text("Reconnecting…")).to_have_count(0)
        assert friend.feed.text_content() == story
