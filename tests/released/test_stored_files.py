"""Records, tracks, courses, builds and house rules from each release open whole."""

from random import Random

import pytest

import downhill
from tests.released import readings
from tests.released.releases import RELEASES, each, losses, read


@each("files.json")
def test_a_file_is_read_as_it_was(release, name, frozen):
    assert losses(frozen, readings.of_file(release / "files" / name)) == []


@each("records.json")
def test_a_record_replays_saves_back_and_plays_on(release, name, frozen, tmp_path):
    path, again = release / "records" / name, tmp_path / name
    record = read(path)
    del record["checksum"]
    # Saving leaves out a mode that is the default, as it did in the release.
    if record["setup"].get("mode") == "race":
        del record["setup"]["mode"]
    assert losses(frozen, readings.of_record(path)) == []

    game = downhill.load(path, seed=1)
    game.save(again)
    assert losses(record, read(again)) == []

    rookie, rng = downhill.bot("rookie", record["game"]), Random(1)
    while game.deciders:
        seat = game.deciders[0]
        game.apply(seat, rookie.choose(game.view(seat), game.actions(seat), rng))
    game.save(again)
    assert len(game.standings) == len(record["players"])
    assert downhill.load(again).standings == game.standings
    assert read(again)["entries"][: len(record["entries"])] == record["entries"]


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_a_server_imports_every_record(release, server):
    for name, frozen in read(release / "records.json").items():
        answer = server.http.post(
            "/api/v1/records", content=(release / "records" / name).read_bytes()
        )
        assert answer.status_code == 201, f"{name}: {answer.text}"
        state = readings.Device(server.http, answer.json()["id"], [])("GET", "/state")
        assert sorted(state["deciders"]) == frozen.get("deciders", []), name
        places = [row["seat"] for row in frozen.get("standings", [])]
        assert [row["seat"] for row in state["standings"]] == places, name
