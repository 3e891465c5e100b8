"""The tables and the players of a data folder, as the operator sees them."""

import sqlite3
from datetime import UTC, datetime

import msgspec

from downhill.server.tables.config import TableConfig

_TABLES = """SELECT id, sheet, phase, max(active, coalesce(
        (SELECT max(at) FROM entries WHERE entries.table_id = id), 0)) AS latest
    FROM tables LEFT JOIN progress ON table_id = id
    WHERE ?1 IS NULL OR id IN (
        SELECT table_id FROM owned_keys JOIN members USING (key) WHERE player_id = ?1)
    ORDER BY latest DESC"""
_PLAYERS = """SELECT id, name, (SELECT count(*) FROM results WHERE player_id = players.id),
        (SELECT count(*) FROM devices WHERE player_id = players.id), created,
        coalesce((SELECT max(seen) FROM devices WHERE player_id = players.id), created) AS seen
    FROM players ORDER BY seen DESC"""


def tables(db: sqlite3.Connection, player: str | None) -> list[dict[str, object]]:
    """Return every table, or all of one player's, the latest first."""
    return [
        {"id": id, "phase": phase, "game": None, "names": [], "active": _when(active)}
        | _seats(sheet)
        for id, sheet, phase, active in db.execute(_TABLES, [player])
    ]


def players(db: sqlite3.Connection) -> list[dict[str, object]]:
    """Return every player, the last to be seen first."""
    return [
        {"id": id, "name": name, "races": races, "devices": devices}
        | {"created": _when(created), "seen": _when(seen)}
        for id, name, races, devices, created, seen in db.execute(_PLAYERS)
    ]


def _seats(sheet: str) -> dict[str, object]:
    try:
        config = msgspec.json.decode(sheet, type=TableConfig)
    except msgspec.DecodeError:
        return {"phase": "damaged"}
    return {"game": config.game, "names": [seat.name for seat in config.taken]}


def _when(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).strftime("%Y-%m-%dT%H:%MZ")
