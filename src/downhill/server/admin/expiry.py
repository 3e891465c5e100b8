"""Deleting old tables that count for nothing."""

from downhill.server.club import Club
from downhill.server.players.limits import DAY

_EVERY_SECONDS = 60 * 60
_EXPIRED = """SELECT id FROM tables WHERE active < ?1
    AND NOT EXISTS (SELECT 1 FROM entries WHERE table_id = tables.id AND at >= ?1)
    AND NOT EXISTS (SELECT 1 FROM scores WHERE table_id = tables.id)
    AND NOT EXISTS (SELECT 1 FROM unfiled WHERE table_id = tables.id)
    AND NOT EXISTS (SELECT 1 FROM races WHERE table_id = tables.id
        AND (unrated IS NULL OR stage IS NOT NULL))
    AND iif(json_valid(sheet), json_extract(sheet, '$.competition'), NULL) IS NULL"""


def expired(club: Club, days: float) -> list[str]:
    """Return the tables that have been idle so long, and that no ranking or competition needs."""
    before = club.tables.services.world.now() - days * DAY
    watched = {id for id, table in club.tables.in_memory.items() if table.audience.listeners}
    return [id for (id,) in club.store.rows(_EXPIRED, before) if id not in watched]


class Expiry:
    def __init__(self, club: Club) -> None:
        self._club = club
        self._due = 0.0

    async def tick(self) -> None:
        """Once an hour, delete what has expired, if the operator has asked for that."""
        days, now = self._club.policy.expire_days, self._club.tables.services.world.now()
        if days is not None and now >= self._due:
            self._due = now + _EVERY_SECONDS
            for id in expired(self._club, days):
                await self._club.tables.remove(id)
