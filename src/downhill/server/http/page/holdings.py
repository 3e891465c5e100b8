"""What follows a player from device to device: their tables, and their belongings."""

from typing import Annotated

import msgspec
from fastapi import Response
from pydantic import AfterValidator, Field

from downhill.server.http.bodies import Body, Bookmarks, Word
from downhill.server.http.common import ThisCaller, new_router, reply
from downhill.server.players import belongings, tables
from downhill.server.players.keys import keys_of

router = new_router()


def _checked_json(text: str) -> str:
    try:
        msgspec.json.decode(text)
    except (msgspec.DecodeError, RecursionError):
        raise ValueError("it must be JSON") from None
    return text


class NewBelonging(Body):
    id: Word
    kind: Word
    value: Annotated[str, AfterValidator(_checked_json)]


class Holding(Body):
    held: list[Word] = Field([], max_length=2 * belongings.MOST_ITEMS)
    """The ids of all that the device has."""
    added: list[NewBelonging] = Field([], max_length=belongings.MOST_ITEMS)
    removed: list[Word] = Field([], max_length=belongings.MOST_ITEMS)


@router.post("/player/belongings")
async def sync_belongings(holding: Holding, caller: ThisCaller) -> Response:
    """Store a device's changes, and say how it still differs."""
    store, player = caller.club.store, caller.signed_in.player.id
    added = [belongings.Belonging(**it.model_dump()) for it in holding.added]
    await belongings.change(store, player, added, holding.removed)
    return reply(belongings.difference(store, player, holding.held))


@router.post("/player/tables")
async def sync_tables(held: Bookmarks, caller: ThisCaller) -> Response:
    """Adopt the secrets that a device holds, and return the player's latest tables."""
    device, store = caller.signed_in, caller.club.store
    caller.client.requests.charge(len(held.tables) / 10)
    known = (
        keys_of(it.secrets)
        & {key for (key,) in store.rows("SELECT key FROM members WHERE table_id = ?", it.id)}
        for it in held.tables
    )
    # The lock keeps a table from being filed as nobody's while its seat is adopted.
    if keys := set().union(*known):
        async with caller.club.filer.lock:
            await caller.club.players.adopt(device, keys)
    return reply(tables.latest(store, device.player.id))
