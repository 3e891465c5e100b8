"""The limits as an operator reads and writes them: `NAME=VALUE`."""

import re
from collections.abc import Iterable
from typing import Any, NamedTuple

from msgspec.structs import asdict, fields

from downhill.engine.errors import DownhillError, unknown
from downhill.server.players.limits import DAY, Limits

_REFILLS = dict.fromkeys(["tables", "players", "guesses"], ("per_day", DAY))
"""The allowances whose refill isn't given for each second."""
_LEAST = {"workers": 2, "idle_tables": 0}
"""The counts whose least isn't 1."""
_MOST = 10**9
_MOST_WORKERS = 256
_NUMBER = re.compile(r"[0-9]+(\.[0-9]*)?|\.[0-9]+")
_TRUTHS = {"true": True, "yes": True, "false": False, "no": False}


class _Setting(NamedTuple):
    field: str
    kind: object
    part: int | None = None
    """Its place in an allowance."""
    scale: int = 1


def _settings() -> dict[str, _Setting]:
    found = {}
    for field in fields(Limits):
        if isinstance(field.default, tuple):
            refill, seconds = _REFILLS.get(field.name, ("per_second", 1))
            found[f"{field.name}.burst"] = _Setting(field.name, float, 0)
            found[f"{field.name}.{refill}"] = _Setting(field.name, float, 1, seconds)
        else:
            found[field.name] = _Setting(field.name, field.type)
    return found


_SETTINGS = _settings()


def with_settings(limits: Limits, settings: Iterable[str]) -> Limits:
    """Return the limits with each `NAME=VALUE` applied, or raise `DownhillError`.

    >>> with_settings(Limits(chat=(20, 1)), ["chat.per-second = 0.5"]).chat
    (20, 0.5)
    """
    values = asdict(limits)
    for written in settings:
        name, equals, text = (part.strip().lower() for part in written.partition("="))
        name = name.replace("-", "_")
        if name not in _SETTINGS:
            raise DownhillError(unknown("limit", name, _SETTINGS))
        if not equals:
            raise DownhillError(f"A limit needs a value: --limit {name}=VALUE.")
        field, _, part, scale = _SETTINGS[name]
        value = _read(name, text)
        if part is None:
            values[field] = value
        else:
            burst, refill = values[field]
            values[field] = (burst, value / scale) if part else (value, refill)
    return Limits(**values)


def as_settings(limits: Limits) -> list[str]:
    """Return every limit as `NAME=VALUE`."""
    lines = []
    for name, (field, kind, part, scale) in _SETTINGS.items():
        value = getattr(limits, field)
        value = value if part is None else value[part] * scale
        text = f"{value:f}".rstrip("0").rstrip(".") if kind is float else str(value).lower()
        lines.append(f"{name}={text}")
    return lines


def _read(name: str, text: str) -> Any:
    _, kind, part, _ = _SETTINGS[name]
    number = float(text) if _NUMBER.fullmatch(text) else -1.0
    if kind is bool:
        if text in _TRUTHS:
            return _TRUTHS[text]
        allowed = "true or false"
    elif kind is not float:
        least, most = _LEAST.get(name, 1), _MOST_WORKERS if name == "workers" else _MOST
        # A count such as 1.000 may mean a thousand.
        if "." not in text and least <= number <= most:
            return int(number)
        allowed = f"a whole number from {least} to {most}"
    else:
        # An allowance may be nothing, but a time may not.
        if 0 <= number <= _MOST and (number or part is not None):
            return number
        allowed = f"a number {'above 0, up' if part is None else 'from 0'} to {_MOST}"
    hint = " Write it with no commas." * ("," in text)
    raise DownhillError(f"The limit {name} must be {allowed}, not {text[:60]!r}.{hint}")
