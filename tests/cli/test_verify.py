"""`downhill verify` finds damaged tables, and leaves the data folder as it was."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from unittest.mock import AsyncMock, patch

import pytest

from downhill.games import GAMES
from downhill.server.results.filing import Filer
from downhill.server.storage.database import FILE
from tests.cli.test_hosting import serving
from tests.server.hosting import Server
from tests.server.seats import ANN, BOB, PEDAL, Seats, ok, race

DUMPS = sorted((Path(__file__).parents[1] / "server" / "databases").glob("*.sql"))


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def run_sql(folder, script):
    with closing(sqlite3.connect(folder / FILE)) as db:
        db.executescript(script)


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    # The finished race stays as rows, which a test can damage one by one.
    with (
        patch.object(Filer, "file_all", AsyncMock()),
        Server(tmp_path_factory.mktemp("races")) as server,
    ):
        Seats.lobby(server, ANN)
        Seats.local(server, ANN, game="toboggan", options={})
        return server.folder, Seats.imported(server, race(ANN)).id


@pytest.fixture
def folder(original, tmp_path):
    """A stopped server's, with a lobby, a chase under way and a finished race."""
    return shutil.copytree(original[0], tmp_path / "races #1?")


def test_sound_tables_pass(downhill, folder):
    before = contents(folder)
    assert downhill("verify", "--data", folder) == (0, "Tables checked: 3. Damaged: 0.\n", "")
    found = downhill("verify", "--data", folder, "--json").json
    assert (found["tables"], found["damaged"]) == (3, [])
    assert contents(folder) == before


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        ("UPDATE entries SET entry = '{{' WHERE table_id = {id} AND number = 2", "truncated"),
        (
            "UPDATE entries SET entry = json_set(entry, '$.seat', 4) "
            "WHERE table_id = {id} AND number = 2",
            "at entry 3",
        ),
        ("UPDATE tables SET sheet = x'ff00' WHERE id = {id}", "malformed"),
        (
            "UPDATE openings SET opening = json_set(opening, '$.revision', 99) "
            "WHERE table_id = {id}",
            "revision 99",
        ),
        ("DELETE FROM entries WHERE table_id = {id} AND number > 2", "lead to 'playing'"),
        ("DELETE FROM openings WHERE table_id = {id}", "lead to 'lobby'"),
    ],
)
def test_a_damaged_table_is_named_with_its_cause(downhill, folder, original, damage, cause):
    id = original[1]
    run_sql(folder, damage.format(id=f"'{id}'"))
    run = downhill("verify", "--data", folder)
    line, total = run.out.splitlines()
    assert (run.code, total) == (1, "Tables checked: 3. Damaged: 1.")
    assert line.startswith(f"{id}: ")
    assert cause in line
    run = downhill("verify", "--data", folder, "--json")
    found = json.loads(run.out)
    assert (run.code, found["tables"], found["damaged"]) == (1, 3, [id])
    assert cause in found["causes"][id]


def test_a_crash_in_the_rules_is_that_tables_alone(downhill, folder, original, monkeypatch):
    monkeypatch.setattr(type(GAMES["downhill"]), "apply", lambda *_: {}["gear"])
    found = json.loads(downhill("verify", "--data", folder, "--json").out)
    assert found["causes"] == {original[1]: "Replaying it fails with KeyError('gear')."}


@pytest.mark.parametrize("dump", DUMPS, ids=lambda path: path.stem)
def test_an_older_database_is_read_and_not_migrated(downhill, tmp_path, dump):
    script = dump.read_text(encoding="utf-8")
    run_sql(tmp_path, script)
    before = contents(tmp_path)
    found = downhill("verify", "--data", tmp_path, "--json").json
    assert found["tables"] == script.count('INSERT INTO "tables"') > 0
    assert contents(tmp_path) == before


def test_it_reads_the_log_of_a_running_server_and_of_a_killed_one(downhill, tmp_path):
    def tables(*changing):
        before = contents(tmp_path)
        assert before[f"{FILE}-wal"]
        found = downhill("verify", "--data", tmp_path, "--json").json
        assert {name for name, _ in contents(tmp_path).items() ^ before.items()} <= {*changing}
        return found["tables"]

    with serving(tmp_path) as server:
        table = Seats.local(server, ANN, BOB)
        # The server's own reads move marks in the log's index.
        assert tables(f"{FILE}-shm") == 1
        ok(table.act(0, PEDAL))
        Seats.lobby(server, ANN)
    assert tables() == 2
    (tmp_path / f"{FILE}-shm").unlink()
    assert tables() == 2


def test_a_folder_without_races_is_refused_and_not_made(downhill, tmp_path):
    assert "no races in" in downhill("verify", "--data", tmp_path / "typo").refusal
    assert not contents(tmp_path)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda data: b"", "isn't a database of Downhill's"),
        (lambda data: b"Dear diary. " * 100, "not a database"),
        (lambda data: data[: len(data) // 2], "malformed"),
        (lambda data: data[:60] + (99).to_bytes(4) + data[64:], "newer release"),
    ],
    ids=["empty", "text", "cut off", "newer"],
)
def test_a_file_that_cant_be_read_is_refused_by_name(downhill, folder, change, cause):
    file = folder / FILE
    file.write_bytes(change(file.read_bytes()))
    refusal = downhill("verify", "--data", folder, "--json").refusal
    assert cause in refusal
    assert str(file) in refusal


@pytest.mark.parametrize(("part", "code"), [("entries", 1), ("chat", 2)])
def test_a_bad_page_of_the_file_never_passes(downhill, folder, part, code):
    with closing(sqlite3.connect(folder / FILE)) as db:
        query = "SELECT rootpage, page_size FROM sqlite_schema, pragma_page_size WHERE name = ?"
        page, size = db.execute(query, [part]).fetchone()
    with (folder / FILE).open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)
    run = downhill("verify", "--data", folder)
    assert run.code == code
    assert "malformed" in run.out + run.err or "is damaged" in run.err
