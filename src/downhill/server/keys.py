"""Secrets, and the keys that the server keeps in their place."""

import secrets
from collections.abc import Iterable
from hashlib import sha256

MOST_SECRETS = 16

Keys = frozenset[str]
"""The keys of all the secrets that somebody has shown."""


def mint() -> tuple[str, str]:
    """A new secret, and its key."""
    secret = secrets.token_urlsafe(24)
    return secret, _key(secret)


def keys_of(shown: Iterable[str]) -> Keys:
    return frozenset(_key(secret.strip()) for secret in list(shown)[:MOST_SECRETS])


def _key(secret: str) -> str:
    # 192 random bits can't be searched, so neither a salt nor a slow hash would add anything.
    return sha256(secret.encode()).hexdigest()
