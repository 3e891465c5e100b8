import sqlite3

import pytest
from fastapi.testclient import TestClient

from downhill.server.app import create_app
from downhill.server.store import StorageError, Store
from tests.server.seats import ANN, BOB, BOT, PEDAL, Seats

AHEAD = {"do": "step", "way": "ahead"}


def test_a_race_ends_in_a_record_that_opens_again(client):
    table = Seats(client, ANN, BOT)
    assert client.get(f"{table.url}/record").status_code == 400
    standings = table.play_until(None)["standings"]
    record = client.get(f"{table.url}/record").content
    copy = client.post("/_api/records", content=b"\xef\xbb\xbf" + record).json()["id"]
    assert client.get(f"/_api/tables/{copy}/update").json()["standings"] == standings


def test_a_restart_keeps_the_race_and_its_secrets(client, store):
    table = Seats(client, ANN, BOB, BOT)
    table.play_until("move")
    before = table.update(0)
    table.client = TestClient(create_app(store), base_url="http://localhost")
    after = table.update(0)
    assert after["frames"] == before["frames"]
    assert after["seat"]["prompt"] == before["seat"]["prompt"]


def test_before_the_reveal_only_ready_changes(client):
    table = Seats(client, ANN, BOB)
    before = table.update(1)
    table.act(0, PEDAL)
    after = table.update(1)
    assert after["seat"] == before["seat"]
    assert after["frames"][-1]["events"] == []
    before["frames"][-1]["scene"]["riders"][0]["ready"] = True
    assert after["frames"][-1]["scene"] == before["frames"][-1]["scene"]


def test_a_bots_hand_is_never_sent(client):
    assert Seats(client, ANN, BOT).update(1)["seat"] is None


def test_a_double_click_counts_once(client):
    table = Seats(client, ANN)
    table.play_until("move")
    decision = table.turn(0)["decision"]
    assert table.act(0, AHEAD, decision=decision).status_code == 200
    frames = table.update()["frames"]
    assert table.act(0, AHEAD, decision=decision).status_code == 409
    assert table.update()["frames"] == frames


def test_dials_set_at_once_both_land(client):
    table = Seats(client, ANN, BOB)
    decisions = [table.turn(seat)["decision"] for seat in (0, 1)]
    for seat in (1, 0):
        assert table.act(seat, PEDAL, decision=decisions[seat]).status_code == 200
    assert all(rider["dial"] for rider in table.update()["frames"][-1]["scene"]["riders"])


def test_a_step_can_be_undone(client):
    table = Seats(client, ANN)
    prompt = table.play_until("move")
    frames = table.update()["frames"]
    assert table.act(0, AHEAD, AHEAD).json()["seat"]["can_undo"]
    undone = table.post("undo", 0).json()
    assert undone["seat"]["prompt"] == prompt
    assert undone["frames"] == frames


@pytest.mark.parametrize("dial", [PEDAL, {**PEDAL, "effort": "push", "amount": 2}])
def test_undo_ends_at_a_reveal_or_a_roll(client, dial):
    table = Seats(client, ANN)
    assert not table.act(0, dial).json()["seat"]["can_undo"]
    assert "Undo ends" in table.post("undo", 0).json()["error"]


def test_undo_ends_at_a_rivals_action(client):
    table = Seats(client, ANN, BOB, BOT)
    assert table.act(0, PEDAL).json()["seat"]["can_undo"]
    table.advance()
    assert not table.turn(0)["can_undo"]


@pytest.mark.parametrize(
    ("action", "message"),
    [({**PEDAL, "gear": 3}, "one notch"), ({"do": "fly"}, "isn't an action"), (7, "isn't an")],
)
def test_a_refused_action_changes_nothing(client, action, message):
    table = Seats(client, ANN)
    before = table.update(0)
    assert message in table.act(0, action).json()["error"]
    assert table.update(0) == before


def test_an_action_that_cannot_be_stored_never_happened(client, store, monkeypatch):
    def full(*_):
        raise StorageError("The disk is full.")

    table = Seats(client, ANN)
    before = table.update(0)
    monkeypatch.setattr(store, "write", full)
    assert table.act(0, PEDAL).status_code == 507
    assert table.update(0) == before


def test_a_damaged_race_can_be_removed_and_harms_no_other(client, store, tmp_path):
    damaged, sound = Seats(client, ANN), Seats(client, ANN)
    with sqlite3.connect(tmp_path / "downhill.sqlite3") as db:
        db.execute("UPDATE tables SET opening = '{' WHERE id = ?", (damaged.id,))
    db.close()
    restarted = TestClient(create_app(store), base_url="http://localhost")
    assert "damaged" in restarted.get(damaged.url).json()["error"]
    assert restarted.get(sound.url).status_code == 200
    assert restarted.delete(damaged.url).status_code == 204
    assert restarted.get(damaged.url).status_code == 404


def test_a_newer_database_is_left_alone(tmp_path):
    db = sqlite3.connect(tmp_path / "downhill.sqlite3")
    db.execute("PRAGMA user_version = 999")
    db.close()
    with pytest.raises(StorageError, match="newer release"):
        Store(tmp_path)


@pytest.mark.parametrize(
    ("players", "options", "message"),
    [
        ([BOT] * 6, {}, "1 to 5 riders"),
        ([ANN], {"track": "examples/goat-run.toml"}, "Unknown track"),
        ([ANN], {"athletes": ["yeti"]}, "Unknown athlete"),
        ([ANN], {"track_file": "name ="}, "the track file"),
        ([{"name": "X", "bot": "os:system"}], {}, "Unknown bot"),
        ([{"name": " "}], {}, "players.0.name"),
    ],
)
def test_a_bad_set_up_is_explained(client, players, options, message):
    refused = client.post("/_api/tables", json={"players": players, "options": options})
    assert message in refused.json()["error"]
