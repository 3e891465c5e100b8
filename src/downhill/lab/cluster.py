"""Playing batches on a Dask cluster. A batch that a worker loses is played again by another."""

import logging
import pickle
from collections.abc import Iterator, Sequence
from concurrent.futures import CancelledError, Future
from contextlib import contextmanager
from typing import Any
from uuid import uuid4

from downhill.engine.errors import DownhillError
from downhill.lab import remote
from downhill.lab.pools import Pool, room_for
from downhill.lab.study import Batch
from downhill.lab.worker import BatchResult

CONNECT_SECONDS = 5.0

_log = logging.getLogger(__name__)


@contextmanager
def cluster(address: str, riders: Sequence[str]) -> Iterator[Pool]:
    try:
        import distributed
    except ImportError:
        raise DownhillError(
            "--cluster needs Dask. In Downhill's folder, run: pip install '.[cluster]'"
        ) from None
    # Dask logs tracebacks on losing its scheduler, which is reported below in one line.
    logging.getLogger("distributed").setLevel(logging.CRITICAL)
    dask: Any = distributed  # Its client is mostly untyped.
    try:
        client = dask.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError, RuntimeError) as error:
        raise DownhillError(
            f"Can't reach a Dask scheduler at {address}: {str(error).rstrip('.')}. "
            "`dask scheduler` starts one, and prints its address."
        ) from None

    def room() -> int:
        try:
            return room_for(sum(client.nthreads().values()))
        except (OSError, RuntimeError, AttributeError):  # A closed client has no scheduler.
            raise CancelledError from None

    def submit(batch: Batch) -> Future[BatchResult]:
        task = remote.pickled_call(remote.play, code, run, pickle.dumps(batch))
        future: Future[BatchResult] = executor.submit(pickle.loads, task)
        return future

    code, run = remote.fingerprints(riders), uuid4().hex
    with client:
        if not client.nthreads():
            _log.warning("The cluster at %s has no workers yet. Waiting for one.", address)
        executor = client.get_executor(pure=False)
        try:
            _check_workers(client, code)
            yield Pool(submit, room)
        except (remote.OtherCodeError, ImportError) as error:
            # A worker that joined late. Asking them all finds out which, unless it has left.
            _check_workers(client, code)
            raise _unfit("A worker", error) from None
        except (CancelledError, dask.KilledWorker, dask.comm.CommClosedError) as error:
            reason = str(error) or "the scheduler has gone"
            raise DownhillError(f"The cluster at {address} gave up: {reason}.") from None


def _check_workers(client: Any, code: remote.Fingerprints) -> None:
    answers = client.run(pickle.loads, remote.pickled_call(remote.check, code), on_error="return")
    # One that has just died is no fault: the others play its races.
    unfit = sorted(at for at, it in answers.items() if it and not isinstance(it, OSError))
    if unfit:
        others = f" (one of {len(unfit)} that can't play)" * (len(unfit) > 1)
        raise _unfit(f"The worker at {unfit[0]}{others}", answers[unfit[0]]) from None


def _unfit(worker: str, error: BaseException) -> DownhillError:
    is_other = isinstance(error, remote.OtherCodeError)
    fault = str(error) if is_other else f"can't import this Downhill ({error})"
    return DownhillError(f"{worker} {fault}. Install the same code there, and restart the worker.")
