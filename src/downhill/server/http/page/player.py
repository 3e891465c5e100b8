"""This device's player: making, changing, exporting and deleting it."""

from contextlib import suppress
from typing import Annotated

from fastapi import Response
from fastapi.responses import StreamingResponse
from msgspec import Struct
from pydantic import StringConstraints

from downhill.server.errors import StorageError
from downhill.server.http import cookies
from downhill.server.http.bodies import Body, Name
from downhill.server.http.common import Caller, ThisCaller, new_router, reply
from downhill.server.players.erasing import erase
from downhill.server.players.exporting import export
from downhill.server.players.names import is_made_up

router = new_router()
Colour = Annotated[str, StringConstraints(pattern=r"^#[0-9a-f]{6}$")]


class Newcomer(Body):
    name: Name | None = None
    """Without one, the server makes one up."""
    device: Name = "A device"


class PlayerChange(Body):
    name: Name | None = None
    colour: Colour | None = None
    trim: Colour | None = None


class Me(Struct, kw_only=True):
    id: str
    name: str
    colour: str
    trim: str
    created: float
    device: str
    has_recovery_code: bool
    has_own_name: bool
    """False while it is one that the server made up."""


@router.get("/player")
async def read_player(caller: ThisCaller) -> Response:
    """Return the player, or null. It is asked on every visit, so it renews the cookie."""
    if caller.device is None:
        return reply(None)
    with suppress(StorageError):
        await caller.club.players.mark_seen(caller.device)
    return welcome(caller, cookies.read(caller.request, "player"))


@router.post("/player")
async def create_player(new: Newcomer, caller: ThisCaller) -> Response:
    if caller.device:
        return await read_player(caller)
    caller.client.players.take()
    return welcome(caller, await caller.club.players.create(new.name, new.device, caller.mint))


@router.patch("/player")
async def change_player(new: PlayerChange, caller: ThisCaller) -> Response:
    player = caller.signed_in.player._replace(**new.model_dump(exclude_none=True))
    await caller.club.players.amend(player)
    return welcome(caller, cookies.read(caller.request, "player"))


@router.delete("/player")
async def delete_player(caller: ThisCaller) -> Response:
    await erase(caller.club, caller.signed_in.player.id)
    return cookies.write(caller.request, Response(status_code=204), "player", None)


@router.get("/player/export")
async def export_player(caller: ThisCaller) -> Response:
    caller.client.cpu.take(0)
    pieces = export(caller.club, caller.signed_in.player, caller.client)
    headers = {"Content-Disposition": 'attachment; filename="downhill-player.zip"'}
    return StreamingResponse(pieces, media_type="application/zip", headers=headers)


def welcome(caller: Caller, cookie: str | None) -> Response:
    """Return a reply that describes the cookie's player, and sets the cookie."""
    device = caller._replace(device=caller.club.players.device(cookie)).signed_in
    query = "SELECT recovery IS NOT NULL FROM players WHERE id = ?"
    has_code = bool(caller.club.store.value(query, device.player.id))
    me = Me(
        **device.player._asdict(),
        device=device.id,
        has_recovery_code=has_code,
        has_own_name=not is_made_up(device.player.name),
    )
    return cookies.write(caller.request, reply(me), "player", cookie)
