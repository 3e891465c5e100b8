"""The statements that store a change to a table."""

from collections.abc import Iterator

import msgspec
from msgspec.structs import replace

from downhill.server.storage.writer import Statement
from downhill.server.tables.config import TableConfig
from downhill.server.tables.state import TableState
from downhill.server.tables.timed_match import TimedMatch

ALIVE = "UPDATE heartbeat SET alive = ?"
_SCORE = """INSERT INTO scores
    VALUES (?, ?, ?, ?, ?, ?, ?, (SELECT player_id FROM owned_keys WHERE key = ?))"""


def statements(id: str, old: TableState | None, new: TableState) -> Iterator[Statement]:
    config, now = new.config, new.world.now()
    if old is None:
        yield "INSERT INTO tables VALUES (?, ?, ?, ?)", (id, config.host, as_text(config), now)
    elif config is not old.config or new.phase != old.phase:
        row = config.host, as_text(config), now, id
        yield "UPDATE tables SET host = ?, sheet = ?, active = ? WHERE id = ?", row
    if old is None or (config is not old.config and _members(config) != _members(old.config)):
        yield "DELETE FROM members WHERE table_id = ?", (id,)
        for key, seat in _members(config).items():
            yield "INSERT INTO members VALUES (?, ?, ?)", (id, key, seat)
    if new.started:
        yield from _match_statements(id, old.match if old and old.started else None, new.match)
    if old is not None and old.phase != "over" and (score := new.score):
        person = config.people[0]
        yield _SCORE, (id, *score, person.name, now, person.key)
    progress = _progress(new)
    if old is None or progress != _progress(old):
        yield "REPLACE INTO progress VALUES (?, ?, ?, ?, ?)", (id, *progress)
        if new.deadline is not None:
            yield ALIVE, (now,)


def as_text(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _members(config: TableConfig) -> dict[str, int | None]:
    """Return every key that means something at the table, with its seat if it holds one."""
    seats = {seat.key or seat.former_key: n for n, seat in enumerate(config.seats) if seat}
    former = [seat.former_key for seat in config.taken]
    others = config.host, *config.removed, *former, config.vote.new_key if config.vote else None
    return {key: seat for key, seat in (dict.fromkeys(others) | seats).items() if key}


def _match_statements(id: str, old: TimedMatch | None, new: TimedMatch) -> Iterator[Statement]:
    reopened = old is None or old.players != new.players
    if reopened:
        opening = replace(new.record(), entries=(), standings=())
        yield "REPLACE INTO openings VALUES (?, ?, ?)", (id, new.began, as_text(opening))
    kept = 0 if old is None else new.shared_with(old)
    if old is not None and kept < len(old.entries):
        yield "DELETE FROM entries WHERE table_id = ? AND number >= ?", (id, kept)
    for number in range(kept, len(new.entries)):
        row = id, number, *new.stamps[number], as_text(new.entries[number])
        yield "REPLACE INTO entries VALUES (?, ?, ?, ?, ?)", row
    if not new.deciders and (reopened or kept < len(new.entries)):
        yield "REPLACE INTO unfiled VALUES (?, ?)", (id, new.ended)


def _progress(state: TableState) -> tuple[object, ...]:
    return state.phase, str(state.people_to_play), state.deadline, state.due
