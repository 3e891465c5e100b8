"""Putting a backup in a data folder, where the server's own user can open it."""

import os
import sqlite3
import sys
from contextlib import closing
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock, Timeout

from downhill.server.errors import StorageError
from downhill.server.storage.database import FILE, LOCK, check_version


def restore(backup: Path, folder: Path) -> tuple[int, Path | None]:
    """Make a copy of the backup the folder's database. A bad backup changes nothing.

    Return how many tables it holds, and where any database that was in the folder has gone.
    """
    try:
        if not backup.is_file():
            raise StorageError(f"There is no backup at {backup}.")
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with FileLock(folder / LOCK, 0), TemporaryDirectory(dir=folder) as scratch:
            _give_to_owner(folder / LOCK, folder)
            copy = Path(scratch, FILE)
            tables = _copy_checked(backup, copy)
            _give_to_owner(copy, folder)
            replaced = _set_aside(folder)
            copy.replace(folder / FILE)
            return tables, replaced
    except Timeout:
        raise StorageError(f"A Downhill is using {folder}. Stop it first.") from None
    except OSError as error:
        raise StorageError(f"Can't restore {backup} to {folder}: {error.strerror}.") from None
    except sqlite3.Error as error:
        raise StorageError(f"Can't restore {backup}: {error}.") from None


def _copy_checked(backup: Path, file: Path) -> int:
    """Copy the backup, and return how many tables it holds."""
    file.touch(mode=0o600)
    # A file with no log beside it is whole, and opened so, it may be on a read-only disk.
    access = "mode=ro" if Path(f"{backup}-wal").exists() else "immutable=1"
    source = sqlite3.connect(f"{backup.resolve().as_uri()}?{access}", uri=True)
    with closing(source), closing(sqlite3.connect(file)) as copy:
        source.backup(copy)
        if not check_version(copy, backup):
            raise StorageError(f"{backup} isn't a backup of Downhill's races.")
        if copy.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise StorageError(f"{backup} is damaged. Try an earlier backup.")
        return int(copy.execute("SELECT count(*) FROM tables").fetchone()[0])


def _set_aside(folder: Path) -> Path | None:
    """Rename the database with its log, which SQLite would otherwise replay into the backup."""
    names = (f"replaced-{number}.sqlite3" for number in count(1))
    name = next(name for name in names if not any(folder.glob(f"{name}*")))
    for ending in ("", "-wal", "-shm"):
        if (file := folder / f"{FILE}{ending}").exists():
            file.rename(folder / f"{name}{ending}")
    return folder / name if (folder / name).exists() else None


def _give_to_owner(file: Path, folder: Path) -> None:
    """Give the file to the folder's owner, since root may restore for a service."""
    if sys.platform != "win32" and os.geteuid() == 0:
        owner = folder.stat()
        os.chown(file, owner.st_uid, owner.st_gid, follow_symlinks=False)
