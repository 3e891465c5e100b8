"""What the front page shows first, and the rivals that it picks."""

import json

import pytest
from playwright.sync_api import expect

from downhill.games.downhill.modes.conditions import todays_id
from downhill.games.downhill.table.lobby import lobby
from tests.browser.friends import join, open_lobby
from tests.browser.visitor import PHONE, serious_faults


def asked_for(visitor, name):
    """Press a button, and return the table that it asks for, which is never opened."""
    visitor.expect_refusal("400")
    visitor.page.route("**/api/v1/tables", lambda it: it.fulfill(status=400, json={"error": "No."}))
    with visitor.page.expect_request("**/api/v1/tables") as opening:
        visitor.button(name).click()
    visitor.button("OK").click()
    return opening.value.post_data_json


def bots_in(setup):
    return [player["bot"] for player in setup["players"]]


def test_race_now_follows_results_until_rivals_are_picked_by_hand(arrive):
    phone, rivals = arrive(PHONE, newcomer=True), lobby().levels
    page = phone.page
    page.goto("/")
    for name in ("Race now", "Learn to ride"):
        expect(phone.button(name)).to_be_in_viewport(ratio=0.9)
    expect(phone.button("Start the race")).to_be_hidden()
    first = bots_in(asked_for(phone, "Race now"))

    phone.sit_down()
    form = [{"table": it, "strongest": 6, "finish": it[1:]} for it in ("1won", "2fair", "3won")]
    page.evaluate("form => localStorage['downhill.form'] = form", json.dumps(form))
    page.get_by_role("link", name="Home").click()
    card = page.get_by_role("region", name="Your next opponent")
    expect(card).to_contain_text(f"You won 2 of your last 3, so {rivals[6].name}, level 7, joins")
    expect(page.get_by_role("link", name="Carry on with")).to_be_in_viewport()
    expect(page.get_by_role("heading", name="Today's mountain")).to_be_in_viewport()
    assert serious_faults(page) == []
    risen = asked_for(phone, "Race now")
    assert bots_in(risen) != first
    assert (risen["players"][-1]["name"], bots_in(risen)[-1]) == (rivals[6].name, "level-7")
    today = asked_for(phone, "Set a time")["options"]
    assert (today["mode"], today["track"]) == ("time-attack", todays_id())

    phone.button("Change").click()
    phone.button("Seat 2: pick another rival").click()
    page.get_by_role("dialog").get_by_role("button", name="Level 7").click()
    expect(page.get_by_label("Seat 2: name")).to_have_value(f"{rivals[6].name} 2")
    page.reload()
    expect(page.get_by_label("Seat 2: played by")).to_have_value("level-7")
    phone.button("Match rivals to my results").click()
    assert bots_in(asked_for(phone, "Race now")) == bots_in(risen)


@pytest.mark.usefixtures("short_tracks")
def test_a_rival_is_seated_online_and_the_result_is_kept(visitor):
    page, rival = visitor.page, lobby().levels[0]
    join(visitor, open_lobby(visitor), "Kim")
    visitor.button("Add a rival").click()
    page.get_by_role("dialog").get_by_role("button", name="Level 1").click()
    expect(page.locator(".roster li", has_text=rival.name)).to_contain_text(rival.style)
    visitor.button("Start the race").click()
    visitor.play_until("over")
    expect(visitor.results).to_be_visible()

    [outcome] = json.loads(page.evaluate("localStorage['downhill.form']"))
    standings = visitor.call("/api/v1/tables/{}/state")["standings"]
    won = any(row["won"] for row in standings if row["seat"] == 0)
    assert (outcome["table"], outcome["strongest"]) == (visitor.table, 1)
    assert (outcome["finish"] == "won") == won
