"""One table of a server, over its public API."""

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple, TypeVar
from urllib.parse import parse_qs
from uuid import uuid4

import msgspec
import requests
from websockets.datastructures import Headers
from websockets.exceptions import ConnectionClosed, WebSocketException
from websockets.sync.client import connect

from downhill.engine.errors import DownhillError, SetupError

T = TypeVar("T")

_PATIENCE = 30
"""Seconds to wait for an answer."""
_LINK = re.compile(r"(https?://[^\s#?]+?)/?#/table/([\w-]+)(?:\?(\S*))?", re.ASCII)
_SECRETS = re.compile(r"[\w,-]*", re.ASCII)
_FINAL_CLOSES = 4404, 4422


class UnreachableError(DownhillError):
    """The server is out of reach or too busy, so it is worth trying again."""


class RefusedError(DownhillError):
    """The server said no."""

    def __init__(self, reason: str, status: int) -> None:
        super().__init__(reason)
        self.status = status


class Link(NamedTuple):
    server: str
    table: str
    secret: str
    """Empty, unless it is a private link, which moves a seat."""


def read_link(text: str) -> Link:
    """Return the parts of a table's link.

    >>> read_link("http://localhost:8642/#/table/kq3?seat=abc")
    Link(server='http://localhost:8642', table='kq3', secret='abc')
    """
    if not (found := _LINK.fullmatch(text.strip())):
        raise SetupError(
            "That isn't a table's link. Copy its invite, in quotes, such as "
            '"http://192.168.1.20:8642/#/table/kq3x".'
        )
    return Link(found[1], found[2], parse_qs(found[3] or "").get("seat", [""])[0])


class TableClient:
    def __init__(self, link: Link, passphrase: str | None = None) -> None:
        if not _SECRETS.fullmatch(link.secret):
            raise SetupError("A seat's secret has only letters, digits, - and _. Copy it again.")
        self.id, self.secret = link.table, link.secret
        self._server, self._url = link.server, f"{link.server}/api/v1/tables/{link.table}"
        self._passphrase = " ".join((passphrase or "").split()).encode(errors="replace")
        self._session = requests.Session()
        self._session.auth = self._sign

    def ask(self, method: str, route: str, kind: type[T], body: object = None, key: str = "") -> T:
        """Return a route's answer. A repeat with the same `key` is carried out only once."""
        try:
            answer = self._session.request(
                method,
                self._url + route,
                data=None if body is None else msgspec.json.encode(body),
                headers={"Content-Type": "application/json", "Idempotency-Key": key or uuid4().hex},
                timeout=_PATIENCE,
                allow_redirects=False,  # The passphrase is for this server alone.
            )
        except (requests.RequestException, ValueError) as error:
            raise UnreachableError(f"Can't reach {self._server}: {_cause(error)}.") from None
        if answer.status_code >= 300:
            raise self._refusal(answer)
        return self.read(answer.content, kind)

    def listen(self) -> Iterator[bytes | str]:
        """Yield the socket's messages, beginning with the whole present state, until it fails."""
        try:
            with connect(
                f"ws{self._url.removeprefix('http')}/socket",
                additional_headers=self._socket_headers(),
                open_timeout=_PATIENCE,
                max_queue=None,  # Or pings would go unanswered while a bot thinks.
            ) as socket:
                socket.send(json.dumps({"type": "hello", "secrets": self.secret.split(",")}))
                while True:
                    yield socket.recv()
        except (OSError, WebSocketException) as error:
            close = error.rcvd if isinstance(error, ConnectionClosed) else None
            if close and close.code in _FINAL_CLOSES:
                raise RefusedError(close.reason, close.code - 4000) from None
            raise UnreachableError(f"The connection to {self._server} was lost.") from None

    def read(self, content: bytes | str, kind: type[T]) -> T:
        try:
            return msgspec.json.decode(content, type=kind)
        except (msgspec.DecodeError, RecursionError, UnicodeError):
            raise DownhillError(f"{self._server} doesn't answer as a Downhill server.") from None

    def close(self) -> None:
        self._session.close()

    def _sign(self, request: Any) -> Any:
        request.headers["Authorization"] = f"Bearer {self.secret}".strip()
        if self._passphrase:
            request.headers["Downhill-Passphrase"] = self._passphrase
        return request

    def _socket_headers(self) -> dict[str, str]:
        # The header is UTF-8 on the wire, and versions of websockets differ in how they encode.
        encoding = "utf-8" if "é".encode() in Headers(probe="é").serialize() else "latin-1"
        return (
            {"Downhill-Passphrase": self._passphrase.decode(encoding)} if self._passphrase else {}
        )

    def _refusal(self, answer: requests.Response) -> DownhillError:
        status = answer.status_code
        try:
            reason = str(answer.json()["error"])[:500]
        except (ValueError, LookupError, TypeError):
            reason = f"{self._server} answered {status}. Is that the server's own address?"
        if status == 401:
            reason = "This server is for a club. Set DOWNHILL_PASSPHRASE to its passphrase."
        is_passing = status == 429 or status >= 500
        return UnreachableError(reason) if is_passing else RefusedError(reason, status)


def _cause(error: BaseException) -> str:
    """Return the first cause of an error, which a library has wrapped several times over."""
    while error.__context__:
        error = error.__context__
    return str(getattr(error, "strerror", None) or error)[:200].rstrip(".")
