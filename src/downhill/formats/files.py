"""Reading what people hand us: files, however their editor saved them, and a page's JSON."""

from collections.abc import Mapping
from math import inf
from pathlib import Path
from typing import TypeVar

import msgspec
from charset_normalizer import from_bytes

from downhill.engine.errors import DownhillError, RecordError, SetupError
from downhill.engine.game import AnyGame
from downhill.engine.match import AnyMatch
from downhill.engine.record import MAX_BYTES
from downhill.engine.replay import loads

T = TypeVar("T")
_ENCODINGS = ["utf_8", "utf_16", "cp1252", "latin_1"]
"""The likeliest first. Latin-1 fits any bytes, so that a file's own reader says what is wrong."""


def decode_text(data: bytes) -> str:
    r"""Decode UTF-8, marked UTF-16 or Windows-1252, with any line ending.

    >>> decode_text(b"\xef\xbb\xbfcaf\xc3\xa9\r\n")
    'café\n'
    """
    # These files are short and mostly symbols, so the library's scores for prose don't rank them.
    fitting = from_bytes(data, cp_isolation=_ENCODINGS, threshold=inf, preemptive_behaviour=False)
    text = str(min(fitting, key=lambda match: _ENCODINGS.index(match.encoding)))
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_json(data: bytes, kind: type[T]) -> T:
    """Decode a request's body, or raise `SetupError`."""
    try:
        return msgspec.json.decode(data, type=kind)
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        raise SetupError(f"That can't be worked out: {str(error)[:200]}.") from None


def read_options(given: object, kind: type[T], what: str) -> T:
    """Convert options to `kind`, or raise `SetupError`. `what` names them, in the plural."""
    try:
        return msgspec.convert(given, kind)
    except msgspec.ValidationError as error:
        raise SetupError(f"{what} are wrong: {error}.") from None


def read_text(path: Path, limit: int, error: type[DownhillError]) -> str:
    return decode_text(read_bytes(path, limit, error))


def read_bytes(path: Path, limit: int, error: type[DownhillError]) -> bytes:
    """Read a file of at most `limit` bytes, or raise `error` saying why not."""
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except (OSError, ValueError) as cause:
        reason = cause.strerror if isinstance(cause, OSError) else cause
        raise error(f"Can't read {path}: {reason}.") from None
    if len(data) > limit:
        raise error(f"{path} is too large: the limit is {limit // 1024:,} KiB.")
    return data


def load_record(path: Path, games: Mapping[str, AnyGame]) -> AnyMatch:
    return loads(read_text(path, MAX_BYTES, RecordError), games, source=str(path))
