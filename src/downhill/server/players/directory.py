"""Players and their devices: who a cookie stands for, and which keys are theirs."""

from collections.abc import Iterable
from typing import NamedTuple

from downhill.server.players.keys import Keys, Mint, key_of
from downhill.server.players.limits import DAY
from downhill.server.players.names import COLOURS, TRIMS, new_name
from downhill.server.storage.changes import as_text
from downhill.server.storage.store import Store
from downhill.server.storage.writer import Statement
from downhill.server.world import World

MOST_DEVICES = 20
_SEEN_EVERY = DAY / 24
_AMONG = "IN (SELECT value FROM json_each(?))"
_ADOPT_RESULTS = "UPDATE OR IGNORE results SET player_id = ?1, key = NULL WHERE key = ?2"
_ADOPT_SCORES = """UPDATE scores SET player_id = ?1 WHERE player_id IS NULL
    AND table_id IN (SELECT table_id FROM members WHERE key = ?2 AND seat IS NOT NULL)"""


class Player(NamedTuple):
    id: str
    name: str
    colour: str
    trim: str
    created: float


class Device(NamedTuple):
    id: str
    player: Player
    seen: float


class Directory:
    def __init__(self, store: Store, world: World) -> None:
        self._store, self._world = store, world

    def player(self, id: str) -> Player | None:
        rows = self._store.rows(
            "SELECT id, name, colour, trim, created FROM players WHERE id = ?", id
        )
        return Player(*rows[0]) if rows else None

    def device(self, cookie: str | None) -> Device | None:
        """Return the device that holds the cookie, unless it has been signed out."""
        query = "SELECT id, player_id, seen FROM devices WHERE key = ?"
        for id, player_id, seen in self._store.rows(query, key_of(cookie)) if cookie else ():
            if player := self.player(player_id):
                return Device(id, player, seen)
        return None

    def owner(self, key: str | None) -> str | None:
        """Return the id of the player to whom a seat's or a host's key belongs."""
        owner: str | None = self._store.value("SELECT player_id FROM owned_keys WHERE key = ?", key)
        return owner

    def keys_of(self, player: str) -> Keys:
        return self._keys("SELECT key FROM owned_keys WHERE player_id = ?", player)

    def keys_at(self, table: str, shown: Keys, device: Device | None) -> Keys:
        """Return the keys that count at a table: the valid ones shown, and the player's own."""
        if shown:
            void = f"SELECT key FROM owned_keys WHERE device_id IS NULL AND key {_AMONG}"
            shown -= self._keys(void, as_text(shown))
        if device is None:
            return shown
        query = "SELECT key FROM members JOIN owned_keys USING (key) WHERE table_id = ?"
        # The plus keeps SQLite from going through all of the player's keys.
        return shown | self._keys(f"{query} AND +player_id = ?", table, device.player.id)

    async def create(self, name: str | None, label: str, mint: Mint) -> str:
        """Make a player, with this as its first device, and return the device's cookie."""
        count = self._store.value("SELECT max(rowid) FROM players")
        rng = self._world.luck.random(f"player {count}")
        looks = name or new_name(rng), rng.choice(COLOURS), rng.choice(TRIMS)
        row = mint.id("player"), *looks, self._world.now()
        add = "INSERT OR IGNORE INTO players VALUES (?, ?, ?, ?, ?, NULL)", row
        await self._store.write(add, *self.new_device(row[0], label, mint))
        return mint.secret("device")

    def new_device(self, player: str, label: str, mint: Mint) -> list[Statement]:
        """Return what signs a device in, and signs out the stalest if there are too many."""
        now = self._world.now()
        row = mint.id("device"), key_of(mint.secret("device")), player, label, now, now
        stalest = "SELECT id FROM devices WHERE player_id = ? ORDER BY seen DESC LIMIT -1 OFFSET ?"
        return [
            ("INSERT OR IGNORE INTO devices VALUES (?, ?, ?, ?, ?, ?)", row),
            (f"DELETE FROM devices WHERE id IN ({stalest})", (player, MOST_DEVICES)),
        ]

    async def amend(self, player: Player) -> None:
        row = player.name, player.colour, player.trim, player.id
        await self._store.write(
            ("UPDATE players SET name = ?, colour = ?, trim = ? WHERE id = ?", row)
        )

    async def mark_seen(self, device: Device) -> None:
        if (now := self._world.now()) > device.seen + _SEEN_EVERY:
            await self._store.write(("UPDATE devices SET seen = ? WHERE id = ?", (now, device.id)))

    async def adopt(self, device: Device, keys: Iterable[str]) -> None:
        """Give the player those of the keys that are nobody's, with their results and scores."""
        player, due = device.player.id, list[Statement]()
        for key in keys:
            if self.owner(key) is None:
                due += [
                    ("INSERT OR IGNORE INTO owned_keys VALUES (?, ?, ?)", (key, player, device.id)),
                    (_ADOPT_RESULTS, (player, key)),
                    (_ADOPT_SCORES, (player, key)),
                ]
        if due:
            await self._store.write(*due)

    def _keys(self, query: str, *values: object) -> Keys:
        return frozenset(key for (key,) in self._store.rows(query, *values))
