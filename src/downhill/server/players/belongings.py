"""A player's tracks, builds, party and bests: a set of texts that each of their devices mirrors.

An item is never edited. A change removes it and adds another, so two devices can't overwrite
each other.
"""

from collections.abc import Sequence

from msgspec import Struct

from downhill.server.errors import LimitError
from downhill.server.storage.changes import as_text
from downhill.server.storage.store import Store
from downhill.server.storage.writer import Statement

MOST_ITEMS = 5000
MOST_BYTES = 10 * 1024 * 1024
_REMOVE = """UPDATE belongings SET size = 0, value = NULL
    WHERE player_id = ? AND id IN (SELECT value FROM json_each(?))"""
_FORGET_OLD_REMOVALS = """DELETE FROM belongings WHERE rowid IN (SELECT rowid FROM belongings
    WHERE player_id = ? AND size = 0 ORDER BY rowid DESC LIMIT -1 OFFSET ?)"""


class Belonging(Struct, frozen=True):
    id: str
    kind: str
    value: str


class Difference(Struct, frozen=True):
    """How a device's items differ from the server's."""

    others: Sequence[Belonging]
    """Those that it lacks, the oldest first."""
    removed: Sequence[str]
    unknown: Sequence[str]
    """Those that the server has never had, or has lost by going back to a backup."""


async def change(
    store: Store, player: str, added: Sequence[Belonging], removed: Sequence[str]
) -> None:
    """Store the changes, or raise `LimitError` if they would go over the player's share."""
    new = {it.id: len(it.value.encode()) for it in added}
    sizes = {id: size for id, size in _sizes(store, player).items() if size} | new
    kept = [sizes[id] for id in sizes.keys() - set(removed)]
    if added and (len(kept) > MOST_ITEMS or sum(kept) > MOST_BYTES):
        raise LimitError(
            f"A player may keep {MOST_ITEMS:,} things and {MOST_BYTES >> 20} MiB here. "
            "The rest stay on this device alone, until you remove some."
        )
    due: list[Statement] = [
        (
            "REPLACE INTO belongings VALUES (?, ?, ?, ?, ?)",
            (player, it.id, it.kind, new[it.id], it.value),
        )
        for it in added
    ]
    if removed:
        due += [(_REMOVE, (player, as_text(removed))), (_FORGET_OLD_REMOVALS, (player, MOST_ITEMS))]
    if due:
        await store.write(*due)


def difference(store: Store, player: str, held: Sequence[str]) -> Difference:
    sizes = _sizes(store, player)
    return Difference(
        others=all_but(store, player, held),
        removed=[id for id in held if sizes.get(id) == 0],
        unknown=[id for id in held if id not in sizes],
    )


def all_but(store: Store, player: str, held: Sequence[str] = ()) -> list[Belonging]:
    query = """SELECT id, kind, value FROM belongings WHERE player_id = ? AND size > 0
        AND id NOT IN (SELECT value FROM json_each(?)) ORDER BY rowid"""
    return [Belonging(*row) for row in store.rows(query, player, as_text(held))]


def _sizes(store: Store, player: str) -> dict[str, int]:
    """Return each item's bytes by its id. One that was removed has none."""
    return dict(store.rows("SELECT id, size FROM belongings WHERE player_id = ?", player))
