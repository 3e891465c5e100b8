"""The SQLite file: opening it, its migrations, and copying it while it is in use."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

from platformdirs import user_data_path

from downhill.server.errors import StorageError

FILE = "downhill.sqlite3"
LOCK = "downhill.lock"
MIGRATIONS = (
    """
    CREATE TABLE tables (
        id TEXT PRIMARY KEY,
        host TEXT NOT NULL, -- also on the sheet; here, it outlives damage to that
        sheet TEXT NOT NULL
    );
    CREATE TABLE openings (
        table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
        at REAL NOT NULL,
        opening TEXT NOT NULL
    );
    CREATE TABLE entries (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        number INTEGER NOT NULL,
        at REAL NOT NULL,
        click INTEGER NOT NULL,
        entry TEXT NOT NULL,
        PRIMARY KEY (table_id, number)
    ) WITHOUT ROWID;
    CREATE TABLE progress ( -- what can be known of a table without waking it
        table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
        phase TEXT NOT NULL,
        waiting TEXT NOT NULL,
        deadline REAL,
        due REAL
    ) WITHOUT ROWID;
    CREATE INDEX progress_due ON progress (due) WHERE due IS NOT NULL;
    CREATE TABLE chat (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        number INTEGER NOT NULL,
        line TEXT NOT NULL,
        PRIMARY KEY (table_id, number)
    ) WITHOUT ROWID;
    """,
    """
    CREATE TABLE scores (
        table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
        leaderboard TEXT NOT NULL,
        time INTEGER NOT NULL,
        style INTEGER NOT NULL,
        athlete TEXT NOT NULL,
        name TEXT NOT NULL,
        at REAL NOT NULL
    ) WITHOUT ROWID;
    CREATE INDEX scores_ranked ON scores (leaderboard, time);
    """,
    """
    ALTER TABLE scores RENAME COLUMN style TO tiebreak;
    ALTER TABLE scores RENAME COLUMN athlete TO pick;
    CREATE INDEX tables_host ON tables (host);
    ALTER TABLE chat ADD COLUMN receipt TEXT;
    CREATE TABLE outages (began REAL NOT NULL, ended REAL NOT NULL);
    CREATE TABLE heartbeat (alive REAL NOT NULL); -- one row, kept up while a turn clock runs
    INSERT INTO heartbeat SELECT coalesce(max(at), 0)
        FROM (SELECT at FROM entries UNION ALL SELECT at FROM openings);
    CREATE INDEX progress_deadline ON progress (deadline) WHERE deadline IS NOT NULL;
    """,
)
"""Only ever append: a database's `user_version` counts those that it has had."""


def usual_folder() -> Path:
    return user_data_path("downhill", appauthor=False)


def connect(path: Path) -> sqlite3.Connection:
    # SQLite would open a file that it can't write, and fail only at the first action.
    if path.exists() and not os.access(path, os.R_OK | os.W_OK):
        raise StorageError(
            f"This user may not read and write {path}. Give the file to the owner of its folder, "
            "or put a backup there with `downhill restore`, which does so."
        )
    db = sqlite3.connect(path, check_same_thread=False, isolation_level=None)
    # One bad byte should damage its own table, and not fail the query that meets it.
    db.text_factory = lambda data: data.decode(errors="replace")
    try:
        for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
            db.execute(f"PRAGMA {pragma}")
        _migrate(db, path)
    except BaseException:
        db.close()
        raise
    return db


def check_version(db: sqlite3.Connection, path: Path) -> int:
    """Return how many migrations the database has had, unless this release lacks some."""
    (version,) = db.execute("PRAGMA user_version").fetchone()
    if version > len(MIGRATIONS):
        raise StorageError(f"{path} is from a newer release. Upgrade Downhill to use it.")
    return int(version)


def _migrate(db: sqlite3.Connection, path: Path) -> None:
    version = check_version(db, path)
    for number, script in enumerate(MIGRATIONS[version:], start=version + 1):
        db.executescript(f"BEGIN; {script} PRAGMA user_version = {number}; COMMIT;")


def back_up(folder: Path, file: Path) -> int:
    """Copy one consistent moment of the database, and return how many tables it holds."""
    source = folder / FILE
    try:
        if not source.is_file():
            raise StorageError(f"There are no races in {folder}. Name the folder with --data.")
        # Made here so that nothing is overwritten, and only its owner can read the hands in it.
        file.touch(mode=0o600, exist_ok=False)
    except OSError as error:
        raise StorageError(f"Can't back up to {file}: {error.strerror}.") from None
    try:
        with closing(sqlite3.connect(source)) as live, closing(sqlite3.connect(file)) as copy:
            live.backup(copy)
            return int(copy.execute("SELECT count(*) FROM tables").fetchone()[0])
    except sqlite3.Error as error:
        file.unlink()
        raise StorageError(f"Can't back up {source} to {file}: {error}.") from None
