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
    buffer = io.BytesIO()
    _Packer(buffer, parts).dump(value)
    return buffer.getvalue()


def unpack(data: bytes, parts: Mapping[int, object]) -> Any:
    return _Unpacker(io.BytesIO(data), parts).load()


class _Packer(pickle.Pickler):
    def __init__(self, file: io.BytesIO, parts: Mapping[int, object]) -> None:
        super().__init__(file)
        self._parts = parts

    def persistent_id(self, obj: object) -> int | None:
        return id(obj) if id(obj) in self._parts else None


class _Unpacker(pickle.Unpickler):
    def __init__(self, file: io.BytesIO, parts: Mapping[int, object]) -> None:
        super().__init__(file)
        self._parts = parts

    def persistent_load(self, pid: int) -> object:
        return self._parts[pid]
