"""The program that a worker runs: do each job that the server sends, until the server has gone."""

import gc
import os
import pickle
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from queue import SimpleQueue
from struct import Struct
from threading import Thread
from time import process_time
from typing import Any, BinaryIO, NamedTuple

from downhill.engine.errors import DownhillError

LENGTH = Struct("!Q")
"""Goes before each message. An empty message says that the worker is ready."""
_IMPORTED_AHEAD = ("bots", "coach", "games", "tables")


class CrashError(Exception):
    """A job raised something other than a `DownhillError`. The message is its traceback."""


class Outcome(NamedTuple):
    result: Any
    error: Exception | None
    cpu_seconds: float


def perform(job: bytes, clock: Callable[[], float] = process_time) -> bytes:
    """Call a pickled function, and return its `Outcome`, pickled."""
    began, error = clock(), Exception()
    try:
        return pickle.dumps(Outcome(pickle.loads(job)(), None, clock() - began))
    except DownhillError as refusal:
        error = refusal
    except Exception:
        error = CrashError(traceback.format_exc())
    return pickle.dumps(Outcome(None, error, clock() - began))


def main() -> None:
    requests, replies = _take_pipes()
    jobs: SimpleQueue[bytes] = SimpleQueue()
    Thread(target=_listen, args=(requests, jobs), daemon=True).start()
    for name in _IMPORTED_AHEAD:
        import_module(f"downhill.server.compute.jobs.{name}")
    # Games make many small objects and hardly a cycle, so collecting often only costs time.
    gc.freeze()
    gc.set_threshold(50_000)
    reply = b""
    with suppress(OSError):
        while True:
            replies.write(LENGTH.pack(len(reply)) + reply)
            replies.flush()
            reply = perform(jobs.get())
    os._exit(0)


def _take_pipes() -> tuple[BinaryIO, BinaryIO]:
    """Return private copies of the pipes, so that a job's `print` goes to standard error."""
    pipes = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    return pipes


def _listen(requests: BinaryIO, jobs: SimpleQueue[bytes]) -> None:
    """Pass jobs on. However the server ends, its pipe closes, and that ends this process."""
    with suppress(OSError):
        while len(header := requests.read(LENGTH.size)) == LENGTH.size:
            jobs.put(requests.read(*LENGTH.unpack(header)))
    os._exit(0)
