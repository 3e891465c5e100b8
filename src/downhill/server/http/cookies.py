"""The cookies that the server sets, which no script can read and no other site can use."""

from urllib.parse import urlsplit

from fastapi import Request, Response
from starlette.requests import HTTPConnection

from downhill.server.players.limits import DAY

_LIFETIME = 400 * DAY
"""The longest that browsers allow. Each visit starts it again."""


def read(connection: HTTPConnection, purpose: str) -> str | None:
    # SameSite lets through other ports and sibling host names, which this header tells apart.
    if connection.headers.get("sec-fetch-site", "none") not in ("none", "same-origin"):
        return None
    return connection.cookies.get(_name(connection, purpose))


def write(request: Request, response: Response, purpose: str, value: str | None) -> Response:
    """Return the response with the cookie set, or for None, removed."""
    public = urlsplit(request.app.state.tables.services.address)
    response.set_cookie(
        _name(request, purpose),
        value or "",
        max_age=_LIFETIME if value else 0,
        secure=public.scheme == "https" and request.url.hostname == public.hostname,
        httponly=True,
        samesite="strict",
    )
    return response


def _name(connection: HTTPConnection, purpose: str) -> str:
    """Return a name of this server's own, since all that run on one machine share their cookies."""
    return f"downhill-{connection.app.state.club.id}-{purpose}"
