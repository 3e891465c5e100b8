"""Reading the arguments that `start` and the environments share."""

import json
import os
from collections.abc import Mapping, Sequence
from functools import cached_property
from numbers import Integral, Real
from pathlib import Path

from downhill.engine.errors import SetupError
from downhill.formats.files import read_text
from downhill.formats.house_rules import MAX_BYTES, UNNAMED, HouseRules, Notice
from downhill.formats.tunables import Value
from downhill.plugin.plugin import AnyPlugin
from downhill.plugin.setups import Request

File = str | os.PathLike[str]
Rules = File | Mapping[str, object]
"""A file of house rules, or what such a file would hold."""


class _Remembering(HouseRules):
    """Compares the rules with the standard once at most, as that takes longer than a whole race."""

    @cached_property
    def changes(self) -> dict[str, Value]:
        return super().changes

    @cached_property
    def notice(self) -> Notice:
        return super().notice


def read_request(
    plugin: AnyPlugin,
    *,
    track: File | None,
    seats: int | None,
    athletes: Sequence[str],
    mode: str,
    edition: int | None,
    rules: Rules | None,
) -> Request:
    """Return what the arguments ask for, or raise `SetupError`."""
    if isinstance(athletes, str):
        raise SetupError(f"Athletes come in a list, one for each seat: [{athletes!r:.40}].")
    if seats is None:
        seats = len(athletes) or plugin.game.seat_counts[0]
    if not is_whole(seats):
        raise SetupError(f"The number of seats is a whole number, not {seats!r:.40}.")
    if isinstance(track, os.PathLike):
        track = os.fspath(track)
    if edition is not None:
        edition = plugin.edition(int(edition) if is_whole(edition) else edition)
    name, picks = None if track is None else str(track), tuple(map(str, athletes))
    house = _house_rules(plugin, edition, rules)
    return Request(int(seats), name, str(mode), picks, house and _Remembering(*house))


def is_whole(number: object) -> bool:
    return isinstance(number, Integral) and not isinstance(number, bool)


def _house_rules(plugin: AnyPlugin, edition: int | None, rules: Rules | None) -> HouseRules | None:
    if rules is None:
        return plugin.standards.house_rules(edition) if plugin.tuning else None
    if isinstance(rules, str | os.PathLike):
        text = read_text(Path(rules), MAX_BYTES, SetupError)
        return plugin.standards.house_rules(edition, text, os.fspath(rules))
    if not isinstance(rules, Mapping):
        raise SetupError(f"Rules are a file, or a mapping of keys to values, not {rules!r:.60}.")
    # By way of a file's text, so that there is one reader and the two can't differ.
    try:
        text = "\n".join(_pair(key, value) for key, value in rules.items())
    except RecursionError:
        raise SetupError(f"{UNNAMED}: This is nested far too deeply.") from None
    return plugin.standards.house_rules(edition, text, UNNAMED)


def _pair(key: object, value: object) -> str:
    """Return a key and its value as TOML.

    >>> _pair("cards.gust", {"name": "Gust", "count": 4})
    '"cards.gust" = {"name" = "Gust", "count" = 4}'
    """
    return f"{_value(str(key), key)} = {_value(value, key)}"


def _value(value: object, key: object) -> str:
    if isinstance(value, str | bool):
        return json.dumps(value, ensure_ascii=False)
    if isinstance(value, Real):
        return str(int(value) if isinstance(value, Integral) else float(value))
    if isinstance(value, Mapping):
        return f"{{{', '.join(_pair(*item) for item in value.items())}}}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(_value(item, key) for item in value)}]"
    raise SetupError(f"{UNNAMED}: {key!r:.80} can't be {value!r:.60}.")
