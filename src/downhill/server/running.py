"""Running the application under uvicorn."""

import gc
import socket
import sys
from contextlib import suppress

import uvicorn
from starlette.types import ASGIApp

from downhill.server.limits import MESSAGE_BYTES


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


def run(app: ASGIApp, listener: socket.socket) -> None:
    # While a bot thinks, the event loop waits this long for the GIL after each system call.
    sys.setswitchinterval(0.0005)
    # A full collection stops every table, so spare it all that was imported.
    gc.freeze()
    with suppress(KeyboardInterrupt):
        uvicorn.Server(configure(app)).run([listener])
