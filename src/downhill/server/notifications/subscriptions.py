"""The devices that have asked for pushes, and the services that may carry them."""

import re
from base64 import urlsafe_b64decode
from typing import NamedTuple

from downhill.server.errors import MalformedError
from downhill.server.notifications.outbox import Recipient
from downhill.server.storage.store import Store

SERVICES = {
    "Google": r"https://(fcm\.googleapis|jmt\d+\.google)\.com",
    "Mozilla": r"https://([a-z0-9-]+\.)+push\.services\.mozilla\.com",
    "Apple": r"https://([a-z0-9-]+\.)+push\.apple\.com",
    "Microsoft": r"https://([a-z0-9-]+\.)+notify\.windows\.com",
}
"""Each maker's origins. Any player can name an endpoint, so the server posts nowhere else."""
_AUTH_BYTES = 16


class Subscription(NamedTuple):
    device: str
    endpoint: str
    """Whoever has it can pester the device, so it is never logged."""
    p256dh: str
    auth: str

    @property
    def maker(self) -> str | None:
        """Whose push service the endpoint belongs to, if it is one of `SERVICES`."""
        for maker, origin in SERVICES.items():
            if re.fullmatch(f"{origin}/[!-~]+", self.endpoint):
                return maker
        return None

    @property
    def recipient(self) -> Recipient:
        return Recipient(f"{self.maker}'s push service", self.device)

    def check(self) -> None:
        """Raise `MalformedError` unless a push could be encrypted for it and sent."""
        from cryptography.hazmat.primitives.asymmetric import ec

        if self.maker is None:
            raise MalformedError(
                "Downhill pushes only through Google, Mozilla, Apple and Microsoft, "
                "and this browser uses another service."
            )
        try:
            point, auth = (urlsafe_b64decode(f"{key}==") for key in (self.p256dh, self.auth))
            ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
            if point.startswith(b"\x04") and len(auth) == _AUTH_BYTES:
                return
        except ValueError:
            pass
        raise MalformedError("Those aren't the keys of a push subscription.")


class Subscriptions:
    """One for each device at most. It goes when the device is signed out."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def of_device(self, device: str) -> Subscription | None:
        rows = self._store.rows("SELECT * FROM subscriptions WHERE device_id = ?", device)
        return Subscription(*rows[0]) if rows else None

    def of_player(self, player: str) -> list[Subscription]:
        query = "SELECT subscriptions.* FROM devices JOIN subscriptions ON device_id = id"
        rows = self._store.rows(f"{query} WHERE player_id = ?", player)
        return [Subscription(*row) for row in rows]

    async def add(self, subscription: Subscription) -> None:
        """Store it, in place of the device's last, and of any other with that endpoint."""
        subscription.check()
        await self._store.write(("REPLACE INTO subscriptions VALUES (?, ?, ?, ?)", subscription))

    async def remove(self, subscription: Subscription) -> None:
        delete = "DELETE FROM subscriptions WHERE endpoint = ?"
        await self._store.write((delete, (subscription.endpoint,)))
