"""Exporting a player, and deleting one."""

import json
from io import BytesIO
from zipfile import ZipFile

import pytest

from downhill.engine.replay import loads
from downhill.games import GAMES
from downhill.server.storage.archives import unpack
from tests.server.devices import Device
from tests.server.seats import BOB, BOT, Seats, ok, refusal

pytestmark = pytest.mark.usefixtures("short_tracks")

ZELDA = {"name": "Zelda"}
BUILD = {"id": "b", "kind": "builds", "value": '{"name": "Owl"}'}


def shared_table(zelda, bob):
    table = Seats.lobby(zelda, ZELDA)
    his = bob.sit(table, "Bob")
    ok(table.send("POST", "/chat", {"seat": 0, "text": "My address is"}))
    ok(his.send("POST", "/chat", {"seat": 1, "text": "Hello"}))
    ok(his.change(1, ready=True))
    return table, his


def test_an_export_holds_all_that_is_theirs_and_no_secret(server):
    zelda, bob = Device.of_new_player(server, "Zelda"), Device.of_new_player(server, "Bob")
    over, (lobby, _) = Seats.local(zelda, ZELDA, BOT), shared_table(zelda, bob)
    playing = Seats.local(zelda, ZELDA, BOT)
    standings = over.finish()
    server.file_tables()
    zelda.belongings(added=[BUILD])

    file = ZipFile(BytesIO(zelda.send("GET", "/export").content))
    assert file.namelist() == ["player.json", f"records/{over.id}.json"]
    text = file.read("player.json").decode()
    facts = json.loads(text)
    assert facts["player"]["name"] == "Zelda"
    assert facts["belongings"] == [{"kind": "builds", "value": {"name": "Owl"}}]
    assert facts["tables"] == {over.id: "over", lobby.id: "lobby", playing.id: "playing"}
    assert [said["line"]["text"] for said in facts["chat"]] == ["My address is"]
    assert over.id in json.dumps(facts["record"])
    assert not any(secret in text for secret in (*over.held, zelda.cookie.partition("=")[2]))
    replayed = loads(file.read(f"records/{over.id}.json").decode(), GAMES)
    assert [row.time for row in replayed.standings] == [row["time"] for row in standings]


def test_leaving_a_race_for_good_is_no_way_out_of_its_result(server):
    zelda, bob = Device.of_new_player(server, "Zelda"), Device.of_new_player(server, "Bob")
    table, his = shared_table(zelda, bob)
    table.begin()
    ok(his.change(1, gone=True))
    table.finish()
    server.file_tables()
    assert bob.at(table).get()["you"]["seats"] == []
    assert bob.tables() == {}
    assert server.sql("SELECT races FROM ratings WHERE player_id = ?", bob.me["id"]) == [(1,)]


def test_a_deleted_player_leaves_no_name_and_their_rivals_keep_their_races(own_server):
    server = own_server
    zelda, bob = Device.of_new_player(server, "Zelda"), Device.of_new_player(server, "Bob")
    (lobby, _), (playing, _), (over, his) = (shared_table(zelda, bob) for _ in range(3))
    playing.begin()
    over.begin()
    ok(his.change(1, away=True))
    standings = over.finish()
    ok(zelda.at(Seats.lobby(bob, BOB)).send("POST", "/chat", {"name": "Zelda", "text": "Go!"}))
    solo = Seats.local(zelda, ZELDA, BOT)
    solo.finish()
    zelda.belongings(added=[BUILD])
    code = zelda.code("recovery-code")

    ok(zelda.send("DELETE", ""))
    server.file_tables()
    server.restart()

    assert zelda.me is None
    assert refusal(Device(server).sign_in(code), 403)
    assert refusal(solo.send("GET"), 404)
    assert not over.get()["you"]["host"]
    assert bob.at(lobby).get()["seats"][0] is None
    assert bob.at(playing).get()["seats"][0]["gone"]
    assert bob.at(playing).finish()
    assert bob.at(over).state()["standings"] == standings
    assert bob.at(over).get("/record")["players"][0]["name"] == "Deleted player"
    assert [line["text"] for line in bob.at(over).get("/chat")] == ["Hello"]
    assert bob.tables()[over.id]["finish"]["field"] == 2
    names = [name for (name,) in server.sql("SELECT name FROM sqlite_master WHERE type = 'table'")]
    left = [server.sql(f"SELECT * FROM {name}") for name in names]
    left += [unpack(packed) for (packed,) in server.sql("SELECT packed FROM archives")]
    assert not any(word in str(left) for word in ("Zelda", "Owl", "My address"))
