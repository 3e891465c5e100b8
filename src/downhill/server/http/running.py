"""Running the application under uvicorn."""

import gc
import socket
import sys
from collections.abc import Callable
from contextlib import suppress

import uvicorn
from starlette.types import ASGIApp

from downhill.server.players.limits import MESSAGE_BYTES

_FILES_A_SOCKET = 2
"""The socket itself, and a share for the database, requests and the files that they ask for."""


def make_room_for(sockets: int) -> int:
    """Raise the open-file limit, often 256 or 1,024, and return how many of those sockets fit."""
    if sys.platform == "win32":
        return sockets
    import resource

    wanted, limits = _FILES_A_SOCKET * sockets, resource.getrlimit(resource.RLIMIT_NOFILE)
    soft, hard = (wanted if it == resource.RLIM_INFINITY else min(it, wanted) for it in limits)
    if soft < hard:
        with suppress(ValueError, OSError):  # macOS has a ceiling of its own.
            resource.setrlimit(resource.RLIMIT_NOFILE, (hard, limits[1]))
            soft = hard
    return soft // _FILES_A_SOCKET


def configure(app: ASGIApp) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        log_level="warning",
        access_log=False,
        server_header=False,
        ws="websockets-sansio",
        ws_max_size=MESSAGE_BYTES,
        # Compression costs each socket more memory than all else, and messages are small.
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=3,
    )


def run(app: ASGIApp, listener: socket.socket, stopped: Callable[[], bool]) -> None:
    """Serve until `stopped` turns true, or Ctrl-C or SIGTERM comes.

    uvicorn raises such a signal again as it ends, so the caller must handle it to tidy up.
    """

    class Server(uvicorn.Server):
        async def on_tick(self, counter: int) -> bool:
            return await super().on_tick(counter) or stopped()

    # While a thread lays a new track, the event loop waits this long after each system call.
    sys.setswitchinterval(0.0005)
    # A full collection stops every table, so spare it all that was imported, and make it rare.
    gc.freeze()
    gc.set_threshold(*gc.get_threshold()[:2], 100)
    with suppress(KeyboardInterrupt):
        Server(configure(app)).run([listener])
