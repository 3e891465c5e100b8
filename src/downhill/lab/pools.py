"""Places to play batches: this process, or one process for each core."""

import gc
import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from multiprocessing.synchronize import Event
from threading import Thread
from typing import NamedTuple

from downhill.engine.errors import DownhillError
from downhill.lab.study import Batch
from downhill.lab.worker import BatchResult, play_batch, roster_cache

_BLAS_THREADS = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS")
_BATCHES_PER_WORKER = 4
"""Enough batches in flight that no worker waits while results are taken in order."""
_MOST_ON_WINDOWS = 61
"""`ProcessPoolExecutor` refuses more there."""

_closing: Event
"""In a worker, set once the run wants no more races."""


class Pool(NamedTuple):
    submit: Callable[[Batch], "Future[BatchResult]"]
    room: Callable[[], int]
    """How many batches to keep in flight now."""


def room_for(workers: int) -> int:
    return _BATCHES_PER_WORKER * max(workers, 1)


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def this_process(stopped: Callable[[], bool]) -> Iterator[Pool]:
    def submit(batch: Batch) -> Future[BatchResult]:
        future: Future[BatchResult] = Future()
        future.set_result(play_batch(batch, stopped))
        return future

    try:
        yield Pool(submit, lambda: 1)
    finally:
        roster_cache.clear()


@contextmanager
def processes(jobs: int, stopped: Callable[[], bool]) -> Iterator[Pool]:
    if sys.platform == "win32":
        jobs = min(jobs, _MOST_ON_WINDOWS)
    context = multiprocessing.get_context("spawn")
    closing = context.Event()
    with _one_blas_thread():
        executor = ProcessPoolExecutor(jobs, context, _begin, (closing,))
        try:
            yield Pool(lambda batch: executor.submit(_play, batch), lambda: room_for(jobs))
        except BrokenProcessPool:
            if stopped():  # The signal that stops the run went to its whole process group.
                return
            raise DownhillError(
                "A worker ended suddenly, perhaps for lack of memory. Try fewer --jobs."
            ) from None
        finally:
            closing.set()
            executor.shutdown(cancel_futures=True)


@contextmanager
def _one_blas_thread() -> Iterator[None]:
    """Limit NumPy to one thread in workers started in the block. Each has only a core to use."""
    added = [name for name in _BLAS_THREADS if name not in os.environ]
    os.environ.update(dict.fromkeys(added, "1"))
    try:
        yield
    finally:
        for name in added:
            del os.environ[name]


def _begin(closing: Event) -> None:
    global _closing
    _closing = closing
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent decides what Ctrl-C means.
    # Games make many small objects and hardly a cycle, so collecting often only costs time.
    gc.set_threshold(50_000)
    Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _play(batch: Batch) -> BatchResult:
    return play_batch(batch, _closing.is_set)
