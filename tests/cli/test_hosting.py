"""Stopping, restoring and starting a real `downhill serve`."""

import os
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from types import SimpleNamespace

import httpx2
import pytest

from downhill.server.storage.database import FILE, back_up
from tests.server.hosting import PATIENCE, Server
from tests.server.seats import ANN, BOB, Seats

resource = pytest.importorskip("resource", reason="These are about Unix's signals and owners.")
SERVICE_USER = 61234


@contextmanager
def serving(folder, first="pass"):
    """The command, in a process that runs the statement `first` beforehand."""
    program = f"import resource, signal; {first}; from downhill.cli import main; main()"
    args = "serve", "--port", "0", "--no-browser", "--data", folder
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", program, *args], **pipes) as process:
        try:
            url = process.stdout.readline().split()[3]
            with httpx2.Client(base_url=url, timeout=PATIENCE, trust_env=False) as http:
                yield SimpleNamespace(process=process, http=http)
        finally:
            process.kill()


def ids_in(file):
    with closing(sqlite3.connect(file)) as db:
        return [id for (id,) in db.execute("SELECT id FROM tables")]


@pytest.fixture
def backup(tmp_path):
    with Server(tmp_path / "first") as server:
        Seats.local(server, ANN, BOB)
        back_up(server.folder, tmp_path / "backup #1.sqlite3")
    return tmp_path / "backup #1.sqlite3"


@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP", "SIGINT"])
def test_a_stopped_servers_one_file_has_every_race(tmp_path, name):
    with serving(tmp_path / "data", "signal.signal(signal.SIGHUP, signal.SIG_DFL)") as server:
        table = Seats.local(server, ANN, BOB)
        with closing(sqlite3.connect(tmp_path / "data" / FILE)) as onlooker:
            onlooker.execute("SELECT * FROM tables").fetchall()
            server.process.send_signal(signal.Signals[name])
            assert server.process.communicate(timeout=PATIENCE) == ("", "")
            shutil.copy(tmp_path / "data" / FILE, tmp_path)
    assert server.process.returncode == 0
    assert ids_in(tmp_path / FILE) == [table.id]


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="It reads another process's limit.")
def test_the_open_file_limit_is_raised_as_far_as_it_goes(tmp_path):
    with serving(tmp_path, "resource.setrlimit(resource.RLIMIT_NOFILE, (256, 1000))") as server:
        assert resource.prlimit(server.process.pid, resource.RLIMIT_NOFILE) == (1000, 1000)
        assert "room for 500 sockets, not 4,000" in server.process.stderr.readline()


@pytest.mark.parametrize(
    ("limits", "raised"),
    [((1024, 524288), 8000), ((256, resource.RLIM_INFINITY), 8000), ((9000, 9000), None)],
)
def test_usual_systems_have_room_for_every_socket(monkeypatch, limits, raised):
    from downhill.server.http.running import make_room_for

    calls = []
    monkeypatch.setattr(resource, "getrlimit", lambda _: limits)
    monkeypatch.setattr(resource, "setrlimit", lambda _, new: calls.append(new))
    assert make_room_for(4000) == 4000
    assert calls == ([(raised, limits[1])] if raised else [])


def test_restoring_over_a_killed_server_keeps_both_sets_of_races(downhill, tmp_path, backup):
    data = tmp_path / "data"
    with serving(data) as server:
        later = Seats.local(server, ANN, BOB)
        assert "Stop it first" in downhill("restore", backup, "--data", data).refusal
    assert (data / f"{FILE}-wal").stat().st_size
    run = downhill("restore", backup, "--data", data)
    assert run.out.startswith("Restored 1 table to")
    assert "replaced-2" in downhill("restore", backup, "--data", data).out
    assert ids_in(data / "replaced-1.sqlite3") == [later.id]
    (id,) = ids_in(backup)
    assert ids_in(data / FILE) == [id]
    with Server(data) as server:
        assert server.http.get(f"/api/v1/tables/{id}/state").status_code == 200


@pytest.mark.skipif(os.geteuid() != 0, reason="Only root can give a file away.")
def test_root_restores_for_the_folders_owner(downhill, tmp_path, backup):
    data = tmp_path / "data"
    data.mkdir()
    os.chown(data, SERVICE_USER, SERVICE_USER)
    assert downhill("restore", backup, "--data", data).code == 0
    assert {(it.stat().st_uid, it.stat().st_gid) for it in data.iterdir()} == {(SERVICE_USER,) * 2}
    assert (data / FILE).stat().st_mode & 0o777 == 0o600


def test_a_database_that_is_someone_elses_is_refused(downhill, tmp_path, backup, monkeypatch):
    shutil.copy(backup, tmp_path / FILE)
    monkeypatch.setattr(os, "access", lambda path, mode: not mode & os.W_OK)
    run = downhill("serve", "--port", 0, "--data", tmp_path, "--no-browser")
    assert f"may not read and write {tmp_path / FILE}" in run.refusal


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda data: b"Shopping list " * 99, "not a database"),
        (lambda data: b"", "isn't a backup"),
        (lambda data: data[: len(data) // 2], "malformed"),
        (lambda data: data[:4096] + bytes(4096) + data[8192:], "damaged"),
        (lambda data: data[:60] + (999).to_bytes(4) + data[64:], "newer release"),
    ],
)
def test_a_bad_backup_changes_nothing(downhill, tmp_path, backup, spoil, message):
    data = tmp_path / "first"
    before = {it: it.read_bytes() for it in data.glob("*.sqlite3*")}
    backup.write_bytes(spoil(backup.read_bytes()))
    assert message in downhill("restore", backup, "--data", data).refusal
    assert {it: it.read_bytes() for it in data.glob("*.sqlite3*")} == before
