import gc
import json
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from downhill.games.downhill.rules.ruleset import standard_rules
from downhill.server.errors import StorageError
from downhill.server.storage import database
from downhill.server.storage.database import FILE, MIGRATIONS, back_up
from downhill.server.storage.store import Store
from tests.server.devices import Device
from tests.server.hosting import PATIENCE, Server, eventually
from tests.server.seats import ANN, BOB, BOT, CAT, PEDAL, Seats, ok, refusal

FROZEN = Path(__file__).parent / "databases"
SMALL_DECK = "\n".join(f"cards.{card}.count = 1" for card in standard_rules().cards)


def everything(table):
    views = [table.get(f"/seats/{seat}/view") for seat in table.get()["you"]["seats"]]
    return table.state(), views, table.get("/chat"), table.update()


def test_a_restart_after_every_action_changes_nothing(own_server):
    table = Seats.online(own_server, ANN, BOB, options={"rules_file": SMALL_DECK})
    ok(table.send("POST", "/chat", {"seat": 0, "text": "Good luck"}))
    rng, reshuffled = Random(1), False
    while not reshuffled:
        turn = rng.choice(table.state()["turns"])
        actions = turn["actions"]
        # Discarding runs the deck down.
        action = next((each for each in actions if each.get("discard")), actions[0])
        ok(table.act(turn["seat"], action))
        before = everything(table)
        own_server.restart()
        assert everything(table) == before
        reshuffled = "become the new deck" in json.dumps(before)


def test_nobody_hears_of_an_action_until_it_is_on_disk(own_server):
    table = Seats.online(own_server, ANN, BOB)
    decision, before = table.turn(0)["decision"], table.state()
    committing, disk = threading.Event(), threading.Event()

    def slow_disk(statement):
        if statement == "COMMIT":
            committing.set()
            disk.wait(PATIENCE)

    with table.holding(1).socket() as socket, ThreadPoolExecutor() as pool:
        socket.drain()
        own_server.store.writer.db.set_trace_callback(slow_disk)
        answer = pool.submit(table.act, 0, PEDAL, decision)
        assert committing.wait(PATIENCE)
        assert (answer.done(), socket.drain(), table.state()) == (False, [], before)
        disk.set()
        assert ok(answer.result())["count"] == socket.next("state")["count"] == 2
    assert own_server.sql("SELECT count(*) FROM entries") == [(1,)]


def test_the_database_is_synced_in_wal_mode(own_server):
    db = own_server.store.writer.db
    assert db.execute("PRAGMA journal_mode").fetchone() == ("wal",)
    assert db.execute("PRAGMA synchronous").fetchone() == (2,)


def in_memory(server):
    gc.collect()
    return set(server.tables.in_memory)


@pytest.mark.parametrize("limit", [{"idle_seconds": 0}, {"idle_tables": 0}])
def test_an_idle_table_leaves_memory_and_comes_back(tmp_path, limit):
    with Server(tmp_path, **limit) as server:
        table, watched = Seats.online(server, ANN, BOB), Seats.online(server, CAT)
        ok(table.act(0, PEDAL))
        before = everything(table)
        with watched.socket() as socket:
            socket.drain()
            eventually(lambda: in_memory(server) == {watched.id})
        assert everything(table) == before


def test_a_full_disk_refuses_the_action_and_damages_nothing(own_server):
    table, db = Seats.online(own_server, ANN, BOB), own_server.store.writer.db
    # SQLite fails past this limit exactly as it does on a full disk.
    db.execute("PRAGMA max_page_count = 1")
    while True:
        before, turn = everything(table), table.state()["turns"][0]
        answer = table.act(turn["seat"], turn["actions"][0])
        if not answer.is_success:
            break
    assert "disk is full, so nothing changed" in refusal(answer, 507)
    assert everything(table) == before

    db.execute("PRAGMA max_page_count = 100000")
    ok(table.act(turn["seat"], turn["actions"][0], turn["decision"]))
    after = everything(table)
    own_server.restart()
    assert everything(table) == after
    assert own_server.sql("PRAGMA integrity_check") == [("ok",)]


def test_a_second_server_on_the_folder_is_refused(own_server):
    with pytest.raises(StorageError, match="Another Downhill is using"):
        Store(own_server.folder)
    assert Seats.local(own_server, ANN).state()["turns"]


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE entries SET entry = '{' WHERE table_id = ?",
        "UPDATE entries SET entry = replace(entry, 'pedal', 'draft') WHERE table_id = ?",
        "UPDATE openings SET opening = x'ff00' || '' WHERE table_id = ?",
        "UPDATE tables SET sheet = '[]' WHERE id = ?",
    ],
)
def test_a_damaged_table_can_be_exported_and_removed_and_harms_no_other(own_server, damage):
    table, other = Seats.online(own_server, ANN, BOB), Seats.local(own_server, CAT, BOT)
    ok(table.act(0, PEDAL))
    own_server.restart(damage, table.id)
    assert "export or delete" in refusal(table.send("GET"), 422)
    assert table.summary()["phase"] == "damaged"
    assert refusal(table.holding(1).send("GET", "/raw"), 403)
    assert len(table.get("/raw")["entries"]) == 1
    ok(table.send("DELETE"))
    assert table.summary()["phase"] == "missing"
    assert other.finish()


def test_a_backup_taken_while_it_runs_is_a_data_folder_again(own_server, tmp_path_factory):
    table, restored = Seats.online(own_server, ANN, BOB), tmp_path_factory.mktemp("restored")
    ok(table.act(0, PEDAL))
    before = everything(table)
    assert back_up(own_server.folder, restored / FILE) == 1
    ok(table.act(1, PEDAL))
    with pytest.raises(StorageError, match="File exists"):
        back_up(own_server.folder, restored / FILE)
    with Server(restored) as table.server:
        assert everything(table) == before


def test_a_later_migration_is_applied_whole_or_not_at_all(tmp_path, monkeypatch):
    def tables_after(script):
        monkeypatch.setattr(database, "MIGRATIONS", (*MIGRATIONS, script))
        with closing(database.connect(tmp_path / FILE)) as db:
            return {name for (name,) in db.execute("SELECT name FROM sqlite_master")}

    with pytest.raises(sqlite3.Error):
        tables_after("CREATE TABLE half (a); NONSENSE;")
    assert {"half", "later"} & tables_after("CREATE TABLE later (a);") == {"later"}
    monkeypatch.undo()
    with pytest.raises(StorageError, match="from a newer release"):
        Store(tmp_path)


def test_a_file_that_is_no_database_is_named_and_left_alone(tmp_path):
    (tmp_path / FILE).write_text("Shopping list " * 99)
    with pytest.raises(StorageError, match="not a database"):
        Store(tmp_path)
    assert (tmp_path / FILE).read_text() == "Shopping list " * 99


@pytest.mark.parametrize("version", range(1, len(MIGRATIONS) + 1))
def test_every_released_database_opens_and_plays_on(tmp_path, version):
    with closing(sqlite3.connect(tmp_path / FILE)) as db:
        db.executescript((FROZEN / f"version-{version}.sql").read_text(encoding="utf-8"))
    kept = json.loads((FROZEN / f"version-{version}.json").read_text(encoding="utf-8"))
    with Server(tmp_path) as server:
        lobby, playing, over = (
            Seats(server, kept[phase]["id"], kept[phase]["secrets"], kept[phase]["host"])
            for phase in ("lobby", "playing", "over")
        )
        assert lobby.begin()["phase"] == "playing"
        assert playing.state()["count"] == kept["playing"]["count"]
        assert playing.get("/chat")[0]["text"] == "Good luck"
        assert playing.finish()
        assert [row["time"] for row in over.state()["standings"]] == kept["over"]["times"]
        assert over.get("/record")["entries"]
        if "recovery_code" in kept:
            ann = Device(server)
            ok(ann.sign_in(kept["recovery_code"]))
            assert ann.tables()[over.id]["finish"]["place"] == 1
            assert len(ann.belongings()["others"]) == 1
            assert (
                len(ok(server.http.get(f"/api/v1/competitions/{kept['competition']}"))["standings"])
                == 4
            )
