"""What every route needs: who is asking, about which table, and JSON in and out."""

import asyncio
from collections.abc import Callable, Coroutine, Sequence
from contextlib import suppress
from functools import partial
from typing import Annotated, Any, NamedTuple, TypeVar

import msgspec
from fastapi import APIRouter, Depends, Header, Request, Response
from fastapi.routing import APIRoute
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.requests import ClientDisconnect

from downhill.server.club import Club
from downhill.server.compute.jobs.encoding import as_json
from downhill.server.compute.jobs.tables import check_setup, deal
from downhill.server.compute.queue import Lane
from downhill.server.errors import ConflictError, SignedOutError, StorageError
from downhill.server.http import cookies
from downhill.server.players.directory import Device
from downhill.server.players.keys import MOST_SECRETS, Keys, Mint, key_of, keys_of
from downhill.server.players.limits import Client
from downhill.server.tables import lobby
from downhill.server.tables.config import Seat, TableConfig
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
    club: Club
    client: Client
    keys: Keys
    """Those of the secrets that were shown, and the player's own at the table in the path."""
    device: Device | None
    mint: Mint
    request: Request

    @property
    def tables(self) -> TableRegistry:
        return self.club.tables

    @property
    def signed_in(self) -> Device:
        """The device, or else it raises `SignedOutError`."""
        if self.device is None:
            raise SignedOutError("This device has no player. Race once, or sign in.")
        return self.device

    @property
    def colour(self) -> str | None:
        return self.device.player.colour if self.device else None

    def holds(self, key: str) -> bool:
        """Return whether the key's secret was shown, or the key is this device's player's."""
        owner = self.device and self.device.player.id
        return key in self.keys or (owner is not None and self.club.players.owner(key) == owner)

    async def keep(self, *secrets: str | None) -> None:
        """Give secrets that this request has made to the device's player, if it has one."""
        if self.device:
            # The request has been carried out, and the page offers its secrets again later.
            with suppress(StorageError, ConflictError):
                await self.club.players.adopt(self.device, map(key_of, filter(None, secrets)))

    @property
    def services(self) -> Services:
        return self.tables.services

    async def run(self, work: Callable[[], T], lane: Lane = "quick") -> T:
        """Return the result of work that is done in a worker, and charged to this caller."""
        table = self.request.path_params.get("id", "")
        return await self.services.workers.run(work, lane, self.client, table)

    async def run_while_connected(self, work: Callable[[], T], lane: Lane) -> T:
        """As `run`, for work that changes nothing: it is cancelled if the caller hangs up."""
        job = asyncio.create_task(self.run(work, lane))
        hang_up = asyncio.create_task(_disconnection(self.request))
        try:
            await asyncio.wait([job, hang_up], return_when=asyncio.FIRST_COMPLETED)
            if not job.done():
                raise ClientDisconnect
            return job.result()
        finally:
            job.cancel()
            hang_up.cancel()

    async def check_setup(self, config: TableConfig) -> TableConfig:
        """Return the config with its edition settled, or raise `SetupError`."""
        edition = await self.run(partial(check_setup, self.services.world.luck, config), "play")
        return config.playing(edition)

    async def start(self, config: TableConfig) -> TableState:
        """Return the table as its game starts, or raise `SetupError`."""
        lobby.check_claimed(config)
        world, config = self.services.world, lobby.at_the_start(config)
        dealt = await self.run(partial(deal, world.luck, config), "play")
        return lobby.started(world, config, dealt)

    async def open_table(self, state: TableState) -> Opened:
        """Open a table whose secrets this request made, and return them."""
        id, secrets = self.mint.table_id(), new_secrets(state.config.taken, self.mint)
        await self.tables.open(id, state, self.client)
        await self.keep(self.mint.secret("host"), *secrets)
        return {"id": id, "host_secret": self.mint.secret("host"), "seat_secrets": secrets}


async def _disconnection(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass


async def _caller(
    request: Request,
    shown: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)],
    request_key: Annotated[str | None, _RequestKey] = None,
) -> Caller:
    club: Club = request.app.state.club
    device = club.players.device(cookies.read(request, "player"))
    keys = keys_of(shown.credentials.split(",") if shown else ())
    keys = club.players.keys_at(request.path_params.get("id", ""), keys, device)
    mint = Mint()
    if request_key:
        heading = f"{request_key}\n{request.method} {request.url.path}\n"
        mint = Mint(heading.encode() + await request.body())
    return Caller(club, request.scope["downhill.client"], keys, device, mint, request)


ThisCaller = Annotated[Caller, Depends(_caller)]


async def _table(id: str, caller: ThisCaller) -> Table:
    return await caller.tables.find(id, caller.client)


ThisTable = Annotated[Table, Depends(_table)]


def reply(value: object) -> Response:
    return Response(msgspec.json.encode(value), media_type="application/json")


async def computed(caller: Caller, work: Callable[[], object], lane: Lane = "quick") -> Response:
    """Reply with the result of work that changes nothing. The worker encodes it too."""
    content = await caller.run_while_connected(partial(as_json, work), lane)
    return Response(content, media_type="application/json")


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
