"""The lobbies that their hosts have chosen to list."""

from collections.abc import Sequence
from contextlib import suppress

from fastapi import Response
from msgspec import Struct

from downhill.server.errors import DamagedError
from downhill.server.http.common import ThisCaller, new_router, reply
from downhill.server.players.limits import DAY

router = new_router()
MOST_LISTED = 30
LISTED_SECONDS = 3 * DAY
"""A lobby in which nothing has changed for this long is taken for abandoned."""
_LISTED = """SELECT id FROM progress CROSS JOIN tables ON id = table_id WHERE phase = 'lobby'
    AND active > ? AND json_valid(sheet) AND json_extract(sheet, '$.settings.listed')
    ORDER BY active DESC"""


class OpenTable(Struct):
    id: str
    game: str
    names: Sequence[str]
    free: int
    clock: int | None
    house_rules: bool


@router.get("/open-tables")
async def open_tables(caller: ThisCaller) -> Response:
    store, found = caller.club.store, list[OpenTable]()
    for (id,) in store.rows(_LISTED, caller.services.world.now() - LISTED_SECONDS):
        with suppress(DamagedError):
            config, *_ = store.peek(id)
            names = [seat.name for seat in config.taken if not seat.unclaimed]
            if free := len(config.seats) - len(names):
                clock, house = config.settings.clock, bool(config.options.get("rules_file"))
                found.append(OpenTable(id, config.game, names, free, clock, house))
        if len(found) == MOST_LISTED:
            break
    return reply(found)
