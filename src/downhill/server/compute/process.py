"""Starting one worker process, and sending it jobs."""

import asyncio
import os
import subprocess
import sys
from contextlib import suppress
from typing import Protocol

from downhill.server.compute.child import LENGTH

_BLAS_THREADS = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS")
_NICENESS = 5
# Ctrl-C is for the server to handle, even while a worker is still importing.
_PROGRAM = (
    "import signal; signal.signal(signal.SIGINT, signal.SIG_IGN); "
    "from downhill.server.compute.child import main; main()"
)


class Worker(Protocol):
    """Does one job at a time. `start` and `ask` raise `OSError` or `EOFError` if it has died."""

    async def start(self) -> None:
        """Return once it is ready."""

    async def ask(self, job: bytes) -> bytes:
        """Return what `child.perform` does."""

    async def wait(self) -> None:
        """Return once it has ended."""

    def kill(self) -> None: ...


class WorkerProcess:
    _child: asyncio.subprocess.Process | None = None

    async def start(self) -> None:
        paths = os.pathsep.join(filter(None, sys.path))
        self._child = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-c", _PROGRAM),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            # A reader that paused would never see the end of a worker that is killed.
            limit=sys.maxsize // 2,
            env=os.environ | dict.fromkeys(_BLAS_THREADS, "1") | {"PYTHONPATH": paths},
            creationflags=getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0),
        )
        if sys.platform != "win32":
            with suppress(OSError):
                niceness = os.getpriority(os.PRIO_PROCESS, 0) + _NICENESS
                os.setpriority(os.PRIO_PROCESS, self._child.pid, niceness)
        await self._read()

    async def ask(self, job: bytes) -> bytes:
        assert self._child
        assert self._child.stdin
        if self._child.stdin.is_closing():
            raise EOFError
        self._child.stdin.write(LENGTH.pack(len(job)) + job)
        return await self._read()

    async def wait(self) -> None:
        if self._child:
            await self._child.wait()

    def kill(self) -> None:
        if self._child:
            with suppress(ProcessLookupError):
                self._child.kill()

    async def _read(self) -> bytes:
        assert self._child
        assert self._child.stdout
        replies = self._child.stdout
        return await replies.readexactly(*LENGTH.unpack(await replies.readexactly(LENGTH.size)))
