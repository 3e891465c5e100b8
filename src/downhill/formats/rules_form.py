"""A ruleset as a form to fill in: its groups, their entries, and a field for each key."""

from collections.abc import Sequence
from itertools import groupby
from typing import Literal

from msgspec import Struct, inspect
from msgspec.structs import replace

from downhill.formats.descriptions import Described, Descriptions, Group, Meaning, is_idle
from downhill.formats.tunables import OpenTable, Tunable, Value, open_tables


class Field(Struct, kw_only=True):
    key: str
    label: str
    about: str
    value: Value
    """The standard one."""
    kind: Literal["number", "switch", "text", "choice", "list"] = "text"
    least: int | None = None
    most: int | None = None
    """The largest number, or the longest text."""
    options: Sequence[str] = ()
    refers_to: str = ""
    """The table whose ids are its options. For a number, the one whose id ends its key."""
    optional: bool = False
    """Whether an entry does nothing by it, as long as it has that value."""


class Entry(Struct):
    id: str
    name: str
    fields: Sequence[Field]


class FormGroup(Struct, kw_only=True):
    title: str
    about: str
    fields: Sequence[Field] = ()
    table: str = ""
    """If it is a table, which has `entries` in place of `fields`."""
    each: str = ""
    entries: Sequence[Entry] = ()
    blank: Sequence[Field] = ()
    """A new entry's fields, by their keys within it, if entries may be added and removed."""
    modifiers: Sequence[Field] = ()
    """What every entry gains for each new one in another table, whose id or name is `{}`."""


def form_groups(descriptions: Descriptions, rules: object) -> list[FormGroup]:
    tables = open_tables(rules)
    return [
        _table(descriptions, group, list(keys), tables.get(group.holds[0]))
        if group.each
        else FormGroup(title=group.title, about=group.about, fields=_fields(list(keys)))
        for group, keys in groupby(descriptions.describe(rules), lambda it: it.group)
    ]


def _table(
    descriptions: Descriptions, group: Group, keys: list[Described], opened: OpenTable | None
) -> FormGroup:
    [table] = group.holds

    def within(key: str, tunable: Tunable) -> Field:
        return _field(key, tunable, descriptions.meaning_of(f"{table}.new.{key}"))

    modifiers = {
        f"{each.key.split('.', 2)[2].rpartition('.')[0]}.{{}}": each.tunable._replace(value=0)
        for each in keys
        if each.meaning.refers_to and isinstance(each.tunable.kind, inspect.IntType)
    }
    blank = [within(*it) for it in opened.fields.items()] if opened else []
    entries = groupby(keys, lambda it: (it.key.split(".")[1], it.entry))
    return FormGroup(
        title=group.title,
        about=group.about,
        table=table,
        each=group.each,
        entries=[Entry(id, name, _fields(list(own))) for (id, name), own in entries],
        blank=_in_order(sorted(blank, key=lambda it: it.optional)),
        modifiers=[within(*it) for it in modifiers.items()],
    )


def _fields(keys: Sequence[Described]) -> list[Field]:
    return _in_order([_field(each.key, each.tunable, each.meaning) for each in keys])


def _in_order(fields: list[Field]) -> list[Field]:
    """Return the fields with any name first."""
    return sorted(fields, key=lambda it: it.key.rpartition(".")[2] != "name")


def _field(key: str, tunable: Tunable, meaning: Meaning) -> Field:
    field = Field(
        key=key,
        label=meaning.label,
        about=meaning.about,
        value=tunable.value,
        refers_to=meaning.refers_to,
        optional=is_idle(tunable.value),
    )
    match tunable.kind:
        case _ if tunable.is_switch:
            return replace(field, kind="switch")
        case inspect.IntType(ge=least, le=most):
            return replace(field, kind="number", least=least, most=most)
        case inspect.LiteralType(values=options):
            return replace(field, kind="choice", options=options)
        case inspect.VarTupleType(item):
            return replace(field, kind="list", options=getattr(item, "values", ()))
        case _ if meaning.refers_to:
            return replace(field, kind="choice")
    return replace(field, most=getattr(tunable.kind, "max_length", None))
