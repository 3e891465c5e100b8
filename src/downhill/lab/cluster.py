"""Playing batches on a Dask cluster. A batch that a worker loses is played again by another."""

import logging
from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from typing import Any

from downhill.core.errors import DownhillError
from downhill.lab.pools import Pool, room_for
from downhill.lab.worker import play_batch

CONNECT_SECONDS = 5.0

_log = logging.getLogger(__name__)


@contextmanager
def cluster(address: str) -> Iterator[Pool]:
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

    with client:
        if not client.nthreads():
            _log.warning("The cluster at %s has no workers yet. Waiting for one.", address)
        executor = client.get_executor(pure=False)
        try:
            yield Pool(
                lambda batch: executor.submit(play_batch, batch),
                room,
            )
        except (CancelledError, dask.KilledWorker, dask.comm.CommClosedError) as error:
            reason = str(error) or "the scheduler has gone"
            raise DownhillError(f"The cluster at {address} gave up: {reason}.") from None
