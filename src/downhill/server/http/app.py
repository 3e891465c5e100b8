"""The web application: the page, its routes and their errors."""

import asyncio
import logging
import mimetypes
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from pathlib import Path

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import FileResponse, JSONResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.types import Receive, Scope, Send

from downhill.engine.errors import DownhillError
from downhill.server.admin.expiry import Expiry
from downhill.server.admin.orders import serve_orders
from downhill.server.club import Club, Policy
from downhill.server.compute.process import Worker, WorkerProcess
from downhill.server.compute.workers import Workers
from downhill.server.errors import DamagedError, StorageError, status_of
from downhill.server.http import passphrase
from downhill.server.http.api import (
    coach,
    competitions,
    play,
    records,
    reference,
    seats,
    socket,
    tables,
)
from downhill.server.http.bodies import describe_fault
from downhill.server.http.guard import Guard
from downhill.server.http.page import (
    builder,
    devices,
    games,
    holdings,
    leaderboards,
    notifications,
    open_tables,
    player,
    results,
    rules_editor,
    votes,
)
from downhill.server.http.page import competitions as page_competitions
from downhill.server.http.page import tables as page_tables
from downhill.server.players.limits import Clients, Limits
from downhill.server.storage.store import Store
from downhill.server.tables.messages import Refusal
from downhill.server.tables.registry import TableRegistry
from downhill.server.tables.table import Services
from downhill.server.world import World

WEB = Path(__file__).parents[2] / "web"
PRIVATE = (
    games,
    page_tables,
    leaderboards,
    builder,
    rules_editor,
    player,
    results,
    page_competitions,
    notifications,
    devices,
    holdings,
    votes,
    open_tables,
    passphrase,
)
"""The modules of the page's own routes."""
_TICK_SECONDS = 0.25
_RETRY_SECONDS = 2
_MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}

Chore = Callable[[], Awaitable[None] | None]

_log = logging.getLogger(__name__)


def create_app(
    store: Store,
    address: str = "http://localhost/",
    names: frozenset[str] = frozenset(),
    limits: Limits | None = None,
    world: World | None = None,
    new_worker: Callable[[], Worker] = WorkerProcess,
    policy: Policy | None = None,
) -> FastAPI:
    """Return the application.

    `address` goes in invite links, and `names` are any more that the server answers to.
    """
    # Python takes types from Windows' registry, where they are often wrong, and browsers then
    # refuse the file.
    for suffix, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    limits = limits or Limits()
    app = FastAPI(
        title="Downhill",
        version="1",
        description="Tables, seats and records. The WebSocket is described in docs/http-api.md.",
        openapi_url="/api/openapi.json",
        docs_url=None,
        redoc_url=None,
        lifespan=_lifespan,
    )
    workers = Workers(limits.workers, new_worker)
    services = Services(store, workers, limits, address, world or World(), [])
    app.state.tables = TableRegistry(services)
    app.state.club = Club(app.state.tables, policy or Policy())
    app.state.clients = Clients(limits)
    app.add_middleware(GZipMiddleware, compresslevel=3)
    if policy and policy.passphrase:
        app.add_middleware(passphrase.RequirePassphrase)
    app.add_middleware(Guard, address=address, names=names, clients=app.state.clients)
    _explain_errors(app)

    @app.get("/healthz")
    async def health() -> dict[str, str]:
        """Answers while the server is up."""
        return {"status": "ok"}

    @app.get("/favicon.ico", include_in_schema=False)
    async def icon() -> FileResponse:
        """Browsers ask for this whenever they show something that isn't the page."""
        return FileResponse(WEB / "styles" / "icon.svg")

    refusal = {"model": Refusal, "description": "Refused, and nothing has changed."}
    for api in (tables, seats, play, coach, records, socket, competitions):
        app.include_router(api.router, prefix="/api/v1", responses={"4XX": refusal, "507": refusal})
    app.include_router(reference.router, prefix="/api", include_in_schema=False)
    for private in PRIVATE:
        app.include_router(private.router, prefix="/_api", include_in_schema=False)
    app.mount("/", _Files(directory=WEB, html=True))
    return app


class _Files(StaticFiles):
    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        else:
            await super().__call__(scope, receive, send)


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    app.state.tables.services.workers.start()
    with suppress(StorageError):
        await app.state.tables.heartbeat.beat()
    club: Club = app.state.club
    operator = Expiry(club).tick, partial(serve_orders, club)
    chores: list[Chore] = [*club.chores, *operator, app.state.clients.forget_idle]
    ticking = [asyncio.create_task(_repeat(chore)) for chore in chores]
    yield
    for task in ticking:
        task.cancel()
    await asyncio.wait(ticking)
    await club.notifier.stop()
    await app.state.tables.scheduler.stop()
    await app.state.tables.services.workers.stop()
    with suppress(StorageError):
        await app.state.tables.heartbeat.store_time()
    await app.state.tables.services.store.writer.finish()


async def _repeat(chore: Chore) -> None:
    while True:
        try:
            if under_way := chore():
                await under_way
        except Exception:
            _log.exception("A chore failed.")
            await asyncio.sleep(_RETRY_SECONDS)
        await asyncio.sleep(_TICK_SECONDS)


def _explain_errors(app: FastAPI) -> None:
    @app.exception_handler(DownhillError)
    async def refuse(request: Request, error: DownhillError) -> JSONResponse:
        marks = {"damaged": True} if isinstance(error, DamagedError) else {}
        return JSONResponse({"error": str(error), **marks}, status_of(error))

    @app.exception_handler(RequestValidationError)
    async def refuse_malformed(request: Request, error: RequestValidationError) -> JSONResponse:
        return JSONResponse({"error": describe_fault(error.errors()[0])}, 422)

    @app.exception_handler(ClientDisconnect)
    async def refuse_dropped(request: Request, error: ClientDisconnect) -> JSONResponse:
        return JSONResponse({"error": "The upload was cut short."}, 400)

    @app.exception_handler(HTTPException)
    async def refuse_unknown(request: Request, error: HTTPException) -> JSONResponse:
        return JSONResponse({"error": f"{error.detail}."}, error.status_code, error.headers)
