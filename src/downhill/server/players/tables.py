"""The tables at which a player has a seat, or is the host."""

from collections.abc import Iterator
from contextlib import suppress

from msgspec import Struct

from downhill.server.errors import DamagedError
from downhill.server.players.keys import Keys
from downhill.server.storage.store import Store
from downhill.server.tables.state import Phase

MOST_UNFINISHED, MOST_FINISHED = 200, 50
_TABLES = """SELECT id, active, phase, group_concat(key) FROM owned_keys
    CROSS JOIN members USING (key) JOIN tables ON id = members.table_id
    JOIN progress ON id = progress.table_id WHERE player_id = ? GROUP BY id ORDER BY active DESC"""
_RESULT = """SELECT title, place, (SELECT count(*) FROM results WHERE race_id = races.id), summary
    FROM races JOIN results ON race_id = id WHERE table_id = ? AND player_id = ?"""


class Finish(Struct):
    place: int
    field: int
    """How many raced."""
    summary: str


class OwnTable(Struct, kw_only=True):
    id: str
    active: float
    phase: Phase
    hosting: bool
    game: str | None = None
    online: bool = False
    imported: bool = False
    drawn: bool = False
    """Whether it is a competition's."""
    title: str | None = None
    finish: Finish | None = None


def tables_of(store: Store, player: str) -> Iterator[tuple[str, float, Phase, Keys]]:
    """Yield each table's id, when it was last active, its phase, and the keys there."""
    for id, active, phase, keys in store.rows(_TABLES, player):
        yield id, active, phase, frozenset(keys.split(","))


def latest(store: Store, player: str) -> list[OwnTable]:
    """Return the player's latest tables, finished and not."""
    found, room = [], {False: MOST_UNFINISHED, True: MOST_FINISHED}
    for id, active, phase, keys in tables_of(store, player):
        if room[over := phase == "over"]:
            table = OwnTable(id=id, active=active, phase=phase, hosting=store.host(id) in keys)
            if _describe(store, player, table, keys):
                room[over] -= 1
                found.append(table)
    return found


def _describe(store: Store, player: str, table: OwnTable, keys: Keys) -> bool:
    """Fill in the rest of the table's facts. Return False if the player has left it."""
    with suppress(DamagedError):
        config, *_ = store.peek(table.id)
        if not config.held(keys) and (config.competition or not table.hosting):
            return False
        table.game, table.title, table.drawn = config.game, config.title, bool(config.competition)
        table.online, table.imported = not config.local, config.imported
    for title, *finish in store.rows(_RESULT, table.id, player):
        table.title, table.finish = table.title or title, Finish(*finish)
    return True
