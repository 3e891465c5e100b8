"""Joining two players who turn out to be one person."""

from downhill.server.storage.writer import Statement

_TAKE_RATED = """UPDATE results SET rated_as = ?2 WHERE player_id = ?1 AND rated_as = ?1
    AND (SELECT game FROM races WHERE id = race_id)
        NOT IN (SELECT game FROM ratings WHERE player_id = ?2)"""


def merge_statements(old: str, new: str) -> list[Statement]:
    """Return what gives all that is `old`'s to `new`. Where both have a rating, `new`'s stands."""
    moved = "owned_keys", "belongings", "scores", "chat", "results", "ratings"
    queries = [
        _TAKE_RATED,
        *(f"UPDATE OR IGNORE {name} SET player_id = ?2 WHERE player_id = ?1" for name in moved),
    ]
    return [
        *((query, (old, new)) for query in queries),
        ("DELETE FROM players WHERE id = ?", (old,)),
    ]
