"""A ruleset as a flat list of dotted keys, each with its value and what it may be."""

import json
from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from typing import Any, NamedTuple, TypeVar

import msgspec
from msgspec import inspect

from downhill.engine.errors import SetupError

RulesT = TypeVar("RulesT")
Value = int | bool | str | tuple[str, ...] | None
"""None leaves a number to the track."""


class Tunable(NamedTuple):
    path: tuple[str | int, ...]
    value: Value
    kind: inspect.Type

    @property
    def allowed(self) -> str:
        match self.kind:
            case inspect.IntType(ge=int(low), le=int(high)):
                return f"a whole number from {low} to {high}"
            case inspect.IntType():
                return "a whole number"
            case inspect.BoolType():
                return "true or false"
            case inspect.LiteralType(values=values):
                return f"one of {', '.join(map(str, values))}"
            case inspect.StrType(max_length=int(longest)):
                return f"text of up to {longest} letters"
            case inspect.VarTupleType():
                return "a list of ids"
        return "an id"

    def read(self, given: object) -> Value:
        """Return the value that was given, typed or as text, or None if it isn't allowed."""
        text = str(given).strip().replace("−", "-")
        match self.kind:
            case inspect.IntType(ge=low, le=high):
                try:
                    number = int(text.removesuffix(".0"))
                except ValueError:
                    return None
                fits = (low is None or low <= number) and (high is None or number <= high)
                return number if fits else None
            case inspect.BoolType():
                return {"true": True, "yes": True, "false": False, "no": False}.get(text.lower())
            case inspect.LiteralType(values=values):
                return text.lower() if text.lower() in values else None
            case inspect.VarTupleType() if isinstance(given, str):
                return tuple(given.replace(",", " ").split())
            case inspect.VarTupleType() if isinstance(given, list | tuple):
                return tuple(map(str, given))
            case inspect.StrType(max_length=longest) if isinstance(given, str):
                return text if 0 < len(text) <= (longest or len(text)) else None
        return None


def tunables(rules: object) -> dict[str, Tunable]:
    """Return each key's tunable. Lists count from 1, as in rulebooks: `gears.2` is second gear."""
    return {
        ".".join(str(part + 1) if isinstance(part, int) else part for part in each.path): each
        for each in _walk((), rules, inspect.type_info(type(rules)))
        if each.path != ("revision",)
    }


def find_key(key: str, known: Mapping[str, Tunable]) -> str:
    """Return the key as the ruleset spells it, whatever its capitals, dashes and underscores."""
    spellings = {_loose(name): name for name in known}
    wanted = _loose(key[:120])
    if wanted in spellings:
        return spellings[wanted]
    near = [name for name in spellings if f".{wanted}." in f".{name}."][:6]
    near = near or get_close_matches(wanted, spellings, n=1, cutoff=0.5)
    guess = f" Did you mean {' or '.join(repr(spellings[name]) for name in near)}?" if near else ""
    raise SetupError(f"Unknown rule {key[:80]!r}.{guess} `downhill rules` lists every key.")


def read_changes(rules: object, given: Mapping[str, object]) -> dict[str, Value]:
    """Return the changes with their keys and values checked, or raise `SetupError`."""
    known = tunables(rules)
    changes: dict[str, Value] = {}
    for written, meant in given.items():
        key = find_key(written, known)
        if (value := known[key].read(meant)) is None:
            raise SetupError(f"{key} must be {known[key].allowed}, not {meant!r:.60}.")
        changes[key] = value
    return changes


def tuned(rules: RulesT, given: Mapping[str, object]) -> RulesT:
    """Return the rules with those changes, or raise `SetupError`."""
    if not given:
        return rules
    known = tunables(rules)
    document = msgspec.json.decode(msgspec.json.encode(rules))
    try:
        for key, value in read_changes(rules, given).items():
            if value != known[key].value:
                _put(document, rules, known[key].path, value)
        return msgspec.convert(document, type(rules))
    except msgspec.ValidationError as error:
        reason = str(error).replace(" - at `$.", " (in ").replace("`", ")", " - at " in str(error))
        raise SetupError(f"These rules don't fit together: {reason}.") from None


def differences(standard: object, rules: object) -> dict[str, tuple[Value, Value]]:
    """Return the standard value and the new one of each key that differs."""
    old = tunables(standard)
    return {
        key: (old[key].value, new.value)
        for key, new in tunables(rules).items()
        if key in old and old[key].value != new.value
    }


def written(value: Value) -> str:
    """Return the value as TOML writes it.

    >>> written(True), written(("big-legs",))
    ('true', '["big-legs"]')
    """
    return json.dumps(value, ensure_ascii=False)


def _loose(key: str) -> str:
    parts = key.lower().replace("_", " ").replace("-", " ").split(".")
    return ".".join("-".join(part.split()) for part in parts)


def _walk(path: tuple[str | int, ...], value: Any, kind: inspect.Type) -> Iterator[Tunable]:
    match kind:
        case inspect.StructType(fields=fields):
            for field in fields:
                yield from _walk((*path, field.name), getattr(value, field.name), field.type)
        case inspect.TupleType(item_types=kinds):
            for index, item in enumerate(kinds):
                yield from _walk((*path, index), value[index], item)
        case inspect.DictType(inspect.LiteralType(values=keys), inspect.IntType() as item):
            # A table of modifiers leaves out those that are 0.
            for key in map(str, keys):
                yield Tunable((*path, key), value.get(key, 0), item)
        case inspect.DictType(value_type=item):
            for key in value:
                yield from _walk((*path, key), value[key], item)
        case inspect.UnionType(types=(inspect.IntType() as number, inspect.NoneType())):
            yield Tunable(path, value, number)
        case _:
            yield Tunable(path, value, kind)


def _put(document: Any, rules: Any, path: tuple[str | int, ...], value: Value) -> None:
    for part in path[:-1]:
        rules = getattr(rules, str(part)) if isinstance(rules, msgspec.Struct) else rules[part]
        if isinstance(document, dict) and part not in document:  # It was at its default.
            document[part] = msgspec.json.decode(msgspec.json.encode(rules))
        document = document[part]
    document[path[-1]] = value
