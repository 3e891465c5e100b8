"""Group commit: all that arrives during one sync to disk shares the next."""

import asyncio
import logging
import sqlite3
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from downhill.server.errors import ConflictError, StorageError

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
            faults = await self._commit([statements for statements, _ in batch])
            for (_, done), fault in zip(batch, faults, strict=True):
                if done.cancelled():
                    continue
                if fault:
                    done.set_exception(fault)
                else:
                    done.set_result(None)

    async def _commit(self, writes: Sequence[Sequence[Statement]]) -> Sequence[Exception | None]:
        """Return each write's fault, if it has one."""
        try:
            with self.db:
                # These only touch SQLite's cache. In the thread, each would queue for the GIL.
                self.db.execute("BEGIN IMMEDIATE")
                faults = [self._attempt(statements) for statements in writes]
                await asyncio.wrap_future(self._thread.submit(self.db.commit))
        except Exception as error:
            _log.error("Can't write to the database: %s.", error)
            reason = f"The server's storage failed ({error}), so nothing changed."
            if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL:
                reason = (
                    "The server's disk is full, so nothing changed. Try again once it has room."
                )
            return [StorageError(reason) for _ in writes]
        return faults

    def _attempt(self, statements: Sequence[Statement]) -> ConflictError | None:
        """Run one write. If a row that it needs has just gone, the others in its batch go on."""
        self.db.execute("SAVEPOINT one")
        fault = None
        try:
            for sql, values in statements:
                self.db.execute(sql, values)
        except sqlite3.IntegrityError as error:
            _log.warning("A write was refused: %s.", error)
            self.db.execute("ROLLBACK TO one")
            fault = ConflictError("Something else changed at the same moment. Try again.")
        self.db.execute("RELEASE one")
        return fault
