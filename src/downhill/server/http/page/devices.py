"""Signing a player's devices in and out."""

from collections.abc import Sequence
from functools import partial

from fastapi import Response
from msgspec import Struct

from downhill.server.compute.jobs.tables import qr_code
from downhill.server.errors import ForbiddenError, NotFoundError
from downhill.server.http import cookies
from downhill.server.http.bodies import Body, Name, Word
from downhill.server.http.common import Caller, ThisCaller, new_router, reply
from downhill.server.http.page.player import welcome
from downhill.server.players import codes
from downhill.server.players.directory import Player
from downhill.server.players.merging import merge_statements
from downhill.server.storage.writer import Statement

router = new_router()


class Code(Body):
    code: Word
    """A recovery code, or a link's."""


class SignIn(Code):
    device: Name = "A device"
    merge: bool = False
    """Whether all that this device's player has goes to the one who signs in."""


class Holder(Struct):
    """Whom a code signs in."""

    name: str
    colour: str
    trim: str
    is_you: bool


class NewCode(Struct):
    code: str


class DeviceLink(NewCode):
    link: str
    svg: str
    seconds: int


class DeviceRow(Struct):
    id: str
    label: str
    created: float
    seen: float


@router.get("/player/devices")
async def list_devices(caller: ThisCaller) -> Response:
    query = "SELECT id, label, created, seen FROM devices WHERE player_id = ? ORDER BY created"
    rows: Sequence[DeviceRow] = [
        DeviceRow(*row) for row in caller.club.store.rows(query, caller.signed_in.player.id)
    ]
    return reply(rows)


@router.delete("/player/devices/{device}")
async def sign_out(device: str, caller: ThisCaller) -> Response:
    """Sign a device out. The secrets that it holds stop working, and so does any unused link."""
    own, club = caller.signed_in, caller.club
    await club.store.write(
        ("DELETE FROM devices WHERE id = ? AND player_id = ?", (device, own.player.id)),
        ("DELETE FROM links WHERE player_id = ?", (own.player.id,)),
    )
    club.tables.disconnect(club.players.keys_of(own.player.id))
    done = Response(status_code=204)
    return cookies.write(caller.request, done, "player", None) if device == own.id else done


@router.post("/player/recovery-code")
async def make_recovery_code(caller: ThisCaller) -> Response:
    """Return a new code, this once. The old one stops working."""
    player = caller.signed_in.player.id
    return reply(NewCode(await codes.new_recovery_code(caller.club.store, player)))


@router.post("/player/links")
async def make_link(caller: ThisCaller) -> Response:
    player, now = caller.signed_in.player.id, caller.services.world.now()
    code = await codes.new_link_code(caller.club.store, player, now)
    link = codes.link_to(caller.services.address, code)
    return reply(
        DeviceLink(code, link, await caller.run(partial(qr_code, link)), codes.LINK_SECONDS)
    )


@router.post("/player/holder")
async def holder(shown: Code, caller: ThisCaller) -> Response:
    """Say whom a code signs in, without using it."""
    player = _holder(caller, shown.code)
    is_you = caller.device is not None and caller.device.player.id == player.id
    return reply(Holder(player.name, player.colour, player.trim, is_you))


@router.post("/player/sign-in")
async def sign_in(new: SignIn, caller: ThisCaller) -> Response:
    club, old, cookie = caller.club, caller.device, caller.mint.secret("device")
    # Under the lock, a link is used once, and no race is rated in the middle of a merge.
    async with club.filer.lock:
        if club.players.device(cookie):
            return welcome(caller, cookie)
        player = _holder(caller, new.code)
        old_keys = club.players.keys_of(old.player.id) if old else frozenset[str]()
        due: list[Statement] = [
            ("DELETE FROM links WHERE key = ?", (codes.key_of_code(new.code),)),
            *club.players.new_device(player.id, new.device, caller.mint),
        ]
        if old and (new.merge or old.player.id == player.id):
            heir = caller.mint.id("device"), old.id
            due.append(("UPDATE owned_keys SET device_id = ? WHERE device_id = ?", heir))
        if old and new.merge and old.player.id != player.id:
            due += merge_statements(old.player.id, player.id)
        if old:
            due.append(("DELETE FROM devices WHERE id = ?", (old.id,)))
        await club.store.write(*due)
    club.tables.disconnect(old_keys)
    return welcome(caller, cookie)


def _holder(caller: Caller, code: str) -> Player:
    caller.client.guesses.check()
    try:
        id = codes.whose(caller.club.store, code, caller.services.world.now())
    except ForbiddenError:
        caller.client.guesses.charge(1)
        raise
    if (player := caller.club.players.player(id)) is None:
        raise NotFoundError("That player has been deleted.")
    return player
