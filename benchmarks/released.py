"""An earlier commit's sources, so that a benchmark can measure them in the same run."""

import os
import subprocess
import tarfile
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

BASELINE = "c3d1424"
ROOT = Path(__file__).resolve().parents[1]


@contextmanager
def sources_of(commit: str = BASELINE) -> Iterator[Path]:
    """Yield a temporary copy of that commit's `src` folder."""
    command = ["git", "-C", str(ROOT), "archive", commit, "src"]
    archive = subprocess.run(command, capture_output=True, check=False)
    if archive.returncode:
        reason = archive.stderr.decode().strip()
        raise SystemExit(f"This needs a clone that has commit {commit}. Git says: {reason}")
    with TemporaryDirectory() as folder, tarfile.open(fileobj=BytesIO(archive.stdout)) as files:
        files.extractall(folder, filter="data")
        yield Path(folder) / "src"


def importing(sources: Path) -> dict[str, str]:
    """Return an environment in which Python imports `downhill` from that folder."""
    return os.environ | {"PYTHONPATH": str(sources)}
