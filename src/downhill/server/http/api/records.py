"""Exporting and importing games."""

from contextlib import suppress
from functools import partial

import msgspec
from fastapi import Request, Response

from downhill.engine.record import dumps
from downhill.formats.files import decode_text
from downhill.games import find_plugin
from downhill.server.compute.jobs.tables import open_record
from downhill.server.errors import ConflictError, DamagedError
from downhill.server.http.common import ThisCaller, ThisTable, new_router
from downhill.server.players.keys import key_of
from downhill.server.tables.config import Seat, TableConfig
from downhill.server.tables.messages import Opened
from downhill.server.tables.state import TableState

router = new_router()
_A_RECORD = {"required": True, "content": {"application/json": {"schema": {"type": "object"}}}}


@router.get("/tables/{id}/record")
async def export_record(table: ThisTable, caller: ThisCaller) -> Response:
    """The saved game, once it is over."""
    state = table.state
    if state.phase != "over":
        raise ConflictError("A record shows every hand, so it waits until the game ends.")
    text = await caller.run(partial(dumps, state.match.record()))
    return _download(text.encode(), f"{state.config.game}-{table.id}.json")


@router.get("/tables/{id}/raw")
async def export_raw(id: str, caller: ThisCaller) -> Response:
    """For the host of a damaged table: its game as stored, to mend or to report."""
    caller.tables.check_host(id, caller.keys)
    with suppress(DamagedError):
        await caller.tables.find(id, caller.client)
        raise ConflictError("This race isn't damaged. Its record can be saved once it ends.")
    stored = caller.services.store.read(id)
    with suppress(msgspec.DecodeError):
        stored = stored.unpacked()
    entries = [entry for _, _, entry in stored.entries]
    rows = {"opening": stored.opening, "entries": entries, "archive": stored.archive}
    return _download(msgspec.json.encode(rows), f"damaged-{id}.json")


@router.post("/records", status_code=201, openapi_extra={"requestBody": _A_RECORD})
async def import_record(request: Request, caller: ThisCaller) -> Opened:
    """Check a saved game and open a table for it. An unfinished one can be played on."""
    text = decode_text(await request.body())
    world = caller.services.world
    match = await caller.run(partial(open_record, text, world.now()), "play")
    secret = caller.mint.secret
    seats = tuple(
        Seat(each.name, each.bot, key=None if each.bot else key_of(secret(f"seat {number}")))
        for number, each in enumerate(match.players)
    )
    config = TableConfig(
        game=match.game.id, host=key_of(secret("host")), seats=seats, local=True, imported=True
    )
    config = config.playing(find_plugin(config.game).edition_of(match.setup))
    return await caller.open_table(TableState(world, config, match))


def _download(content: bytes, name: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(content, media_type="application/json", headers=headers)
