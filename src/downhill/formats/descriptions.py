"""What a game's rule keys mean, read from its `descriptions.toml`, and searching them."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from importlib.resources.abc import Traversable
from typing import NamedTuple

import msgspec
from msgspec import Struct

from downhill.formats.tunables import Tunable, Value, tunables


class Group(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    about: str
    holds: tuple[str, ...]
    """The first parts of its keys."""
    each: str = ""
    """If it is one table of like entries, the word for one."""


class Meaning(Struct, frozen=True, array_like=True):
    label: str
    """`{}` here or in `about` stands for the key's last part."""
    about: str
    refers_to: str = ""
    """The table whose ids the value holds, if any. For a number, the one whose id ends its key."""


class Described(NamedTuple):
    """One key of a ruleset."""

    key: str
    tunable: Tunable
    group: Group
    entry: str
    """The name of the entry that it is part of, if any."""
    meaning: Meaning

    @property
    def title(self) -> str:
        return f"{self.entry}: {self.meaning.label}" if self.entry else self.meaning.label

    @property
    def is_idle(self) -> bool:
        """Whether it is something that its entry could do, and doesn't."""
        return bool(self.entry) and is_idle(self.tunable.value)

    def mentions(self, words: Iterable[str]) -> bool:
        text = _plain(f"{self.key} {self.group.title} {self.title} {self.meaning.about}")
        return all(_plain(word).strip() in text for word in words)


class Descriptions(Struct, frozen=True, forbid_unknown_fields=True):
    groups: tuple[Group, ...] = ()
    keys: dict[str, Meaning] = {}
    """By pattern, in which `*` is any one part of a key. The first that fits counts."""

    def pattern_of(self, key: str) -> str | None:
        """Return the pattern that describes a key.

        >>> Descriptions(keys={"gears.*.pedal": Meaning("Pedal", "")}).pattern_of("gears.2.pedal")
        'gears.*.pedal'
        """
        return next((it for it in self.keys if _compiled(it).fullmatch(key)), None)

    def meaning_of(self, key: str) -> Meaning:
        """Return what the key means. One that nobody has described is called by its own words."""
        if (pattern := self.pattern_of(key)) is None:
            return Meaning(_plain(key).capitalize(), "")
        found, last = self.keys[pattern], _plain(key.rpartition(".")[2])
        label = found.label.replace("{}", last)
        about = found.about.replace("{}", last)
        return Meaning(label[0].upper() + label[1:], about, found.refers_to)

    def group_of(self, key: str) -> Group:
        first = key.partition(".")[0]
        return next((group for group in self.groups if first in group.holds), _OTHERS)

    def describe(self, rules: object) -> list[Described]:
        """Return every key of the ruleset, group by group."""
        known, found = tunables(rules), []
        for key, tunable in known.items():
            group = self.group_of(key)
            entry = _entry_name(key, group, known) if group.each else ""
            found.append(Described(key, tunable, group, entry, self.meaning_of(key)))
        order = [*self.groups, _OTHERS]
        return sorted(found, key=lambda it: order.index(it.group))


_OTHERS = Group("Rules", "", ())


def read_descriptions(file: Traversable | None) -> Descriptions:
    return msgspec.toml.decode(file.read_bytes(), type=Descriptions) if file else Descriptions()


def is_idle(value: Value) -> bool:
    """Return whether an entry's field with this value makes no difference to it."""
    return not value or value == "auto"


def _entry_name(key: str, group: Group, known: Mapping[str, Tunable]) -> str:
    table, id, *_ = key.split(".")
    if name := known.get(f"{table}.{id}.name"):
        return str(name.value)
    return (f"{group.each} {id}" if id.isdigit() else _plain(id)).capitalize()


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(re.escape(pattern).replace(r"\*", "[^.]+"))


def _plain(text: str) -> str:
    return re.sub("[-_.]", " ", text).lower()
