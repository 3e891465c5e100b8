"""Keeps other sites, floods and oversized requests away from the table."""

from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from downhill.engine.record import MAX_BYTES
from downhill.server.errors import LimitError
from downhill.server.players.limits import REQUEST_BYTES, Clients

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
        "frame-ancestors 'none'; form-action 'self'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}


class Guard:
    def __init__(self, app: ASGIApp, address: str, names: frozenset[str], clients: Clients) -> None:
        """Let through requests for any IP address, for localhost, `address` and `names`."""
        self._app = app
        self._origin = address.rstrip("/")
        self._names = {"localhost", urlsplit(address).hostname or "localhost", *names}
        self._clients = clients

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                caching = "no-store" if _is_api(scope) else "no-cache"
                MutableHeaders(scope=message).update(_HEADERS | {"Cache-Control": caching})
            await send(message)

        refusal = None if scope["type"] == "lifespan" else self._refusal(scope)
        if refusal is None:
            if scope.get("method") == "HEAD":
                # Routes know only GET. The web server keeps its own scope, and leaves the body out.
                scope = {**scope, "method": "GET"}
            await self._app(scope, receive, send_with_headers if scope["type"] == "http" else send)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        else:
            status, reason = refusal
            await JSONResponse({"error": reason}, status)(scope, receive, send_with_headers)

    def _refusal(self, scope: Scope) -> tuple[int, str] | None:
        headers = Headers(scope=scope)
        host, origin = headers.get("host", ""), headers.get("origin")
        if not self._answers_to(host):
            return 421, "This server doesn't answer to that name. Start it with --public-url."
        if origin not in (None, self._origin, f"http://{host}", f"https://{host}"):
            return 403, "Requests from other sites are refused."
        if "transfer-encoding" in headers:
            return 411, "A request must state its length."
        most = MAX_BYTES if scope["path"].endswith("/records") else REQUEST_BYTES
        if int(headers.get("content-length", 0)) > most:
            return 413, f"That is too large: the limit is {most // 1024:,} KiB."
        if _is_api(scope):
            client = scope["downhill.client"] = self._clients.at((scope.get("client") or [""])[0])
            try:
                client.requests.take()
            except LimitError as error:
                return 429, str(error)
        return None

    def _answers_to(self, host: str) -> bool:
        # Another site can point its own name here, but it can't own an IP address's origin.
        try:
            name = urlsplit(f"//{host}").hostname or ""
            return name in self._names or bool(ip_address(name))
        except ValueError:
            return False


def _is_api(scope: Scope) -> bool:
    return bool(scope["path"].startswith(("/api/", "/_api/")))
