"""Real worker processes: they are replaced, stopped and charged for, and end with the server."""

import asyncio
import os
import pickle
import socket
import sys
import time
from functools import partial

import httpx2
import psutil
import pytest

import downhill
from downhill.engine.errors import SetupError
from downhill.games import PLUGINS
from downhill.server.compute.child import CrashError, perform
from downhill.server.compute.process import WorkerProcess
from downhill.server.compute.workers import Workers
from downhill.server.errors import LateError, WorkerError
from downhill.server.players.limits import Client
from tests.browser.server import ServerProcess
from tests.server import jobs
from tests.server.hosting import PATIENCE, Server, WorkerThread, eventually
from tests.server.seats import ANN, PEDAL, Seats, ok


class RealServer(Server):
    new_worker = WorkerProcess


@pytest.fixture(scope="module")
def pool():
    """Two workers, and a function that runs a coroutine on their event loop."""

    async def started():
        workers = Workers(2)
        workers.start()
        return workers

    with asyncio.Runner() as runner:
        workers = runner.run(started())
        yield workers, runner.run
        runner.run(workers.stop())


def stalled(note):
    """Return the process that is stalling, once there is one."""
    eventually(note.exists)
    return psutil.Process(int(note.read_text()))


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_a_job_runs_elsewhere_and_its_client_pays(pool):
    (workers, run), client = pool, Client()
    worker = psutil.Process(run(workers.run(os.getpid, "play", Client())))
    assert worker.ppid() == os.getpid()
    assert worker.environ()["OPENBLAS_NUM_THREADS"] == "1"
    if sys.platform != "win32":
        assert worker.nice() > psutil.Process().nice() or worker.nice() >= 19
    assert run(workers.run(partial(sum, range(10**6)), "play", client)) == 499_999_500_000
    assert client.cpu.used > 0


def test_errors_come_back_and_printing_does_no_harm(pool):
    workers, run = pool
    with pytest.raises(SetupError, match="No"):
        run(workers.run(jobs.refuse, "play", Client()))
    with pytest.raises(CrashError, match="ZeroDivisionError"):
        run(workers.run(partial(divmod, 1, 0), "play", Client()))
    assert run(workers.run(partial(print, "Hello"), "play", Client())) is None


def test_a_late_job_is_stopped_and_paid_for(pool):
    (workers, run), client = pool, Client()
    worker = psutil.Process(run(workers.run(os.getpid, "play", Client())))
    with pytest.raises(LateError):
        run(workers.run(partial(time.sleep, 3600), "play", client, seconds=0.2))
    assert eventually(lambda: has_ended(worker))
    assert client.cpu.used > 0.1


def test_a_job_that_nobody_waits_for_is_stopped(pool, tmp_path, monkeypatch):
    monkeypatch.setattr("downhill.server.compute.workers.GRACE_SECONDS", 0)
    (workers, run), note = pool, tmp_path / "pid"

    async def abandon():
        job = asyncio.create_task(workers.run(partial(jobs.stall_once, note), "long", Client()))
        worker = await asyncio.to_thread(stalled, note)
        job.cancel()
        await asyncio.to_thread(eventually, lambda: has_ended(worker))
        return await workers.run(os.getpid, "long", Client()) != worker.pid

    assert run(abandon())


def test_a_job_that_ends_every_worker_is_given_up(pool):
    workers, run = pool
    with pytest.raises(WorkerError):
        run(workers.run(jobs.die, "play", Client()))
    assert run(workers.run(partial(abs, -1), "play", Client())) == 1


def test_time_in_the_queue_isnt_lateness():
    class Instant(WorkerThread):
        async def ask(self, job):
            return perform(job)

    async def queued():
        workers = Workers(2, Instant)
        job = asyncio.create_task(workers.run(partial(abs, -1), "play", Client(), seconds=0.01))
        await asyncio.sleep(0.05)
        workers.start()
        result = await job
        await workers.stop()
        return result

    assert asyncio.run(queued()) == 1


def test_while_workers_start_the_first_is_kept_for_previews():
    made = []

    class SlowAfterTheFirst(WorkerThread):
        async def start(self):
            await super().start()
            made.append(self)
            if len(made) > 1:
                await asyncio.Event().wait()

    async def main():
        workers = Workers(3, SlowAfterTheFirst)
        workers.start()
        review = asyncio.create_task(workers.run(partial(abs, -1), "long", Client()))
        previews = [await workers.run(partial(abs, -n), "quick", Client()) for n in range(3)]
        waiting = not review.done()
        await workers.stop()
        return previews, waiting

    assert asyncio.run(main()) == ([0, 1, 2], True)


def test_a_worker_killed_in_mid_thought_costs_no_stand_in(tmp_path):
    with RealServer(tmp_path / "races", workers=2, bot_seconds=PATIENCE) as server:
        table, note = Seats.local(server, ANN, {"name": "Bo", "bot": "random"}), tmp_path / "pid"
        # A worker has only the real bots, so this one goes the way that a bot's memory does.
        server.tables.in_memory[table.id].bots._made[1, "random"] = jobs.StallingOnce(note)
        ok(table.act(0, PEDAL))
        stalled(note).kill()
        assert eventually(lambda: table.state()["turns"])
        assert table.get()["seats"][1]["stand_ins"] == 0


@pytest.mark.parametrize("game", ["downhill", "toboggan", "road"])
def test_a_state_comes_back_from_pickling_on_the_same_track(game):
    view, fixed_parts = downhill.start(game, seed=1).view(0), PLUGINS[game].fixed_parts
    first, second = (pickle.loads(pickle.dumps(view)) for _ in range(2))
    assert first == view
    assert fixed_parts(first)[0] is fixed_parts(view)[0]
    if game == "downhill":
        assert first.rules is second.rules


def test_hanging_up_cancels_a_builders_test(own_server, monkeypatch):
    monkeypatch.setattr("downhill.server.compute.workers.GRACE_SECONDS", 0)
    seen = []

    async def never_answer(worker, job):
        seen.append("asked")
        try:
            await asyncio.Event().wait()
        finally:
            seen.append("stopped")

    monkeypatch.setattr(WorkerThread, "ask", never_answer)
    body = '{"track_file": ""}'
    head = f"Host: localhost\r\nContent-Length: {len(body)}"
    with socket.create_connection(("127.0.0.1", own_server.http.base_url.port)) as page:
        page.sendall(
            f"POST /_api/games/road/builder/trial HTTP/1.1\r\n{head}\r\n\r\n{body}".encode()
        )
        assert eventually(lambda: seen) == ["asked"]
    assert eventually(lambda: seen == ["asked", "stopped"])


def test_workers_end_with_a_server_that_is_killed(tmp_path):
    server = ServerProcess(tmp_path)
    try:
        ok(httpx2.get(f"{server.address}_api/games/road", timeout=PATIENCE, trust_env=False))
        workers = psutil.Process(server.pid).children(recursive=True)
    finally:
        server.kill()
    assert workers
    assert eventually(lambda: all(map(has_ended, workers)))
