"""Replaying every stored table, on a copy of the database."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from downhill.engine.errors import DownhillError
from downhill.server.errors import StorageError
from downhill.server.storage.database import FILE, check_version, connect
from downhill.server.storage.store import Store
from downhill.server.world import World

_PHASES = "SELECT id, phase FROM tables LEFT JOIN progress ON table_id = id ORDER BY id"


def verify(folder: Path) -> dict[str, str | None]:
    """Return each table's damage by its id, or None if it is sound. Nothing is changed."""
    source = folder / FILE
    try:
        if not source.is_file():
            raise StorageError(f"There are no races in {folder}. Name the folder with --data.")
        with TemporaryDirectory() as scratch:
            copy = Path(scratch, FILE)
            _copy(source, copy)
            return _verify_copy(copy, source)
    except OSError as error:
        raise StorageError(f"Can't verify {source}: {error.strerror}.") from None
    except sqlite3.Error as error:
        raise StorageError(f"Can't verify {source}: {error}.") from None


def _copy(source: Path, copy: Path) -> None:
    """Copy one consistent moment of the database, with its log, and write nothing beside it."""
    log = Path(f"{source}-wal")
    if log.exists() and Path(f"{source}-shm").exists():
        # A server may be writing. Without `readonly_shm`, even a reader rewrites the log's index.
        live = sqlite3.connect(f"{source.resolve().as_uri()}?mode=ro&readonly_shm=1", uri=True)
        with closing(live), closing(sqlite3.connect(copy)) as db:
            live.backup(db)
    else:
        # Nothing has it open, and SQLite would create the missing files.
        shutil.copyfile(source, copy)
        if log.exists():
            shutil.copyfile(log, f"{copy}-wal")


def _verify_copy(copy: Path, source: Path) -> dict[str, str | None]:
    with closing(sqlite3.connect(copy)) as db:
        if not check_version(db, source):
            raise StorageError(f"{source} isn't a database of Downhill's races.")
    with closing(connect(copy)) as db, closing(Store(copy.parent)) as store:
        tables = {id: _damage(store, id, phase) for id, phase in db.execute(_PHASES).fetchall()}
        if not any(tables.values()) and db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise StorageError(f"Every game replays, but {source} is damaged. Restore a backup.")
        return tables


def _damage(store: Store, id: str, phase: str | None) -> str | None:
    try:
        replayed = store.read(id).state(World()).phase
    except DownhillError as error:
        return str(error)
    except Exception as error:  # One table that crashes the rules mustn't hide the rest.
        return f"Replaying it fails with {error!r:.200}."
    if phase not in (None, replayed):
        return f"It was stored in the phase {phase!r}, but its entries lead to {replayed!r}."
    return None
