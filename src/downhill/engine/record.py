"""A game as readable JSON: its set-up, each action with its luck, and the result."""

import json
from hashlib import sha256
from typing import Any

import msgspec
from msgspec import Struct

from downhill.engine.chance import Luck
from downhill.engine.errors import RecordError

FORMAT = 1
MAX_BYTES = 4 * 1024 * 1024


class Player(Struct, frozen=True):
    """Who sat in a seat: a person, or the named bot."""

    name: str
    bot: str | None = None


class Entry(Struct, frozen=True, omit_defaults=True):
    """One decision, and the rolls and draws that followed from it."""

    seat: int
    action: Any
    luck: tuple[Luck, ...] = ()


class Record(Struct, frozen=True, kw_only=True):
    """The set-up, actions and standings stay plain JSON here; only their game can read them."""

    format: int = FORMAT
    game: str
    revision: int
    players: tuple[Player, ...]
    setup: Any
    luck: tuple[Luck, ...]
    """Rolled and drawn at set-up."""
    entries: tuple[Entry, ...] = ()
    standings: tuple[dict[str, Any], ...] = ()


def plain(value: object) -> Any:
    """Return the value as it comes back from JSON."""
    return msgspec.json.decode(msgspec.json.encode(value))


def dumps(record: Record) -> str:
    """Return JSON with a line for each entry, sealed with a checksum."""
    fields = plain(record)
    fields["checksum"] = _checksum(fields)
    lines = []
    for key, value in fields.items():
        if key in ("entries", "standings") and value:
            rows = ",\n".join(f"  {_compact(row)}" for row in value)
            lines.append(f' "{key}": [\n{rows}\n ]')
        else:
            lines.append(f' "{key}": {_compact(value)}')
    return "{\n" + ",\n".join(lines) + "\n}\n"


def parse(text: str) -> tuple[Record, bool]:
    """Return the record in a text, and whether its checksum still holds."""
    fields = _decode(text)
    if not isinstance(fields, dict) or type(fields.get("format")) is not int:
        raise RecordError('it is JSON, but not a saved game: it has no "format" number')
    if fields["format"] > FORMAT:
        raise RecordError(
            f"it was saved in format {fields['format']} by a newer release, and this one reads "
            f"up to format {FORMAT}. Upgrade Downhill to open it"
        )
    checksum = fields.pop("checksum", None)
    try:
        return msgspec.convert(fields, Record), checksum == _checksum(fields)
    except (msgspec.ValidationError, RecursionError) as error:
        raise RecordError(f"it is damaged: {error}") from None


def _decode(text: str) -> Any:
    if len(text) > MAX_BYTES:
        raise RecordError(f"it is too large: the limit is {MAX_BYTES // 1024:,} KiB")
    if not text.strip():
        raise RecordError("it is empty")
    try:
        return msgspec.json.decode(text.removeprefix("\ufeff"))
    except RecursionError:
        raise RecordError("it is nested too deeply to be a saved game") from None
    except (msgspec.DecodeError, UnicodeError) as error:
        if "truncated" in str(error):
            lines = text.count("\n") + 1
            raise RecordError(f"it is cut off at line {lines}. Save or copy it again") from None
        raise RecordError(f"it isn't a saved game: {error}") from None


def _compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _checksum(fields: dict[str, Any]) -> str:
    """Return a hash of the content, so that reformatting the file doesn't break it."""
    return sha256(json.dumps(fields, sort_keys=True).encode()).hexdigest()
