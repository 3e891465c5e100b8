"""A real server on loopback, in a thread of the test's process."""

import asyncio
import socket
import sqlite3
import threading
import time
from contextlib import closing

import httpx2
import uvicorn
from anyio import to_thread

from downhill.server.compute.child import perform
from downhill.server.http.app import create_app
from downhill.server.http.running import configure
from downhill.server.players.limits import Limits
from downhill.server.storage.database import FILE
from downhill.server.storage.store import Store
from downhill.server.world import Luck, World

SEED = 1
PATIENCE = 60
"""Generous, since a wait that passes ends at once."""


def eventually(condition):
    end = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < end, "It never happened."
        time.sleep(0.01)
    return result


class Clock:
    """Runs as usual, and can be put forward."""

    def __init__(self):
        self._ahead = 0

    def __call__(self):
        return time.time() + self._ahead

    def advance(self, seconds):
        self._ahead += seconds


class WorkerThread:
    """Does jobs in the test's process: it starts at once, and sees whatever a test has patched."""

    async def start(self):
        self._killed = asyncio.Event()

    async def ask(self, job):
        return await to_thread.run_sync(perform, job, time.thread_time, abandon_on_cancel=True)

    async def wait(self):
        await self._killed.wait()

    def kill(self):
        self._killed.set()


class Server:
    """Set `luck.seed` for other dice, and call `clock.advance` in place of waiting."""

    middleware = ()
    new_worker = WorkerThread

    def __init__(self, folder, address=None, policy=None, **limits):
        self.policy = policy
        self.folder, self._address, self._limits = folder, address, Limits(**limits)
        self.clock, self.luck, self._port = Clock(), Luck(SEED), 0
        # Putting the clock forward is time that passes, unless a test says that it is sleep.
        self.longest_gap = float("inf")

    def __enter__(self):
        listener = socket.create_server(("127.0.0.1", self._port))
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._port = listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self._port}"
        self.address = f"{self.url}/"
        self.store = Store(self.folder)
        world = World(self.clock, self.luck, self.longest_gap)
        address = self._address or self.address
        app = create_app(
            self.store,
            address,
            limits=self._limits,
            world=world,
            new_worker=self.new_worker,
            policy=self.policy,
        )
        for each in self.middleware:
            app.add_middleware(each)
        self.app, self.tables, self.club = app, app.state.tables, app.state.club
        self._uvicorn = uvicorn.Server(configure(app))
        self._thread = threading.Thread(target=self._uvicorn.run, args=([listener],))
        self._thread.start()
        self.http = httpx2.Client(base_url=self.url, timeout=PATIENCE, trust_env=False)
        eventually(lambda: self._uvicorn.started)
        return self

    def __exit__(self, *_):
        self.http.close()
        self._uvicorn.should_exit = True
        self._thread.join()
        self.store.close()

    def restart(self, *statement):
        """With an SQL statement, run that while the server is down."""
        self.__exit__()
        if statement:
            self.sql(*statement)
        self.__enter__()

    def file_tables(self):
        """Wait until every finished table has been packed, and has its results."""
        eventually(lambda: not self.sql("SELECT * FROM unfiled"))

    def sql(self, query, *values):
        with closing(sqlite3.connect(self.folder / FILE)) as db, db:
            return db.execute(query, values).fetchall()
