"""A ruleset as a flat list of dotted keys, each with its value and what it may be."""

import json
import re
from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from typing import Any, NamedTuple, TypeVar

import msgspec
from msgspec import inspect

from downhill.engine.errors import SetupError, unknown
from downhill.engine.record import plain
from downhill.formats.entries import (
    ID_PATTERN,
    YES_OR_NO,
    entry_of,
    loose,
    openings,
    read_entries,
    type_of,
    with_ids,
)

RulesT = TypeVar("RulesT")
Value = int | bool | str | tuple[str, ...] | None
"""None leaves a number to the track."""
_Path = tuple[str | int, ...]

_MOST_LISTED = 8
# These would steer a terminal, turn a line round, or break a UTF-8 or XML writer.
_NOT_PLAIN = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\ud800-\udfff\ufffe\uffff]")


class Tunable(NamedTuple):
    path: _Path
    value: Value
    kind: inspect.Type

    @property
    def is_switch(self) -> bool:
        """Whether it is on or off, though it may be stored as 1 or 0."""
        match self.kind:
            case inspect.BoolType() | inspect.IntType(ge=0, le=1):
                return True
        return False

    @property
    def allowed(self) -> str:
        match self.kind:
            case inspect.IntType() if self.is_switch:
                return "true or false, or 1 or 0"
            case inspect.IntType(ge=int(low), le=int(high)):
                return f"a whole number from {low} to {high}"
            case inspect.IntType():
                return "a whole number"
            case inspect.BoolType():
                return "true or false"
            case inspect.LiteralType(values=values) if len(values) > _MOST_LISTED:
                return f"one of {len(values)} words, such as {values[0]} or {values[1]}"
            case inspect.LiteralType(values=values):
                return f"one of {', '.join(map(str, values))}"
            case inspect.StrType(max_length=int(longest)):
                return f"text of up to {longest} letters"
            case inspect.VarTupleType(inspect.LiteralType(values=values)):
                return f"a list of some of {', '.join(map(str, values))}"
            case inspect.VarTupleType():
                return "a list of ids"
        return "an id"

    def read(self, given: object) -> Value:
        """Return the value that was given, typed or as text, or None if it isn't allowed."""
        text = str(given).strip().replace("−", "-")
        match self.kind:
            case inspect.IntType() if self.is_switch and text.lower() in YES_OR_NO:
                return int(YES_OR_NO[text.lower()])
            case inspect.IntType(ge=low, le=high):
                try:
                    number = int(text.removesuffix(".0"))
                except ValueError:
                    return None
                fits = (low is None or low <= number) and (high is None or number <= high)
                return number if fits else None
            case inspect.BoolType():
                return YES_OR_NO.get(text.lower())
            case inspect.LiteralType(values=values):
                return next((it for it in (text.lower(), loose(text)) if it in values), None)
            case inspect.VarTupleType() as kind:
                return _read_list(kind, given)
            case inspect.StrType(pattern=pattern) if pattern == ID_PATTERN:
                return loose(text) if re.match(ID_PATTERN, loose(text)) else None
            case inspect.StrType(max_length=int(longest)) if isinstance(given, str):
                text = " ".join(given.split())
                return text if 0 < len(text) <= longest and not _NOT_PLAIN.search(text) else None
            case inspect.StrType() if isinstance(given, str):
                return text or None
        return None


class OpenTable(NamedTuple):
    """A table to which house rules may add entries, or from which take them."""

    noun: str
    """What one entry is called."""
    ids: tuple[str, ...]
    least: int
    most: int
    fields: dict[str, Tunable]
    """Those of a blank entry, by their keys within it."""


def tunables(rules: object) -> dict[str, Tunable]:
    """Return each key's tunable. Lists count from 1, as in rulebooks: `gears.2` is second gear."""
    return _tunables(rules, type_of(rules))


def open_tables(rules: object) -> dict[str, OpenTable]:
    """Return the ruleset's open tables, by their keys."""
    found = {}
    for key, (noun, least, most, blank, _) in openings(rules).items():
        fields = {_key(it.path): it for it in _walk((), blank, type_of(blank), rules)}
        found[key] = OpenTable(noun, tuple(getattr(rules, key)), least, most, fields)
    return found


def find_key(key: str, known: Mapping[str, Tunable], hint: str = "") -> str:
    """Return the key as the ruleset spells it, whatever its capitals, dashes and underscores."""
    if key in known:
        return key
    spellings = {loose(name): name for name in known}
    wanted = loose(key[:120])
    if wanted in spellings:
        return spellings[wanted]
    near = [name for name in spellings if f".{wanted}." in f".{name}."][:6]
    # Beside a hint, a poor guess would only distract.
    near = near or get_close_matches(wanted, spellings, n=1, cutoff=0.94 if hint else 0.5)
    guess = f" Did you mean {' or '.join(repr(spellings[name]) for name in near)}?" if near else ""
    raise SetupError(f"Unknown rule {key[:80]!r}.{guess}{hint} `downhill rules` lists every key.")


def flattened(value: object, key: str = "") -> Iterator[tuple[str, object]]:
    """Yield each dotted key of some nested tables, with its value.

    >>> dict(flattened({"wall": {"costs": [1, 2], "sides": ["left"]}}))
    {'wall.costs.1': 1, 'wall.costs.2': 2, 'wall.sides': ['left']}
    """
    if isinstance(value, list | tuple) and not all(isinstance(item, str) for item in value):
        value = dict(enumerate(value, 1))
    if isinstance(value, Mapping) and (value or not key):
        for part, item in value.items():
            yield from flattened(item, f"{key}.{part}" if key else str(part))
    else:
        yield key, value


def read_changes(rules: object, given: Mapping[str, object]) -> dict[str, Value]:
    """Return the changes with their keys and values checked, or raise `SetupError`."""
    known = tunables(rules)
    keys = (find_key(written, known) for written in given)
    return {key: _read(key, known[key], it) for key, it in zip(keys, given.values(), strict=True)}


def tuned(rules: RulesT, given: Mapping[str, object]) -> RulesT:
    """Return the rules with those changes, or raise `SetupError`.

    Keys may be dotted, or tables nested. In an open table, a new id with a `name` adds an entry,
    and `False` removes one.
    """
    if not given:
        return rules
    try:
        ids, rest = read_entries(rules, dict(flattened(given)))
    except RecursionError:
        raise SetupError("These changes are nested far too deeply.") from None
    draft = with_ids(rules, ids)
    known = _tunables(draft, type_of(rules))
    changes = {}
    for spelling, meant in rest.items():
        if meant != {} or spelling in known:
            key = find_key(spelling, known, _hint(rules, ids, spelling))
            changes[key] = _read(key, known[key], meant)
    document = plain(rules) | {table: plain(getattr(draft, table)) for table in ids}
    for key, value in changes.items():
        if value != known[key].value:
            _put(document, draft, known[key].path, value)
    if any(id not in ids[table] for table in ids for id in getattr(rules, table)):
        _drop_modifiers(document, tunables(rules), known)
    try:
        return msgspec.convert(document, type(rules))
    except msgspec.ValidationError as error:
        reason = str(error).replace(" - at `$.", " (in ").replace("`", ")", " - at " in str(error))
        raise SetupError(f"These rules don't fit together: {reason}.") from None


def differences(standard: object, rules: object) -> dict[str, tuple[Value, Value]]:
    """Return the standard value and the new one of each key that differs.

    An entry that was removed goes from True to False. The fields of a new one go from None.
    """
    tables = openings(rules)
    ids = {table: list(getattr(rules, table)) for table in tables}
    old = _tunables(with_ids(standard, ids), type_of(standard))
    found: dict[str, tuple[Value, Value]] = {}
    for key, new in tunables(rules).items():
        table, id, field, *_ = *map(str, new.path), "", ""
        if table in tables and id not in getattr(standard, table):
            stated = len(new.path) == 3 and field in tables[table].stated
            if stated or old[key].value != new.value:
                found[key] = None, new.value
        elif key in old and old[key].value != new.value:
            found[key] = old[key].value, new.value
    for table, kept in ids.items():
        gone = (id for id in getattr(standard, table) if id not in kept)
        found |= {f"{table}.{id}": (True, False) for id in gone}
    return found


def written(value: Value) -> str:
    """Return the value as TOML writes it.

    >>> written(True), written(("big-legs",))
    ('true', '["big-legs"]')
    """
    return json.dumps(value, ensure_ascii=False)


def _read(key: str, tunable: Tunable, given: object) -> Value:
    if (value := tunable.read(given)) is not None:
        return value
    if isinstance(tunable.kind, inspect.LiteralType) and len(tunable.kind.values) > _MOST_LISTED:
        words = map(str, tunable.kind.values)
        raise SetupError(f"{key}: {unknown(str(tunable.path[-1]), str(given), words)}")
    raise SetupError(f"{key} must be {tunable.allowed}, not {given!r:.60}.")


def _read_list(kind: inspect.VarTupleType, given: object) -> tuple[str, ...] | None:
    items = given.replace(",", " ").split() if isinstance(given, str) else given
    if not isinstance(items, list | tuple) or len(items) < (kind.min_length or 0):
        return None
    found = [Tunable((), None, kind.item_type).read(str(item)) for item in items]
    return None if None in found else tuple(map(str, found))


def _hint(rules: object, ids: Mapping[str, list[str]], key: str) -> str:
    """Return what to add to the report of a misspelling, if the key may mean a new entry."""
    match entry_of(rules, key):
        case table, id, _ if id not in ids[table]:
            return f" A new {openings(rules)[table].noun} needs a `name`."
    return ""


def _key(path: _Path) -> str:
    return ".".join(str(part + 1) if isinstance(part, int) else part for part in path)


def _tunables(rules: object, kind: inspect.Type) -> dict[str, Tunable]:
    found = _walk((), rules, kind, rules)
    return {_key(each.path): each for each in found if each.path != ("revision",)}


def _walk(path: _Path, value: Any, kind: inspect.Type, rules: object) -> Iterator[Tunable]:
    match kind:
        case inspect.IntType():
            yield Tunable(path, value, kind)
        case inspect.StructType(fields=fields):
            for it in fields:
                yield from _walk((*path, it.name), getattr(value, it.name), it.type, rules)
        case inspect.TupleType(item_types=kinds):
            for index, item in enumerate(kinds):
                yield from _walk((*path, index), value[index], item, rules)
        case inspect.Metadata(inspect.DictType(value_type=item), extra={"ids": table}):
            # A table of modifiers leaves out those that are 0.
            for key in getattr(rules, table):
                yield Tunable((*path, key), value.get(key, 0), item)
        case inspect.Metadata(marked):
            yield from _walk(path, value, marked, rules)
        case inspect.DictType(value_type=item):
            for key in value:
                yield from _walk((*path, key), value[key], item, rules)
        case inspect.UnionType(types=(inspect.IntType() as number, inspect.NoneType())):
            yield Tunable(path, value, number)
        case _:
            yield Tunable(path, value, kind)


def _put(document: Any, rules: Any, path: _Path, value: Value) -> None:
    for part in path[:-1]:
        rules = rules[part] if hasattr(rules, "__getitem__") else getattr(rules, str(part))
        if isinstance(document, dict) and part not in document:  # It was at its default.
            document[part] = plain(rules)
        document = document[part]
    document[path[-1]] = value


def _drop_modifiers(document: Any, old: Mapping[str, Tunable], new: Mapping[str, Tunable]) -> None:
    """Take out the modifiers for entries that were removed."""
    for key in old.keys() - new.keys():
        *owners, last = old[key].path
        table = document
        for part in owners:
            table = table.get(part, {}) if isinstance(table, dict) else table[part]
        table.pop(last, None)
