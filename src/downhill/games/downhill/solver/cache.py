"""Solved tables on disk, which every process maps and none solves twice."""

import logging
import os
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path

import numpy as np
from filelock import FileLock
from numpy.typing import NDArray
from platformdirs import user_cache_path

MOST_BYTES = 2 * 1024**3
"""Thirty different mountains for five athletes each. The least recently opened tables go first."""
_SOURCES = "mountain", "rules", "solver"

Table = NDArray[np.float16]
_log = logging.getLogger(__name__)


def cached(content: bytes, solve: Callable[[], Table]) -> Table:
    """Return the table for that content, solving it unless this version of the code has already."""
    folder = Path(os.environ.get("DOWNHILL_CACHE") or user_cache_path("downhill", appauthor=False))
    path = folder / "timetables" / f"{sha256(_code_version() + content).hexdigest()}.npy"
    solve = cache(solve)
    try:
        if (table := _open(path)) is not None:
            return table
        path.parent.mkdir(parents=True, exist_ok=True)
        # Tables share a few locks, since a lock's file can't safely be deleted.
        with FileLock(path.with_name(f"{path.name[:2]}.lock")):
            if _open(path) is None:
                _save(path, solve())
            return np.asarray(np.load(path, mmap_mode="r"))
    except OSError as error:
        _warn_once(folder, error.strerror)
        return solve()


def _open(path: Path) -> Table | None:
    """Return the mapped table, or None if its file is missing or cut short."""
    try:
        table = np.load(path, mmap_mode="r")
    except (FileNotFoundError, EOFError, ValueError):
        return None
    with suppress(OSError):
        os.utime(path)
    return np.asarray(table)  # A plain array is much quicker to index than a `memmap`.


def _save(path: Path, table: Table) -> None:
    _make_room(path.parent, MOST_BYTES - table.nbytes)
    partial = path.with_suffix(".part")
    with partial.open("wb") as file:
        np.save(file, table)
        file.flush()
        os.fsync(file.fileno())
    partial.replace(path)


def _make_room(folder: Path, most_bytes: int) -> None:
    """Delete the oldest tables beyond that many bytes. Other processes may be doing the same."""
    files = []
    for path in (*folder.glob("*.npy"), *folder.glob("*.part")):
        with suppress(OSError):
            files.append((path.stat(), path))
    for stat, path in sorted(files, key=lambda file: -file[0].st_mtime_ns):
        most_bytes -= stat.st_size
        if most_bytes < 0:
            with suppress(OSError):  # Windows keeps a file that is mapped.
                path.unlink()


@cache
def _code_version() -> bytes:
    game = Path(__file__).parents[1]
    sources = sorted(path for name in _SOURCES for path in (game / name).glob("*.py"))
    return sha256(b"".join(map(Path.read_bytes, sources))).digest()


@cache
def _warn_once(folder: Path, cause: str | None) -> None:
    _log.warning(
        "Solved tracks can't be kept in %s (%s), so bots will be slower. "
        "Set DOWNHILL_CACHE to a folder that can be written.",
        folder,
        cause,
    )
