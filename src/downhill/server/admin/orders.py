"""Carrying a task out: by the server that holds the data folder, or here if none does."""

import asyncio
import logging
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from typing import Any

import msgspec

from downhill.engine.errors import DownhillError
from downhill.server.admin.tasks import Task
from downhill.server.club import Club, Policy
from downhill.server.compute.workers import Workers
from downhill.server.errors import FolderInUseError, StorageError
from downhill.server.players.limits import Limits
from downhill.server.storage.changes import as_text
from downhill.server.storage.database import is_in_use, open_current
from downhill.server.storage.store import Store
from downhill.server.tables.registry import TableRegistry
from downhill.server.tables.table import Services
from downhill.server.world import World

PATIENCE_SECONDS = 30
"""How long a server has to take an order up."""
_BEGUN = ""

_log = logging.getLogger(__name__)


def carry_out(folder: Path, task: Task) -> dict[str, Any]:
    """Return the task's outcome, or raise `DownhillError`."""
    with open_current(folder) as db:
        try:
            store = Store(folder)
        except FolderInUseError:
            return _send(db, folder, task)
    with closing(store):
        return asyncio.run(_alone(store, task))


async def serve_orders(club: Club) -> None:
    """Carry out the next order that the command line has left, if there is one."""
    for id, text in club.store.rows("SELECT id, task FROM orders WHERE outcome IS NULL LIMIT 1"):
        answer = "UPDATE orders SET outcome = ? WHERE id = ?"
        await club.store.write((answer, (_BEGUN, id)))
        try:
            outcome = await msgspec.json.decode(text, type=Task).run(club)
        except DownhillError as error:
            outcome = {"error": str(error)}
        except Exception:
            _log.exception("An order from the command line failed.")
            outcome = {"error": "The server couldn't do that. Its log says why."}
        await club.store.write((answer, (as_text(outcome), id)))


async def _alone(store: Store, task: Task) -> dict[str, Any]:
    workers = Workers(2)
    tables = TableRegistry(Services(store, workers, Limits(), "", World(), []))
    club = Club(tables, Policy())
    # With no heartbeat, no clock runs out. Bots wait for the server too.
    tables.scheduler.paused = True
    workers.start()
    try:
        return await task.run(club)
    finally:
        await workers.stop()
        await store.writer.finish()


def _send(db: sqlite3.Connection, folder: Path, task: Task) -> dict[str, Any]:
    id = db.execute("INSERT INTO orders VALUES (NULL, ?, NULL)", [as_text(task)]).lastrowid
    query, late = "SELECT outcome FROM orders WHERE id = ?", time.monotonic() + PATIENCE_SECONDS
    try:
        while not (text := db.execute(query, [id]).fetchone()[0]):
            if (text is None and time.monotonic() > late) or not is_in_use(folder):
                raise StorageError(f"The server that uses {folder} didn't finish that. Try again.")
            time.sleep(0.1)
    finally:
        db.execute("DELETE FROM orders WHERE id = ?", [id])
    outcome: dict[str, Any] = msgspec.json.decode(text)
    if "error" in outcome:
        raise DownhillError(outcome["error"])
    return outcome
