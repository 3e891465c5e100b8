"""Group commit: all that arrives during one sync to disk shares the next."""

import asyncio
import logging
import sqlite3
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from downhill.server.errors import StorageError

Statement = tuple[str, Sequence[object]]

_log = logging.getLogger(__name__)


class Writer:
    def __init__(self, db: sqlite3.Connection) -> None:
        self.db = db
        self._thread = ThreadPoolExecutor(1, "commit")
        self._waiting: list[tuple[Sequence[Statement], asyncio.Future[None]]] = []
        self._task: asyncio.Task[None] | None = None

    def close(self) -> None:
        self._thread.shutdown()
        # Closing does this only if no other program has the file open. If it fails, the log stays.
        with suppress(sqlite3.Error):
            self.db.execute("PRAGMA wal_checkpoint")
        self.db.close()

    async def write(self, statements: Sequence[Statement]) -> None:
        """Return when all the statements are on disk, or raise with none of them there."""
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((statements, done))
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._drain())
        await done

    async def finish(self) -> None:
        """Let a commit that is under way end before the event loop does."""
        if self._task is not None:
            await self._task

    async def _drain(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            fault = await self._commit([each for statements, _ in batch for each in statements])
            for _, done in batch:
                if done.cancelled():
                    continue
                if fault:
                    done.set_exception(StorageError(fault))
                else:
                    done.set_result(None)

    async def _commit(self, statements: Sequence[Statement]) -> str | None:
        try:
            with self.db:
                # These only touch SQLite's cache. In the thread, each would queue for the GIL.
                self.db.execute("BEGIN")
                for sql, values in statements:
                    self.db.execute(sql, values)
                await asyncio.wrap_future(self._thread.submit(self.db.commit))
        except Exception as error:
            _log.error("Can't write to the database: %s.", error)
            if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL:
                return "The server's disk is full, so nothing changed. Try again once it has room."
            return f"The server's storage failed ({error}), so nothing changed."
        return None
