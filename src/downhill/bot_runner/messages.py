"""What passes between the game and an external bot's process.

Requests are pickled, since the bot has to trust the game. Replies are a line of JSON each, since
the game doesn't trust the bot.
"""

import io
import pickle
from collections.abc import Mapping
from typing import Any, Literal

from msgspec import Struct

FaultKind = Literal["slow", "crash", "illegal", "dropped"]
LONGEST_REPLY = 16 * 1024


class Begin(Struct, frozen=True):
    """Make a new instance of the bot."""

    name: str


class Choose(Struct, frozen=True):
    decision: bytes
    """The view and the actions, packed without their fixed parts."""
    seed: int
    new_parts: dict[int, object]
    old_parts: tuple[int, ...]
    """The keys of the parts sent earlier that are still worth keeping."""


class Reply(Struct, frozen=True, omit_defaults=True):
    index: int = 0
    fault: FaultKind | None = None
    detail: str = ""


def pack(value: object, parts: Mapping[int, object]) -> bytes:
    """Pickle a value, leaving out the parts, by `id`, that the other side already holds."""

    class Packer(pickle.Pickler):
        def persistent_id(self, obj: object) -> int | None:
            return id(obj) if id(obj) in parts else None

    buffer = io.BytesIO()
    Packer(buffer).dump(value)
    return buffer.getvalue()


def unpack(data: bytes, parts: Mapping[int, object]) -> Any:
    class Unpacker(pickle.Unpickler):
        def persistent_load(self, pid: int) -> object:
            return parts[pid]

    return Unpacker(io.BytesIO(data)).load()
