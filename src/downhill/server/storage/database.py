"""The SQLite file: opening it, its migrations, and copying it while it is in use."""

import os
import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout
from platformdirs import user_data_path

from downhill.server.errors import StorageError

FILE = "downhill.sqlite3"
LOCK = "downhill.lock"


def _migrations() -> tuple[str, ...]:
    """Return each version's script, joined from the files whose names begin with its number."""
    scripts: defaultdict[int, str] = defaultdict(str)
    for file in sorted(Path(__file__).with_name("migrations").glob("*.sql")):
        scripts[int(file.name.partition("-")[0])] += file.read_text(encoding="utf-8")
    return tuple(scripts[version] for version in sorted(scripts))


MIGRATIONS = _migrations()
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


@contextmanager
def open_current(folder: Path) -> Iterator[sqlite3.Connection]:
    """Yield a connection beside any server's. An older database is migrated only if none runs."""
    path = folder / FILE
    try:
        if not path.is_file():
            raise StorageError(f"There are no races in {folder}. Name the folder with --data.")
        with closing(sqlite3.connect(path)) as db:
            version = check_version(db, path)
        if not version:
            raise StorageError(f"{path} isn't a database of Downhill's races.")
        if version < len(MIGRATIONS) and is_in_use(folder):
            raise StorageError(f"An older Downhill is using {folder}. Restart it first.")
        with closing(connect(path)) as db:
            yield db
    except (OSError, sqlite3.Error) as error:
        raise StorageError(f"Can't use {path}: {error}.") from None


def is_in_use(folder: Path) -> bool:
    try:
        with FileLock(folder / LOCK, 0):
            return False
    except Timeout:
        return True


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
