"""The two ways to sign a device in: a recovery code to keep, and a link that works once."""

import re
import secrets

from downhill.server.errors import ForbiddenError
from downhill.server.players.keys import key_of
from downhill.server.storage.store import Store

LINK_SECONDS = 15 * 60
_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
"""Crockford's base 32, which has no letter that reads as a digit."""
_LOOK_ALIKES = str.maketrans("OIL", "011")
_GROUPS, _GROUP = 5, 4
_UNKNOWN = (
    "That code isn't known here. A link works once, for 15 minutes, "
    "and a recovery code until a new one is made."
)


def new_code() -> str:
    """Return 100 random bits, in groups that can be written down."""
    groups = ("".join(secrets.choice(_LETTERS) for _ in range(_GROUP)) for _ in range(_GROUPS))
    return "-".join(groups)


def key_of_code(code: str) -> str:
    """Return a code's key, however it was typed.

    >>> key_of_code(" ab1o 2c ") == key_of_code("ABL0-2C")
    True
    """
    return key_of(_as_read(code))


def whose(store: Store, code: str, now: float) -> str:
    """Return the id of the player that a code signs in, or raise `ForbiddenError`."""
    if (length := len(_as_read(code))) != _GROUPS * _GROUP:
        raise ForbiddenError(f"A code has {_GROUPS * _GROUP} letters and digits, not {length}.")
    key = key_of_code(code)
    linked = "SELECT player_id FROM links WHERE key = ? AND expires > ?"
    recovered = "SELECT id FROM players WHERE recovery = ?"
    if player := store.value(linked, key, now) or store.value(recovered, key):
        return str(player)
    raise ForbiddenError(_UNKNOWN)


async def new_recovery_code(store: Store, player: str) -> str:
    code = new_code()
    await store.write(("UPDATE players SET recovery = ? WHERE id = ?", (key_of_code(code), player)))
    return code


async def new_link_code(store: Store, player: str, now: float) -> str:
    """Return a code for one more device. The player's last such code stops working."""
    code = new_code()
    row = key_of_code(code), player, now + LINK_SECONDS
    await store.write(("REPLACE INTO links VALUES (?, ?, ?)", row))
    return code


def link_to(address: str, code: str) -> str:
    # In the fragment, which no server, proxy or log is sent.
    return f"{address}#/me?code={code}"


def _as_read(code: str) -> str:
    return re.sub(r"[\W_]", "", code.upper()).translate(_LOOK_ALIKES)
