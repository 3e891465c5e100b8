"""Writing a file without harming the one that is there."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from downhill.engine.errors import DownhillError


def save(path: Path, data: bytes) -> None:
    """Write all of it, or leave the earlier file whole, though the disk fills or power fails."""
    target = Path(os.path.realpath(path))
    if path.exists() and not (path.is_file() and _may_write(target, target.parent)):
        # Such as /dev/stdout, which can't be replaced, or a read-only file, which mustn't be.
        path.write_bytes(data)
        return
    draft = target.with_name(f".downhill-{secrets.token_hex(4)}.tmp")
    try:
        with draft.open("xb") as file:
            if target.exists():
                shutil.copymode(target, draft)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def explain_write_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise DownhillError(f"Can't write {path}: {error.strerror}.") from None


def _may_write(*paths: Path) -> bool:
    return all(os.access(path, os.W_OK) for path in paths)
