"""Things to tell somebody later, which outlast a restart and a table's leaving memory."""

from contextlib import suppress
from functools import cached_property
from math import inf
from typing import Literal, NamedTuple

from downhill.server.errors import StorageError
from downhill.server.storage.store import Store
from downhill.server.storage.writer import Statement

Kind = Literal["turn", "start", "clock", "lobby", "stall"]
SAVE_SECONDS = 10
"""Most alarms are cancelled within moments, so they are written in batches and not with moves."""

_Key = tuple[str, int, Kind]
_ADD = "REPLACE INTO alarms SELECT id, ?2, ?3, ?4, ?5, ?6 FROM tables WHERE id = ?1"
_REMOVE = "DELETE FROM alarms WHERE table_id = ? AND seat = ? AND kind = ?"


class Alarm(NamedTuple):
    table: str
    seat: int
    kind: Kind
    since: float
    """When the wait began."""
    due: float
    race: str
    """What to call the table."""


class Alarms:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._soonest = 0.0
        """No alarm is due before this."""
        self._unsaved: set[_Key] = set()
        self._saved_at: float | None = None

    @cached_property
    def _all(self) -> dict[_Key, Alarm]:
        return {row[:3]: Alarm(*row) for row in self._store.rows("SELECT * FROM alarms")}

    def set(self, alarm: Alarm) -> None:
        self._all[alarm[:3]] = alarm
        self._unsaved.add(alarm[:3])
        self._soonest = min(self._soonest, alarm.due)

    def cancel(self, table: str, seat: int, *kinds: Kind) -> None:
        for kind in kinds:
            if self._all.pop((table, seat, kind), None):
                self._unsaved.add((table, seat, kind))

    def take_due(self, now: float) -> list[Alarm]:
        """Remove and return the alarms that have fallen due."""
        if now < self._soonest:
            return []
        due = [alarm for alarm in self._all.values() if alarm.due <= now]
        for alarm in due:
            self.cancel(*alarm[:3])
        self._soonest = min((alarm.due for alarm in self._all.values()), default=inf)
        return due

    async def save_if_due(self, now: float) -> None:
        if self._saved_at is None or abs(now - self._saved_at) >= SAVE_SECONDS:
            self._saved_at = now
            await self.save()

    async def save(self) -> None:
        """Write what has changed. If the disk refuses, the next call tries again."""
        saving = {key: self._all.get(key) for key in self._unsaved}
        due: list[Statement] = [(_ADD, it) if it else (_REMOVE, key) for key, it in saving.items()]
        if due:
            with suppress(StorageError):
                await self._store.write(*due)
                self._unsaved -= {key for key, it in saving.items() if self._all.get(key) is it}
