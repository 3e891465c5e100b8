"""What every route needs: who is asking, about which table, and JSON in and out."""

from collections.abc import Callable, Coroutine
from typing import Annotated, Any, NamedTuple

import msgspec
from fastapi import APIRouter, Depends, Request, Response
from fastapi.routing import APIRoute
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from downhill.core.title import Json, Title
from downhill.server.keys import Keys, keys_of
from downhill.server.limits import Client
from downhill.server.table import Table
from downhill.server.tables import Tables

_bearer = HTTPBearer(
    scheme_name="Secrets",
    description="Every secret that you hold for the table, with commas between them.",
    auto_error=False,
)


class Caller(NamedTuple):
    tables: Tables
    client: Client
    keys: Keys


async def _caller(
    request: Request, shown: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)]
) -> Caller:
    keys = keys_of(shown.credentials.split(",") if shown else ())
    return Caller(request.app.state.tables, request.scope["visitor"], keys)


ThisCaller = Annotated[Caller, Depends(_caller)]


async def _table(id: str, caller: ThisCaller) -> Table:
    return await caller.tables.find(id, caller.client)


ThisTable = Annotated[Table, Depends(_table)]


def reply(value: Json, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value), status, media_type="application/json")


async def quickly(caller: Caller, work: Callable[[], Json]) -> Response:
    """For what a page waits on, such as a drawing."""
    return await caller.tables.house.workers.pages.run(caller.client, lambda: reply(work()))


async def slowly(caller: Caller, work: Callable[[], Json]) -> Response:
    """For what may take seconds, such as solving."""
    return await caller.tables.house.workers.coach.run(caller.client, lambda: reply(work()))


def bots_of(title: Title) -> Json:
    return [{"id": key, "about": kind.about} for key, kind in title.bots.items()]


def describe(table: Table, caller: Caller) -> Response:
    return reply(table.audience.info(table.position, caller.keys))


def new_router() -> APIRouter:
    return APIRouter(route_class=_StrictRoute)


class _StrictRequest(Request):
    async def json(self) -> Any:
        """Unlike Python's own parser, this refuses NaN and half characters, which can't be kept."""
        return msgspec.json.decode(await self.body())


class _StrictRoute(APIRoute):
    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def handle_strictly(request: Request) -> Response:
            return await handle(_StrictRequest(request.scope, request.receive))

        return handle_strictly
