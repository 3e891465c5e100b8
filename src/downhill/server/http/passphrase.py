"""Keeps the API to those who know the club's passphrase, if the operator has set one."""

import hmac
from unicodedata import normalize

from fastapi import Request, Response
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from downhill.engine.errors import DownhillError
from downhill.server.errors import ForbiddenError, SignedOutError, status_of
from downhill.server.http import cookies
from downhill.server.http.bodies import Body, Text
from downhill.server.http.common import new_router

HEADER = "Downhill-Passphrase"
_ASK = f"This server is for a club. Give its passphrase: a program sends it as {HEADER}."

router = new_router()


class Passphrase(Body):
    passphrase: Text


@router.post("/passphrase")
async def enter(shown: Passphrase, request: Request) -> Response:
    """Set the cookie that lets this browser in, for as long as the passphrase stays the same."""
    done = Response(status_code=204)
    if request.app.state.club.policy.passphrase is None:
        return done
    return cookies.write(request, done, "club", _check(request, shown.passphrase))


class RequirePassphrase:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            path = scope.get("path", "")
            # The page's own scripts under /api/ are needed to ask for the passphrase.
            if path.startswith(("/api/v1/", "/_api/")) and path != "/_api/passphrase":
                _admit(HTTPConnection(scope))
        except DownhillError as error:
            if scope["type"] == "websocket":
                await send({"type": "websocket.close"})
            else:
                await JSONResponse({"error": str(error)}, status_of(error))(scope, receive, send)
        else:
            await self._app(scope, receive, send)


def _admit(connection: HTTPConnection) -> None:
    passphrase, cookie = (
        connection.app.state.club.policy.passphrase,
        cookies.read(connection, "club"),
    )
    if hmac.compare_digest((cookie or "").encode(), _token(connection, passphrase).encode()):
        return
    if (shown := connection.headers.get(HEADER)) is None:
        raise SignedOutError(_ASK)
    _check(connection, shown.encode("latin-1").decode(errors="replace"))


def _check(connection: HTTPConnection, shown: str) -> str:
    """Return the cookie for the right passphrase, or else count the guess and raise."""
    guesses = connection.scope["downhill.client"].guesses
    guesses.check()
    token = _token(connection, connection.app.state.club.policy.passphrase)
    if not hmac.compare_digest(_token(connection, shown), token):
        guesses.charge(1)
        raise ForbiddenError("That isn't the club's passphrase.")
    return token


def _token(connection: HTTPConnection, passphrase: str) -> str:
    # Phones add capitals and spaces by themselves.
    words = " ".join(normalize("NFKC", passphrase).casefold().split())
    return hmac.digest(connection.app.state.club.salt, words.encode(), "sha256").hex()
