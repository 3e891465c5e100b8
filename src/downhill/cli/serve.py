import errno
import ipaddress
import socket
import threading
import webbrowser
from contextlib import closing, suppress
from pathlib import Path
from typing import Annotated

import typer
from platformdirs import user_data_path

from downhill.core.errors import DownhillError

DEFAULT_PORT = 8642


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[
        int, typer.Option(min=0, max=65535, help="0 takes any free port.")
    ] = DEFAULT_PORT,
    data: Annotated[
        Path | None, typer.Option(help="Where races are kept. [default: your data folder]")
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Don't open the page.")] = False,
) -> None:
    """Start the table, and open it in the browser."""
    # Imported here, so that the other commands start quickly.
    import uvicorn

    from downhill.server.app import create_app
    from downhill.server.guard import LOOPBACK_NAMES
    from downhill.server.store import Store

    with _listen(host, port) as listener:
        bound, port = listener.getsockname()[:2]
        address = ipaddress.ip_address(bound)
        shown = "localhost" if address.is_unspecified else f"[{host}]" if ":" in host else host
        url = f"http://{shown}:{port}/"
        with closing(Store(data or user_data_path("downhill", appauthor=False))) as store:
            app = create_app(store, LOOPBACK_NAMES | {host} if address.is_loopback else None)
            print(f"Downhill is at {url} (Ctrl-C stops it)", flush=True)
            if not no_browser:
                threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
            with suppress(KeyboardInterrupt):
                uvicorn.Server(uvicorn.Config(app, log_level="warning")).run([listener])


def _listen(host: str, port: int) -> socket.socket:
    """Bind before anything else, so that a busy port is one message and not a log."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except (OSError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise DownhillError(
                f"Port {port} on {host} is in use, perhaps by a Downhill that is already running. "
                f"Choose another: downhill serve --port {port % 65535 + 1}"
            ) from None
        raise DownhillError(f"Can't listen on {host}, port {port}: {error}.") from None
    # Connections inherit this; without it small replies can wait 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
