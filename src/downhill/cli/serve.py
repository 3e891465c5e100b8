import errno
import ipaddress
import socket
import sys
import threading
import webbrowser
from contextlib import closing
from typing import TYPE_CHECKING, Annotated

import typer
from msgspec.structs import replace

from downhill.cli.options import DataOption
from downhill.cli.stopping import stop_requests
from downhill.engine.errors import DownhillError

if TYPE_CHECKING:
    from downhill.server.club import Policy
    from downhill.server.players.limits import Limits

DEFAULT_PORT = 8642
SHORTEST_PASSPHRASE = 6


def serve(
    host: Annotated[
        str, typer.Option(help="The address to listen on. 0.0.0.0 opens it to the network.")
    ] = "127.0.0.1",
    port: Annotated[
        int, typer.Option(min=0, max=65535, help="0 takes any free port.")
    ] = DEFAULT_PORT,
    public_url: Annotated[
        str | None, typer.Option(help="The address that friends use, if it is a name or a proxy's.")
    ] = None,
    data: DataOption = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Don't open the page.")] = False,
    limit: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=VALUE", help="Change a limit. Repeat it for each."),
    ] = None,
    show_limits: Annotated[
        bool, typer.Option("--show-limits", help="Print the limits that would hold, and exit.")
    ] = False,
    passphrase: Annotated[
        str | None,
        typer.Option(envvar="DOWNHILL_PASSPHRASE", help="Let in only those who know this."),
    ] = None,
    notify: Annotated[
        list[str] | None,
        typer.Option(
            metavar="URL", envvar="DOWNHILL_NOTIFY", help="An Apprise URL for the club's news."
        ),
    ] = None,
    expire_days: Annotated[
        int | None,
        typer.Option(min=1, max=36_500, help="Delete unranked tables that are idle for so long."),
    ] = None,
    # For tests only: whoever knows the seed knows every roll.
    seed: Annotated[int | None, typer.Option(hidden=True)] = None,
) -> None:
    """Start the table, and open it in the browser."""
    # Imported here, so that the other commands start quickly.
    from downhill.server.http.addresses import public_address, shareable, url
    from downhill.server.http.app import create_app
    from downhill.server.http.running import run
    from downhill.server.players.limit_settings import as_settings
    from downhill.server.storage.database import usual_folder
    from downhill.server.storage.store import Store
    from downhill.server.world import Luck, World

    public = None if public_url is None else public_address(public_url)
    limits = _limits(limit or [], behind_proxy=public is not None)
    if show_limits:
        print(*as_settings(limits), sep="\n")
        return
    policy = _policy(passphrase, notify or [], expire_days)
    with (
        stop_requests() as stop,
        _listen(host, port) as listener,
        closing(Store(data or usual_folder())) as store,
    ):
        bound, port = listener.getsockname()[:2]
        own = url("localhost" if ipaddress.ip_address(bound).is_unspecified else host, port)
        shared = [public] if public else shareable(host, bound, port)
        names, world = frozenset([host.lower()]), World(luck=Luck(seed))
        app = create_app(store, shared[0] if shared else own, names, limits, world, policy=policy)
        print(f"Downhill is at {own} (Ctrl-C stops it)", flush=True)
        if shared:
            print(f"Friends join at {' or '.join(shared)}", flush=True)
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=(own,), daemon=True).start()
        run(app, listener, stop.asked)


def _policy(passphrase: str | None, channels: list[str], expire_days: int | None) -> "Policy":
    from downhill.server.club import Policy
    from downhill.server.notifications.channels import check_channels

    if passphrase is not None and not SHORTEST_PASSPHRASE <= len(passphrase.strip()) <= 500:
        raise DownhillError(f"A passphrase takes {SHORTEST_PASSPHRASE} to 500 characters.")
    check_channels(channels)
    return Policy(passphrase=passphrase, channels=channels, expire_days=expire_days)


def _limits(settings: list[str], *, behind_proxy: bool) -> "Limits":
    """Return the limits that were asked for, as far as this machine has room for them."""
    from downhill.server.compute.workers import Workers
    from downhill.server.http.running import make_room_for
    from downhill.server.players.limit_settings import with_settings
    from downhill.server.players.limits import Limits

    asked = with_settings(Limits(spare_loopback=not behind_proxy), settings)
    if (sockets := make_room_for(asked.sockets)) < asked.sockets:
        room = f"room for {sockets:,} sockets, not {asked.sockets:,}"
        print(f"The system's open-file limit (ulimit -Hn) leaves {room}.", file=sys.stderr)
    return replace(asked, sockets=sockets, workers=Workers(asked.workers).count)


def _listen(host: str, port: int) -> socket.socket:
    """Bind before anything else, so that a busy port is one message and not a log."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=1024)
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
