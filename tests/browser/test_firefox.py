"""The page in a second engine."""

import json
import os

import pytest

from run import find_firefox
from tests.browser.firefox import launch
from tests.browser.visitor import DESKTOP, MOST_DECISIONS, SET_UP_BY_HAND
from tests.server.hosting import eventually

CONFIRM = "main:not([data-state=playing], [data-state=waiting]) [data-confirm]:enabled"
RESULTS = "dialog[open][aria-label=Results]"


@pytest.fixture
def firefox(tmp_path):
    if not (program := find_firefox()):
        reason = "There is no Firefox here. Install it, or name it in DOWNHILL_FIREFOX."
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    with launch(program, tmp_path / "profile") as tab:
        tab.resize(DESKTOP["viewport"])
        yield tab


def found(selector):
    return f"document.querySelector({json.dumps(selector)})"


@pytest.mark.usefixtures("short_tracks")
def test_a_race_is_ridden_and_the_other_games_and_the_builder_open(firefox, server):
    firefox.goto(f"{server.address}styles/icon.svg")
    firefox.evaluate("""localStorage["downhill.speed"] = '"instant"'""")
    firefox.evaluate(f"(() => {{ {SET_UP_BY_HAND} }})()")
    firefox.goto(server.address)
    firefox.click("label", "Alpine Sprint")
    firefox.click("button", "Race now")
    asked = []
    kind = f"{found(CONFIRM)} && {found('[data-prompt]')}?.dataset.prompt"
    while (now := firefox.wait_for(f"{found(RESULTS)} ? 'over' : {kind}")) != "over":
        assert len(asked) < MOST_DECISIONS, f"Stuck at {now}"
        asked.append(now)
        firefox.click(f"{CONFIRM}, {RESULTS} h2")
    assert {"dial", "move"} <= set(asked)
    assert firefox.evaluate(f"{found(f'{RESULTS} tbody')}.rows.length") == 4

    for game, start in (("toboggan", "Start the chase"), ("road", "Race now")):
        firefox.goto(f"{server.address}#/{game}")
        firefox.click("button", start)
        firefox.click(CONFIRM)
        table = firefox.evaluate("location.hash").rpartition("/")[2]
        eventually(
            lambda id=table: server.http.get(f"/api/v1/tables/{id}/state").json()["count"] > 1
        )

    firefox.goto(f"{server.address}#/build/downhill")
    assert firefox.wait_for("document.querySelectorAll('.chain li').length") == 4
    assert firefox.errors == []
