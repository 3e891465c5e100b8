"""Work for another machine, which does it only if it has the same code.

Dask unpickles a task on its scheduler and its worker, and hangs where that needs a missing module.
So a task is `pickle.loads` of a pickled call, and such a failure is an error like any other.
"""

import pickle
import sys
import threading
from collections.abc import Callable, Sequence
from functools import cache
from hashlib import sha256
from importlib.machinery import PathFinder
from importlib.util import find_spec
from pathlib import Path

from downhill.engine.errors import DownhillError
from downhill.lab.worker import BatchResult, play_batch, roster_cache

Fingerprints = dict[str, str | None]
"""For Downhill and each external bot, a hash of its code, or None where it is missing."""

_PACKAGE = Path(__file__).parent.parent
_HASHED = "engine", "formats", "plugin", "bot_runner", "games", "lab"
"""The packages whose code can change a race or its figures."""
_thread = threading.local()


class OtherCodeError(DownhillError):
    """A worker's code isn't that of the run. The text follows "The worker"."""


class _Call:
    def __init__(self, function: Callable[..., object], *args: object) -> None:
        self._call = function, args

    def __reduce__(self) -> tuple[Callable[..., object], tuple[object, ...]]:
        return self._call


def pickled_call(function: Callable[..., object], *args: object) -> bytes:
    """Return bytes that, when unpickled, call the function and give its result."""
    return pickle.dumps(_Call(function, *args))


def fingerprints(riders: Sequence[str]) -> Fingerprints:
    external = {name: _hash_module(name.partition(":")[0]) for name in riders if ":" in name}
    return {"Downhill": _hash_downhill(), **external}


def check(wanted: Fingerprints) -> None:
    """Raise `OtherCodeError` unless this machine has that code."""
    for name, found in fingerprints(list(wanted)).items():
        if found != wanted[name]:
            raise OtherCodeError(f"has other code for {name}" if found else f"can't find {name}")


def play(wanted: Fingerprints, run: str, batch: bytes) -> BatchResult:
    """Play a pickled batch of the run that has that id."""
    check(wanted)
    # An external bot that an earlier run left running may have been edited since.
    if getattr(_thread, "run", None) != run:
        roster_cache.clear()
        _thread.run = run
    return play_batch(pickle.loads(batch))


@cache
def _hash_downhill() -> str:
    """Return a hash of the code. It is cached, so a worker that outlives an upgrade looks stale."""
    found = (it for part in _HASHED for it in (_PACKAGE / part).rglob("*"))
    files = {it.relative_to(_PACKAGE).as_posix(): it for it in found if _is_code(it)}
    listing = "".join(f"{name} {_hash_file(files[name])}\n" for name in sorted(files))
    return sha256(listing.encode()).hexdigest()


def _is_code(file: Path) -> bool:
    return file.suffix in (".py", ".toml", ".txt", ".json") and not file.name.startswith(".")


def _hash_module(module: str) -> str | None:
    """Return a hash of a module's source without importing it, or None if it is missing."""
    top, *rest = module.split(".")
    spec = PathFinder.find_spec(top, [str(Path.cwd()), *sys.path]) or find_spec(top)
    for name in rest:
        spec = spec and PathFinder.find_spec(name, list(spec.submodule_search_locations or ()))
    if spec is None:
        return None
    file = Path(spec.origin or "")
    # A compiled module differs between systems.
    return _hash_file(file) if file.suffix == ".py" and file.is_file() else "no source"


def _hash_file(file: Path) -> str:
    # Git on Windows may change line ends.
    return sha256(file.read_bytes().replace(b"\r\n", b"\n")).hexdigest()
