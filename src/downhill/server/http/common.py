"""What every route needs: who is asking, about which table, and JSON in and out."""

from collections.abc import Callable, Coroutine, Sequence
from typing import Annotated, Any, NamedTuple, TypeVar

import msgspec
from fastapi import APIRouter, Depends, Header, Request, Response
from fastapi.routing import APIRoute
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from downhill.server.players.keys import MOST_SECRETS, Keys, Mint, key_of, keys_of
from downhill.server.players.limits import Client
from downhill.server.tables.config import Seat
from downhill.server.tables.messages import Opened
from downhill.server.tables.registry import TableRegistry
from downhill.server.tables.state import TableState
from downhill.server.tables.table import Services, Table

T = TypeVar("T")

_bearer = HTTPBearer(
    scheme_name="Secrets",
    description="Every secret that you hold for the table, with commas between them.",
    auto_error=False,
)
_RequestKey = Header(
    alias="Idempotency-Key",
    min_length=20,
    max_length=200,
    description="A new random string for each request, and the same one when you repeat it.",
)


class Caller(NamedTuple):
    tables: TableRegistry
    client: Client
    keys: Keys
    mint: Mint

    @property
    def services(self) -> Services:
        return self.tables.services

    async def run(self, work: Callable[[], T]) -> T:
        """Return the result of short work, done off the event loop and charged to this caller."""
        return await self.services.workers.pages.run(self.client, work)

    async def open_table(self, state: TableState) -> Opened:
        """Open a table whose secrets this request made, and return them."""
        id, secrets = self.mint.table_id(), new_secrets(state.config.taken, self.mint)
        await self.tables.open(id, state, self.client)
        return {"id": id, "host_secret": self.mint.secret("host"), "seat_secrets": secrets}


async def _caller(
    request: Request,
    shown: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)],
    request_key: Annotated[str | None, _RequestKey] = None,
) -> Caller:
    keys = keys_of(shown.credentials.split(",") if shown else ())
    mint = Mint()
    if request_key:
        heading = f"{request_key}\n{request.method} {request.url.path}\n"
        mint = Mint(heading.encode() + await request.body())
    return Caller(request.app.state.tables, request.scope["downhill.client"], keys, mint)


ThisCaller = Annotated[Caller, Depends(_caller)]


async def _table(id: str, caller: ThisCaller) -> Table:
    return await caller.tables.find(id, caller.client)


ThisTable = Annotated[Table, Depends(_table)]


def reply(value: object) -> Response:
    return Response(msgspec.json.encode(value), media_type="application/json")


async def quickly(caller: Caller, work: Callable[[], object]) -> Response:
    """Reply with the result of work that a page waits on, such as a drawing."""
    return await caller.run(lambda: reply(work()))


async def slowly(caller: Caller, work: Callable[[], object]) -> Response:
    """Reply with the result of work that may take seconds, such as solving."""
    return await caller.services.workers.coach.run(caller.client, lambda: reply(work()))


def merged(*parts: object) -> dict[str, object]:
    """Return the fields of several structs as one JSON object."""
    fields = (msgspec.to_builtins(part) for part in parts if part is not None)
    return {name: value for each in fields for name, value in each.items()}


def describe(table: Table, caller: Caller) -> Response:
    return reply(table.audience.info(table.state, caller.keys))


def new_secrets(seats: Sequence[Seat | None], mint: Mint) -> list[str | None]:
    """Return, for each seat, its secret if this request made it."""
    secrets = (mint.secret(f"seat {number}") for number in range(MOST_SECRETS))
    made = {key_of(secret): secret for secret in secrets}
    return [made.get(seat.key) if seat and seat.key else None for seat in seats]


def new_router() -> APIRouter:
    return APIRouter(route_class=_StrictRoute)


class _StrictRequest(Request):
    async def json(self) -> Any:
        """Return the body, refusing NaN and half characters, which can't be stored."""
        return msgspec.json.decode(await self.body())


class _StrictRoute(APIRoute):
    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def handle_strictly(request: Request) -> Response:
            return await handle(_StrictRequest(request.scope, request.receive))

        return handle_strictly
