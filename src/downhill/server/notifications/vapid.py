"""How the server proves to a push service that it is the one subscribed to (RFC 8292)."""

import re
from base64 import urlsafe_b64encode
from time import time
from urllib.parse import urlsplit

from downhill.server.storage.store import Store

_LIFETIME = 12 * 60 * 60
"""A token may last a day at most, and Apple wants a new one once an hour at most."""
_MOST_TOKENS = 100
_NOBODY = "mailto:downhill@example.com"
_PUBLIC_NAME = r"([a-z0-9-]+\.)+(?!(local|localhost|lan|home|internal|arpa|test)$)[a-z][a-z0-9-]+"
_READ = "SELECT value FROM server WHERE name = 'vapid'"


class Identity:
    """The server's key pair. Making one imports the cryptography, so it waits until needed."""

    def __init__(self, pem: str | None, address: str) -> None:
        from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
        from py_vapid import Vapid

        self._keys = Vapid.from_pem(pem.encode()) if pem else Vapid()
        if not pem:
            self._keys.generate_keys()
        self.pem: str = self._keys.private_pem().decode()
        point = self._keys.public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.public_key = urlsafe_b64encode(point).decode().rstrip("=")
        self._contact = contact(address)
        self._tokens: dict[str, tuple[float, str]] = {}

    def authorization(self, endpoint: str) -> str:
        """Return the Authorization header for a push to the endpoint."""
        parts, now = urlsplit(endpoint), time()
        origin = f"{parts.scheme}://{parts.netloc}"
        signed, header = self._tokens.get(origin, (0, ""))
        if not signed <= now < signed + _LIFETIME / 2:
            claims = {"aud": origin, "sub": self._contact, "exp": int(now + _LIFETIME)}
            header = self._keys.sign(claims)["Authorization"]
            if len(self._tokens) >= _MOST_TOKENS:
                self._tokens.clear()
            self._tokens[origin] = now, header
        return header


async def load_identity(store: Store, address: str) -> Identity:
    """Return the server's identity, and make it if there is none. Subscriptions depend on it."""
    if store.value(_READ) is None:
        pem = Identity(None, address).pem
        await store.write(("INSERT OR IGNORE INTO server VALUES ('vapid', ?)", (pem,)))
    return Identity(store.value(_READ), address)


def contact(address: str) -> str:
    """Return whom a token names as its sender. Apple refuses a name that isn't a public one.

    >>> contact("https://race.example.org:8443/")
    'https://race.example.org'
    >>> contact("http://localhost:8642/") == contact("https://pi.local/") == _NOBODY
    True
    """
    parts = urlsplit(address)
    public = parts.scheme == "https" and re.fullmatch(_PUBLIC_NAME, parts.hostname or "")
    return f"https://{parts.hostname}" if public else _NOBODY
