"""Workers that aren't like this machine: on Windows, or on a cluster with other code."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from random import Random
from unittest.mock import Mock

import pytest

import downhill
from downhill.engine.errors import DownhillError
from downhill.games import PLUGINS
from downhill.lab import pools
from downhill.lab.run import run
from downhill.lab.study import Study, Variant

PLUGIN = PLUGINS["toboggan"]
BOT = "class Bot:\n    def choose(self, view, actions, rng): return {}\n"


def study(rider="rookie", races=2):
    tracks = {"default": PLUGIN.tracks.find(None, Random(0))}
    return Study("toboggan", (rider,), tracks, (Variant("", PLUGIN.standard_rules()),), races)


@pytest.fixture
def scheduler():
    distributed = pytest.importorskip("distributed")
    options = {"host": "127.0.0.1", "dashboard_address": None, "protocol": "tcp"}
    with distributed.LocalCluster(n_workers=0, **options) as local:
        yield local


@contextmanager
def worker(scheduler, folder):
    """A worker whose imports look in that folder first."""
    options = "--host", "127.0.0.1", "--no-nanny", "--no-dashboard", "--nthreads", "1"
    command = [sys.executable, "-m", "distributed.cli.dask_worker", scheduler.scheduler_address]
    env = os.environ | {"PYTHONPATH": str(folder)}
    with subprocess.Popen([*command, *options], cwd=folder, env=env) as process:
        try:
            yield
        finally:
            process.kill()


def install(folder):
    return shutil.copytree(Path(downhill.__file__).parent, folder / "downhill")


def test_windows_gets_61_workers_at_most(monkeypatch):
    monkeypatch.setattr(pools, "sys", Mock(platform="win32"))
    monkeypatch.setattr(pools, "ProcessPoolExecutor", executor := Mock())
    with pools.processes(128, lambda: False):
        assert executor.call_args.args[0] == 61


def test_a_worker_with_other_rules_is_named(scheduler, tmp_path):
    with (install(tmp_path) / "games/toboggan/rules/modifiers.py").open("a") as file:
        file.write("AFTER_A_TREE = 9\n")
    named = r"The worker at tcp://127.0.0.1:\d+ has other code for Downhill"
    with worker(scheduler, tmp_path):
        for _ in ("as it joins", "once it has joined"):
            with pytest.raises(DownhillError, match=named):
                run(study(), address=scheduler.scheduler_address)


def test_a_worker_without_downhill_is_named(scheduler, tmp_path):
    (tmp_path / "downhill.py").write_text("raise ModuleNotFoundError('No module named downhill')")
    named = r"The worker at \S+ can't import this Downhill \(No module named downhill\)"
    with worker(scheduler, tmp_path), pytest.raises(DownhillError, match=named):
        run(study(), address=scheduler.scheduler_address)


def test_an_external_bot_must_be_the_same_and_is_started_afresh(scheduler, tmp_path, monkeypatch):
    here, there = tmp_path / "here", tmp_path / "there"
    file = install(there) / "engine/chance.py"
    file.write_bytes(file.read_bytes().replace(b"\r\n", b"\n").replace(b"\n", b"\r\n"))
    here.mkdir()
    monkeypatch.chdir(here)

    def rows(*where):
        found = []
        run(study("mine:Bot"), *where, on_rows=found.extend)
        return found

    remote, seen = (None, scheduler.scheduler_address), []
    with worker(scheduler, there):
        for answer, fault in (
            ("actions[-1]", "can't find"),
            ("rng.choice(actions)", "other code for"),
        ):
            (here / "mine.py").write_text(BOT.format(answer))
            with pytest.raises(DownhillError, match=f"{fault} mine:Bot"):
                rows(*remote)
            shutil.copy(here / "mine.py", there)
            seen.append(rows(1))
            assert rows(*remote) == seen[-1]
    assert seen[0] != seen[1]
