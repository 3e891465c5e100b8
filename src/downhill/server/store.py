"""Every table's record, in SQLite."""

import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from threading import Lock

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from downhill.core.errors import DownhillError, RecordError
from downhill.core.record import Entry, Record

MIGRATIONS = (
    """
    CREATE TABLE tables (id TEXT PRIMARY KEY, created REAL NOT NULL, opening TEXT NOT NULL);
    CREATE TABLE entries (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        number INTEGER NOT NULL,
        entry TEXT NOT NULL,
        PRIMARY KEY (table_id, number)
    ) WITHOUT ROWID;
    """,
    "ALTER TABLE tables ADD COLUMN settings TEXT NOT NULL DEFAULT '{}';",
)
"""Only ever append: a database's `user_version` counts those that it has had."""


class StorageError(DownhillError):
    """The data folder can't be read or written."""


class Settings(Struct, frozen=True):
    """What a table has agreed that isn't a rule of its game."""

    hints: bool = False


class Store:
    def __init__(self, folder: Path) -> None:
        self._path = folder / "downhill.sqlite3"
        self._lock = Lock()
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self._db = sqlite3.connect(self._path, check_same_thread=False)
            for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
                self._db.execute(f"PRAGMA {pragma}")
            self._migrate()
        except (OSError, sqlite3.Error) as error:
            advice = "Choose another folder with --data."
            raise StorageError(f"Can't keep races in {self._path}: {error}. {advice}") from None

    def close(self) -> None:
        self._db.close()

    def add(self, table: str, record: Record, settings: Settings) -> None:
        opening = _json(replace(record, entries=(), standings=()))
        with self._transaction() as db:
            row = table, time.time(), opening, _json(settings)
            db.execute("INSERT INTO tables VALUES (?, ?, ?, ?)", row)
            _insert(db, table, 0, record.entries)

    def write(self, table: str, first: int, entries: Sequence[Entry]) -> None:
        """Replace the entries from number `first` on."""
        with self._transaction() as db:
            db.execute("DELETE FROM entries WHERE table_id = ? AND number >= ?", (table, first))
            _insert(db, table, first, entries)

    def read(self, table: str) -> tuple[Record, Settings] | None:
        with self._transaction() as db:
            query = "SELECT opening, settings FROM tables WHERE id = ?"
            row = db.execute(query, (table,)).fetchone()
            query = "SELECT entry FROM entries WHERE table_id = ? ORDER BY number"
            rows = db.execute(query, (table,)).fetchall()
        if row is None:
            return None
        try:
            entries = tuple(msgspec.json.decode(entry, type=Entry) for (entry,) in rows)
            record = replace(msgspec.json.decode(row[0], type=Record), entries=entries)
            return record, msgspec.json.decode(row[1], type=Settings)
        except msgspec.DecodeError as error:
            raise RecordError(f"This race is damaged in storage: {error}.") from None

    def remove(self, table: str) -> None:
        with self._transaction() as db:
            db.execute("DELETE FROM tables WHERE id = ?", (table,))

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        try:
            with self._lock, self._db:
                yield self._db
        except sqlite3.Error as error:
            raise StorageError(f"The server's storage failed ({error}). Nothing changed.") from None

    def _migrate(self) -> None:
        (version,) = self._db.execute("PRAGMA user_version").fetchone()
        if version > len(MIGRATIONS):
            raise StorageError(f"{self._path} is from a newer release. Upgrade Downhill to use it.")
        for number, script in enumerate(MIGRATIONS[version:], start=version + 1):
            self._db.executescript(f"BEGIN; {script} PRAGMA user_version = {number}; COMMIT;")


def _insert(db: sqlite3.Connection, table: str, first: int, entries: Sequence[Entry]) -> None:
    rows = [(table, number, _json(entry)) for number, entry in enumerate(entries, start=first)]
    db.executemany("INSERT INTO entries VALUES (?, ?, ?)", rows)


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
