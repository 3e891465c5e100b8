"""Secrets, and the keys that the server keeps in their place."""

import hmac
import secrets
from base64 import urlsafe_b64encode
from collections.abc import Iterable
from hashlib import sha256

MOST_SECRETS = 16

Keys = frozenset[str]
"""The keys of all the secrets that somebody has shown."""


class Mint:
    """Makes one request's ids and secrets. A repeat of it gets the same, though none is stored.

    >>> Mint(b"the same request").secret("host") == Mint(b"the same request").secret("host")
    True
    >>> Mint().secret("host") == Mint().secret("host")
    False
    """

    def __init__(self, request: bytes | None = None) -> None:
        self._seed = sha256(request).digest() if request else secrets.token_bytes()
        self.receipt = self._token("receipt", 12) if request else None
        """Names a request that may be repeated."""

    def table_id(self) -> str:
        return self.id("table")

    def id(self, purpose: str) -> str:
        return self._token(purpose, 12)

    def secret(self, purpose: str) -> str:
        return self._token(f"secret of {purpose}", 24)

    def _token(self, purpose: str, size: int) -> str:
        digest = hmac.digest(self._seed, purpose.encode(), "sha256")
        return urlsafe_b64encode(digest[:size]).decode()


def keys_of(shown: Iterable[str]) -> Keys:
    return frozenset(key_of(secret.strip()) for secret in list(shown)[:MOST_SECRETS])


def key_of(secret: str) -> str:
    # 192 random bits can't be searched, so neither a salt nor a slow hash would add anything.
    return sha256(secret.encode()).hexdigest()
