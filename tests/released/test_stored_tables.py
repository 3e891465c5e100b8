"""Each release's data folder opens whole, and its tables play on with their old secrets."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.released.readings import Device, of_table
from tests.released.releases import RELEASES, command, losses, read
from tests.server.hosting import eventually
from tests.server.seats import ok

DECISIONS = 4

pytestmark = pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)


@pytest.fixture
def tables(release):
    return read(release / "tables.json")


def holder(server, table):
    return Device(server.http, table["id"], table["secrets"])


def next_turn(device):
    """Return the device's next turn that no bot stands in for, or None at the end."""
    away = [seat["away"] for seat in device("GET")["seats"]]

    def waiting():
        state = device("GET", "/state")
        state["turns"] = [turn for turn in state["turns"] if not away[turn["seat"]]]
        return (state["turns"] or state["standings"]) and state

    return next(iter(eventually(waiting)["turns"]), None)


def test_every_table_is_as_it_was_left_and_still_is_after_a_restart(server, tables):
    for _ in range(2):
        for name, table in tables.items():
            assert losses(table["stored"], of_table(holder(server, table)), name) == []
        server.restart()


def test_each_secret_opens_only_what_it_did(server, tables):
    for name, table in tables.items():
        held = [Device(server.http, table["id"], [it])("GET")["you"] for it in table["secrets"]]
        people = [(False, [seat]) for seat in table["stored"]["table"]["you"]["seats"]]
        assert [(you["host"], you["seats"]) for you in held] == [(True, []), *people], name


def test_every_live_table_plays_on(server, tables):
    for name, table in tables.items():
        device, phase = holder(server, table), table["stored"]["table"]["phase"]
        if phase == "over":
            continue
        if phase == "lobby":
            assert device.begin()["phase"] == "playing", name
        # The first is the decision that was pending, as a client would have kept it.
        turn = table["stored"]["state"]["turns"][0] if phase == "playing" else next_turn(device)
        before = device("GET", "/state")["count"]
        for _ in range(DECISIONS):
            device.act(turn, next(it for it in turn["actions"] if it["do"] != "abandon"))
            turn = next_turn(device)
        assert device("GET", "/state")["count"] >= before + DECISIONS, name


def test_the_game_master_the_chat_and_the_rematch_carry_on(server, tables):
    chase, stored = holder(server, tables["chase"]), tables["chase"]["stored"]
    master, made = Device(server.http, chase.id, chase.secrets[:1]), stored["state"]["rulings"]
    ruling = {"after": made, "rulings": [{"do": "takeback", "seat": 0}]}
    state = master("POST", "/rulings", ruling)
    assert (state["rulings"], state["deciders"]) == (made + 1, [0])

    line = chase("POST", "/chat", {"seat": 0, "text": "Back again"})
    assert line["number"] == stored["chat"][-1]["number"] + 1
    assert holder(server, tables["finished"])("POST", "/rematch")["id"] == tables["rematch"]["id"]


def test_summaries_know_every_table(server, tables):
    asked = [{"id": table["id"], "secrets": table["secrets"]} for table in tables.values()]
    summaries = server.http.post("/api/v1/summaries", json={"tables": asked}).json()
    for summary, table in zip(summaries, tables.values(), strict=True):
        was = table["stored"]["table"]
        assert summary["names"] == [seat["name"] for seat in was["seats"] if seat]
        assert (summary["phase"], summary["rematch"]) == (was["phase"], was["rematch"])
        assert summary["your_turn"] or was["phase"] != "playing"


def test_a_backup_holds_every_table(server, tables, tmp_path):
    said = command("backup", tmp_path / "backup.sqlite3", "--data", server.folder)
    assert str(len(tables)) in said.split()
    with closing(sqlite3.connect(tmp_path / "backup.sqlite3")) as copy:
        assert copy.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


def test_every_race_and_leaderboard_row_is_migrated_and_adopted(server, release, tables, tmp_path):
    old = shutil.copytree(release / "database", tmp_path / "old")
    with closing(sqlite3.connect(old / "downhill.sqlite3")) as db:
        ids = db.execute("SELECT id FROM tables ORDER BY id").fetchall()
        scores = db.execute("SELECT * FROM scores ORDER BY table_id").fetchall()
    server.file_tables()
    assert server.sql("SELECT id FROM tables ORDER BY id") == ids

    me = ok(server.http.post("/_api/player", json={}))["id"]
    held = [{"id": table["id"], "secrets": table["secrets"]} for table in tables.values()]
    own = {
        it["id"]: it for it in ok(server.http.post("/_api/player/tables", json={"tables": held}))
    }
    assert scores
    assert server.sql("SELECT * FROM scores ORDER BY table_id") == [(*row, me) for row in scores]
    for name, table in tables.items():
        stored = table["stored"]["table"]
        assert bool(own[table["id"]]["finish"]) == (stored["phase"] == "over"), name
        # The cookie alone now opens what the secrets did.
        assert losses(table["stored"], of_table(Device(server.http, table["id"], [])), name) == []
