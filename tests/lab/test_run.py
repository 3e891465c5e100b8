import os
import socket
import sys
from random import Random

import pytest

from downhill.engine.errors import DownhillError
from downhill.formats.house_rules import HouseRules
from downhill.games import PLUGINS
from downhill.lab import cluster, findings, variants
from downhill.lab.document import document
from downhill.lab.report.page import render
from downhill.lab.run import run
from downhill.lab.study import BATCH, Study

PLUGIN = PLUGINS["downhill"]
RULES = PLUGIN.standard_rules()
SHORT = HouseRules("", RULES, RULES).changed(["race.last_round=2"])


def study(races, *rivals):
    tracks = {"default": PLUGIN.tracks.find(None, Random(0))}
    return Study("downhill", ("rookie", "random"), tracks, variants.versus(SHORT, rivals), races, 7)


def everything(study, *where, **options):
    rows = []
    results = run(study, *where, on_rows=rows.extend, **options)
    return document(results) | {"cpu_seconds": 0}, results.overall.counts, rows


def test_results_do_not_depend_on_the_workers():
    compared = study(30, "race.last_round=3")
    assert everything(compared, 1) == everything(compared, 2)


def test_stopping_keeps_the_first_races():
    rows = []
    results = run(study(60), 1, on_rows=rows.extend, stopped=lambda: bool(rows))
    assert results.played == BATCH
    assert document(results)["interrupted"]
    assert rows == everything(study(BATCH), 1)[2]


def test_a_cluster_that_loses_a_worker_gives_the_local_results():
    distributed = pytest.importorskip("distributed")
    options = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}
    with distributed.LocalCluster(n_workers=2, **options) as local:
        killed = []

        def kill_one(results):
            if not killed:
                killed.append(local.workers[0].pid)
                os.kill(killed[0], 9)

        remote = everything(study(200), None, local.scheduler_address, on_progress=kill_one)
        assert local.workers[0].pid != killed[0]
    assert remote == everything(study(200), 1)


def test_a_scheduler_that_is_not_there(monkeypatch, closed_port):
    pytest.importorskip("distributed")
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.3)
    with pytest.raises(DownhillError, match="Can't reach a Dask scheduler"):
        run(study(1), address=f"tcp://127.0.0.1:{closed_port}")


def test_a_missing_extra(monkeypatch, closed_port):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(DownhillError, match=r"\[cluster\]"):
        run(study(1), address=f"tcp://127.0.0.1:{closed_port}")


@pytest.fixture
def closed_port():
    """Held by this test, and not listening."""
    with socket.socket() as holder:
        holder.bind(("127.0.0.1", 0))
        yield holder.getsockname()[1]


def test_rulesets_with_different_content_are_compared_on_what_they_share():
    gust = 'cards.gust={ name = "Gust", count = 60, velocity = 1 };athletes.trickster=false'
    results = run(study(10, gust), jobs=1)
    before, after = (tally.values() for tally in results.variants)
    assert before["cards.gust"] is None
    assert after["athletes.trickster"] is None
    compared = {each.measure.key for each in results.differences()[1]}
    assert "rounds" in compared
    assert compared.isdisjoint({"cards.gust", "athletes.trickster"})
    [(played, *_), _] = findings.new_figures(results, 1)
    assert played == "Cards played, of those drawn: Gust"
    assert played in render(results)
