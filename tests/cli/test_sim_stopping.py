"""A run that is cut short keeps its finished races, and the files that were there."""

import csv
import os
import re
import signal
import subprocess
import sys
from contextlib import contextmanager

import pytest

from downhill.engine.errors import DownhillError
from downhill.lab import pools
from tests.server.hosting import PATIENCE, eventually

SIM = "sim", "--riders", "rookie", "random", "--seed", "3", "--set", "race.last_round=2"
UNIX = pytest.mark.skipif(sys.platform == "win32", reason="It sends Unix's signals.")


@pytest.fixture
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("r.html", "r.csv"):
        (tmp_path / name).write_text("Earlier")
    return "--report", "r.html", "--csv", "r.csv"


@contextmanager
def long_run(folder, files):
    """A run in its own process group, once it has drafted a report."""
    program = "from downhill.cli import main, sim_files; sim_files.DRAFT_SECONDS = 0; main()"
    command = [sys.executable, "-c", program, *SIM, "--races", "9999999", "--jobs", "2", *files]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, start_new_session=True, **pipes) as process:
        try:
            eventually((folder / "r.partial.html").exists)
            yield process
        finally:
            process.kill()


def races_in_report(file):
    page = file.read_text(encoding="utf-8")
    assert page.endswith("</html>")
    return int(re.search(r"Stopped after ([\d,]+) of", page)[1].replace(",", ""))


def races_in_sheet(file, most=None):
    rows = list(csv.DictReader(file.read_text().splitlines()))[: most and 2 * most]
    assert all(None not in row.values() for row in rows)
    assert [row["place"] for row in rows] == ["1", "2"] * (len(rows) // 2)
    return len(rows) // 2


@UNIX
@pytest.mark.parametrize("send", ["kill", "killpg"])
def test_a_terminated_run_prints_and_writes(tmp_path, files, send):
    with long_run(tmp_path, files) as process:
        getattr(os, send)(process.pid, signal.SIGTERM)
        out, err = process.communicate(timeout=PATIENCE)
    races = races_in_report(tmp_path / "r.html")
    assert process.returncode == 143, err
    assert f"Stopped after {races:,} of 9,999,999 races.\n" in err
    assert out.startswith(f"{races:,} races")
    assert races_in_sheet(tmp_path / "r.csv") == races >= 20
    assert sorted(it.name for it in tmp_path.iterdir()) == ["r.csv", "r.html"]


@UNIX
def test_a_killed_run_leaves_its_races_and_the_earlier_report(tmp_path, files):
    with long_run(tmp_path, files):
        pass
    assert (tmp_path / "r.html").read_text() == "Earlier"
    drafted = races_in_report(tmp_path / "r.partial.html")
    # The system may cut a later batch's write short.
    assert races_in_sheet(tmp_path / "r.csv", most=drafted) == drafted >= 20


@pytest.mark.parametrize("batches", [0, 1])
def test_a_failed_run_writes_what_it_has(downhill, tmp_path, files, monkeypatch, batches):
    play_batch = pools.play_batch

    def failing(batch, stopped):
        if batch.races.start == 20 * batches:
            raise DownhillError("A worker ended suddenly.")
        return play_batch(batch, stopped)

    monkeypatch.setattr(pools, "play_batch", failing)
    assert "ended suddenly" in downhill(*SIM, "--races", 60, *files).refusal
    if batches:
        assert races_in_report(tmp_path / "r.html") == races_in_sheet(tmp_path / "r.csv") == 20
    else:
        assert {it.read_text() for it in tmp_path.iterdir()} == {"Earlier"}


@pytest.mark.parametrize(
    "command",
    [
        (*SIM, "--races", 1, "--report"),
        ("race", "--game", "toboggan", "--riders", "rookie", "--seed", 1, "--save"),
        ("rules", "--save-rules"),
        ("print", "--game", "toboggan", "--out"),
    ],
)
def test_a_full_disk_leaves_the_earlier_file(downhill, tmp_path, monkeypatch, command):
    def full(_):
        raise OSError(28, "No space left on device")

    (tmp_path / "kept.pdf").write_text("Earlier")
    monkeypatch.setattr(os, "fsync", full)
    assert "No space left" in downhill(*command, tmp_path / "kept.pdf").refusal
    assert [it.read_text() for it in tmp_path.iterdir()] == ["Earlier"]


@UNIX
def test_saving_keeps_a_link_and_a_files_privacy(downhill, tmp_path):
    (tmp_path / "real").touch(0o600)
    (tmp_path / "link").symlink_to("real")
    assert downhill("rules", "--save-rules", tmp_path / "link").code == 0
    assert (tmp_path / "real").read_text().startswith("# Only what differs")
    assert (tmp_path / "real").stat().st_mode & 0o777 == 0o600
