"""Solved tables on disk, which every process maps and none solves twice."""

import logging
import mmap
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


def cached(content: bytes, shape: tuple[int, ...], solve: Callable[[], Table]) -> Table:
    """Return the table for that content, solving it unless this version of the code has already."""
    folder = Path(os.environ.get("DOWNHILL_CACHE") or user_cache_path("downhill", appauthor=False))
    path = folder / "timetables" / f"{sha256(_code_version() + content).hexdigest()}.f16"
    solve = cache(solve)
    try:
        if (table := _open(path, shape)) is not None:
            return table
        path.parent.mkdir(parents=True, exist_ok=True)
        # Tables share a few locks, since a lock's file can't safely be deleted.
        with FileLock(path.with_name(f"{path.name[:2]}.lock")):
            if _open(path, shape) is None:
                _save(path, solve())
            return _map(path, shape)
    except OSError as error:
        _warn_once(folder, error.strerror)
        return solve()


def _open(path: Path, shape: tuple[int, ...]) -> Table | None:
    """Return the mapped table, or None if its file is missing or cut short."""
    try:
        table = _map(path, shape)
    except (FileNotFoundError, ValueError):
        return None
    with suppress(OSError):
        os.utime(path)
    return table


def _map(path: Path, shape: tuple[int, ...]) -> Table:
    # A busy server maps tables for most decisions, and `np.load` takes six times as long.
    with path.open("rb") as file:
        mapped = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    return np.frombuffer(mapped, np.float16).reshape(shape)


def _save(path: Path, table: Table) -> None:
    _make_room(path.parent, MOST_BYTES - table.nbytes)
    partial = path.with_suffix(".part")
    with partial.open("wb") as file:
        table.tofile(file)
        file.flush()
        os.fsync(file.fileno())
    partial.replace(path)


def _make_room(folder: Path, most_bytes: int) -> None:
    """Delete the oldest tables beyond that many bytes. Other processes may be doing the same."""
    files = []
    for path in (*folder.glob("*.f16"), *folder.glob("*.part")):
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
