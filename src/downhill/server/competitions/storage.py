"""Competitions in SQLite. Each is one row with its results copied in: reading loads no table."""

from collections.abc import Iterable, Iterator

import msgspec

from downhill.server.competitions import schedule
from downhill.server.competitions.competition import Competition
from downhill.server.errors import DamagedError, NotFoundError
from downhill.server.storage.changes import as_text
from downhill.server.storage.store import Store
from downhill.server.storage.writer import Statement
from downhill.server.tables.state import Phase

_SAVE = """INSERT INTO competitions VALUES (?, ?, ?, ?, ?)
    ON CONFLICT (id) DO UPDATE SET due = excluded.due, sheet = excluded.sheet"""
_ENDED = "awaited_tables LEFT JOIN progress USING (table_id) WHERE coalesce(phase, 'over') = 'over'"
_OF_PLAYER = """SELECT id FROM competitions WHERE id IN (SELECT competition_id
    FROM owned_keys JOIN competition_keys USING (key) WHERE player_id = ?) ORDER BY created DESC"""


def load(store: Store, id: str) -> Competition:
    try:
        return msgspec.json.decode(_column(store, id, "sheet"), type=Competition)
    except msgspec.DecodeError:
        raise DamagedError("This competition is damaged in storage.") from None


def host(store: Store, id: str) -> str:
    """Return the organiser's key. This works on a damaged competition too."""
    return _column(store, id, "host")


def exists(store: Store, id: str) -> bool:
    return bool(store.rows("SELECT 1 FROM competitions WHERE id = ?", id))


def saving(competition: Competition) -> Iterator[Statement]:
    """Yield what stores the competition, whether or not it is new."""
    id = competition.id
    row = id, competition.host, competition.created, schedule.due(competition)
    yield _SAVE, (*row, as_text(competition))
    keys = {competition.host, *(entrant.key for entrant in competition.entrants.values())}
    tables = {fixture.awaited_table for fixture in competition.fixtures}
    for name, values in ("competition_keys", keys), ("awaited_tables", tables):
        listed = as_text(values - {None})
        yield f"DELETE FROM {name} WHERE competition_id = ?", (id,)
        yield f"INSERT INTO {name} SELECT ?, value FROM json_each(?)", (id, listed)


def deleting(id: str) -> Statement:
    return "DELETE FROM competitions WHERE id = ?", (id,)


def due(store: Store, now: float) -> set[str]:
    """Return the competitions that have reached a time that they set."""
    return {id for (id,) in store.rows("SELECT id FROM competitions WHERE due <= ?", now)}


def with_ended_tables(store: Store) -> set[str]:
    return {id for (id,) in store.rows(f"SELECT competition_id FROM {_ENDED}")}


def awaited_tables(store: Store, id: str) -> list[str]:
    query = "SELECT table_id FROM awaited_tables WHERE competition_id = ?"
    return [table for (table,) in store.rows(query, id)]


def ended_tables(store: Store, id: str) -> list[str]:
    """Return the tables that the competition still awaits, although they are over or deleted."""
    query = f"SELECT table_id FROM {_ENDED} AND competition_id = ?"
    return [table for (table,) in store.rows(query, id)]


def of_player(store: Store, player: str) -> list[str]:
    """Return the competitions that the player organises or has entered, the newest first."""
    return [id for (id,) in store.rows(_OF_PLAYER, player)]


def phases(store: Store, tables: Iterable[str | None]) -> dict[str | None, Phase]:
    """Return the phase of each of those tables that still exists."""
    query = "SELECT table_id, phase FROM json_each(?) CROSS JOIN progress ON table_id = value"
    return dict(store.rows(query, as_text(list(tables))))


def _column(store: Store, id: str, name: str) -> str:
    if (value := store.value(f"SELECT {name} FROM competitions WHERE id = ?", id)) is None:
        raise NotFoundError("There is no such competition on this server.")
    return str(value)
