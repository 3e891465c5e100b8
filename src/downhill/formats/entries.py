"""Open tables: those of a ruleset to which house rules may add entries, or from which take them.

A ruleset marks one in its types, as `Annotated[dict[Id, Entry], open_table("noun", most=20)]`.
Every entry has a `name`.
"""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from types import SimpleNamespace
from typing import Annotated, Any, NamedTuple

import msgspec
from msgspec import Meta, inspect
from msgspec.structs import asdict

from downhill.engine.errors import SetupError, unknown

LONGEST_ID = 40
ID_PATTERN = rf"^(?=.{{1,{LONGEST_ID}}}\Z)[a-z0-9]+(-[a-z0-9]+)*\Z"
Id = Annotated[str, Meta(pattern=ID_PATTERN)]
YES_OR_NO = {"true": True, "yes": True, "false": False, "no": False}


class Opening(NamedTuple):
    """What a ruleset's types say of one open table."""

    noun: str
    least: int
    most: int
    blank: Any
    """A new entry, before its fields are set."""
    stated: tuple[str, ...]
    """The fields that a saved file spells out for every new entry."""


def open_table(noun: str, *, most: int, least: int = 0, **blank: object) -> Meta:
    """Return the mark of an open table. `blank` holds what a new entry has unless it says more."""
    fields = {"name": f"New {noun}", **blank}
    return Meta(min_length=least, max_length=most, extra={"noun": noun, "blank": fields})


def by_id_in(table: str) -> Meta:
    """Return the mark of a table of modifiers, which has a number for each entry of another."""
    return Meta(extra={"ids": table})


def type_of(struct: object) -> inspect.Type:
    """Return what is known of a ruleset's type, or an entry's."""
    kind: type = type(struct)
    return _type_info(kind)


def openings(rules: object) -> dict[str, Opening]:
    """Return a ruleset's open tables, by their keys."""
    kind: type = type(rules)
    return _openings(kind)


_type_info = cache(inspect.type_info)


@cache
def _openings(ruleset: type) -> dict[str, Opening]:
    found = {}
    for field in getattr(_type_info(ruleset), "fields", ()):
        match field.type:
            case inspect.Metadata(
                inspect.DictType(_, inspect.StructType(entry), least, int(most)),
                extra={"noun": noun, "blank": blank},
            ):
                new = msgspec.convert(blank, entry)
                found[field.name] = Opening(noun, least or 0, most, new, tuple(blank))
    return found


def loose(key: str) -> str:
    """Return a key or an id without the differences that don't count.

    >>> loose("Cards.Apex_Cut"), loose("Night Owl")
    ('cards.apex-cut', 'night-owl')
    """
    parts = key.lower().replace("_", " ").replace("-", " ").split(".")
    return ".".join("-".join(part.split()) for part in parts)


def entry_of(rules: object, key: str) -> tuple[str, str, str] | None:
    """Return the open table, the id and the field (if any) that a key names, or None."""
    table, id, field, *_ = *loose(key).split(".", 2), "", ""
    tables = {loose(name): name for name in openings(rules)}
    return (tables[table], id, field) if table in tables and id else None


def with_ids(rules: Any, ids: Mapping[str, Iterable[str]]) -> SimpleNamespace:
    """Return the ruleset's fields, with those entries in its open tables, and new ones blank.

    It is no ruleset, since the parts needn't fit together until every change is made.
    """
    draft = asdict(rules)
    for table, kept in ids.items():
        blank = openings(rules)[table].blank
        draft[table] = {id: draft[table].get(id, blank) for id in kept}
    return SimpleNamespace(**draft)


def read_entries(
    rules: object, given: Mapping[str, object]
) -> tuple[dict[str, list[str]], dict[str, object]]:
    """Return the ids that each open table is to have, and the changes that are left to make."""
    ids = {table: list(getattr(rules, table)) for table in openings(rules)}
    rest: dict[str, object] = {}
    removed = set()
    for key, value in given.items():
        match entry_of(rules, key):
            case table, id, "":
                if not _is_kept(rules, table, id, value, given):
                    removed.add((table, id))
                continue
            case table, id, "name" if id not in ids[table]:
                _check_id(table, id)
                ids[table].append(id)
        rest[key] = value
    for key in rest:
        if (entry := entry_of(rules, key)) and entry[:2] in removed:
            raise SetupError(f"{entry[0]}.{entry[1]} is both removed and changed.")
    for table, opening in openings(rules).items():
        ids[table] = [id for id in ids[table] if (table, id) not in removed]
        if not opening.least <= (count := len(ids[table])) <= opening.most:
            limits = f"{opening.least} to {opening.most}"
            raise SetupError(f"There must be {limits} {table}, and these rules have {count}.")
    return ids, rest


def _is_kept(rules: object, table: str, id: str, value: object, given: Iterable[str]) -> bool:
    """Return whether a value for a whole entry leaves it in, as `true` or an empty table does."""
    noun, known = openings(rules)[table].noun, getattr(rules, table)
    kept = True if value == {} else YES_OR_NO.get(str(value).strip().lower())
    if id not in known and not any(entry_of(rules, key) == (table, id, "name") for key in given):
        hint = f' To add one, write {table}.{id[:LONGEST_ID]} = {{ name = "…" }}.'
        raise SetupError(unknown(noun, id, known) + hint * (kept is not False))
    if kept is None:
        raise SetupError(
            f"{table}.{id} must be a table of fields, or false to remove it, not {value!r:.60}."
        )
    return kept


def _check_id(table: str, id: str) -> None:
    if not re.match(ID_PATTERN, id):
        raise SetupError(
            f"{id[:80]!r} can't be an id in {table}: use up to {LONGEST_ID} letters from a to z, "
            "digits and dashes. Its `name` may be in any script."
        )
