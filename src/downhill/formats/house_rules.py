"""House rules: a name and all that differs from the standard, kept as a TOML file."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path, PurePath
from typing import Annotated, Any, NamedTuple, TypeVar
from unicodedata import normalize

from msgspec import Meta, Struct
from msgspec.structs import replace

from downhill.engine.editions import edition_of
from downhill.engine.errors import SetupError
from downhill.formats.entries import entry_of, loose, openings
from downhill.formats.files import read_text
from downhill.formats.toml import comments_in, read_toml
from downhill.formats.tunables import (
    Value,
    differences,
    flattened,
    open_tables,
    tunables,
    tuned,
    written,
)

MAX_BYTES = 32 * 1024
LONGEST_NAME = 60
UNNAMED = "House rules"
_HEADING = "# Only what differs from the standard."
RulesName = Annotated[str, Meta(max_length=255)]
"""The name of the file that a page read house rules from."""
SetupT = TypeVar("SetupT", bound=Struct)
_Additions = dict[tuple[str, str], dict[str, Value]]
"""The fields of each new entry, by its table and id."""


class Notice(Struct, frozen=True, forbid_unknown_fields=True):
    """House rules in words. A record keeps them, since the standard rules may later change."""

    name: str
    changes: tuple[str, ...]


class HouseRules(NamedTuple):
    name: str
    standard: Any
    rules: Any

    def changed(self, settings: Iterable[str]) -> "HouseRules":
        """Return these rules with further changes, each written `KEY=VALUE`."""
        given = {key: _typed(key, text) for key, text in map(split_setting, settings)}
        return self._replace(rules=tuned(self.rules, given))

    @property
    def edition(self) -> int:
        return edition_of(self.standard)

    @property
    def changes(self) -> dict[str, Value]:
        """Each key that differs. A new entry gives its fields, and one that was removed False."""
        if self.rules is self.standard:
            return {}
        return {key: new for key, (_, new) in differences(self.standard, self.rules).items()}

    @property
    def notice(self) -> Notice:
        added, others = self._additions()
        lines = [self._new_in_words(entry, fields) for entry, fields in added.items()]
        switches = {key for key, it in tunables(self.rules).items() if it.is_switch}
        for key, values in others.items():
            old, new = (bool(it) if key in switches and it is not None else it for it in values)
            lines.append(self._gone_in_words(key) or _in_words(key, old, new))
        return Notice(self.name or UNNAMED, tuple(lines))

    def toml(self) -> str:
        added, others = self._additions()
        lines = [f"name = {written(self.name)}"] if self.name else []
        lines += [f"edition = {self.edition}", ""]
        for (table, id), fields in added.items():
            pairs = ", ".join(f"{field} = {written(value)}" for field, value in fields.items())
            lines.append(f"{table}.{id} = {{ {pairs} }}")
        lines += [f"{key} = {written(new)}" for key, (_, new) in others.items()]
        return "".join(f"{line}\n" for line in [_HEADING, *lines])

    def _additions(self) -> tuple[_Additions, dict[str, tuple[Value, Value]]]:
        """Return the new entries, and the differences that are left."""
        added: _Additions = {}
        others = {}
        for key, (old, new) in differences(self.standard, self.rules).items():
            table, id, *field = *key.split(".", 2), ""
            if table in openings(self.rules) and id not in getattr(self.standard, table):
                added.setdefault((table, id), {"name": None})[field[0]] = new
            else:
                others[key] = old, new
        return added, others

    def _new_in_words(self, entry: tuple[str, str], fields: dict[str, Value]) -> str:
        table = open_tables(self.rules)[entry[0]]
        facts = ", ".join(
            f"{re.sub('[-_.]', ' ', field)} {_spoken(value)}"
            for field, value in fields.items()
            if field != "name" and (field not in table.fields or value != table.fields[field].value)
        )
        return f"New {table.noun}: {fields['name']}" + f" ({facts})" * bool(facts)

    def _gone_in_words(self, key: str) -> str | None:
        match entry_of(self.standard, key):
            case table, id, "":
                noun = openings(self.standard)[table].noun
                return f"{noun.capitalize()} removed: {getattr(self.standard, table)[id].name}"
        return None


def with_house_rules(setup: SetupT, house: HouseRules | None) -> SetupT:
    """Return the set-up, which must have `rules` and `house` fields, under those house rules."""
    if house is None:
        return setup
    if not house.changes:
        return replace(setup, rules=house.standard)
    return replace(setup, rules=house.rules, house=house.notice)


def split_setting(setting: str) -> tuple[str, str]:
    key, equals, value = setting.partition("=")
    if not equals:
        raise SetupError(f"Write a change as KEY=VALUE, not {setting[:80]!r}.")
    return key.strip(), value


def read_house_rules(path: Path, standard: Any) -> HouseRules:
    return parse_house_rules(read_text(path, MAX_BYTES, SetupError), str(path), standard)


def parse_house_rules(text: str, source: str, standard: Any) -> HouseRules:
    """Return a file's rules, laid over that standard, whose edition it mustn't contradict.

    `source` begins any error, and names unnamed rules.
    """
    name = PurePath(source).stem[:LONGEST_NAME]
    changes: dict[str, object] = {}
    seen = set()
    with _reading(source):
        for spelling, value in flattened(read_toml(text, MAX_BYTES)):
            if spelling.strip().lower() == "name":
                name = _name(value) or name
            elif spelling.strip().lower() == "edition":
                _check_edition(_edition(value), edition_of(standard))
            elif loose(spelling) in seen and value != {}:
                raise SetupError(f"{spelling[:80]!r} is set twice.")
            else:
                seen.add(loose(spelling))
                changes[spelling] = value
        return HouseRules(name, standard, tuned(standard, changes))


def has_comments(text: str) -> bool:
    """Return whether a rules file has comments that `HouseRules.toml` wouldn't write again."""
    return any(comment != _HEADING for comment in comments_in(text))


def named_edition(text: str, source: str) -> int | None:
    """Return the edition that a file of house rules says that it is for, if it does."""
    with _reading(source):
        given = {key.strip().lower(): it for key, it in read_toml(text, MAX_BYTES).items()}
        return _edition(given["edition"]) if "edition" in given else None


@contextmanager
def _reading(source: str) -> Iterator[None]:
    try:
        yield
    except RecursionError:
        raise SetupError(f"{source}: This is nested far too deeply to be house rules.") from None
    except SetupError as error:
        raise SetupError(f"{source}: {error}") from None


def _typed(key: str, text: str) -> object:
    """Return a setting's value: a table, a list or quoted text as TOML reads it, or else as it is.

    >>> _typed("key", ' { name = "Hail" }'), _typed("key", "no-fear,flow")
    ({'name': 'Hail'}, 'no-fear,flow')
    """
    if not text.lstrip().startswith(("{", "[", '"')):
        return text
    try:
        return read_toml(f"it = {text}", MAX_BYTES)["it"]
    except SetupError as error:
        if text.lstrip().startswith("{"):
            raise SetupError(f"{key[:80]}: {error}") from None
        return text


def _name(value: object) -> str:
    name = normalize("NFC", " ".join(str(value).split()))
    if len(name) > LONGEST_NAME or re.search(r"[\x00-\x1f\x7f-\x9f]", name):
        raise SetupError(f"The name must be plain text of up to {LONGEST_NAME} letters.")
    return name


def _edition(value: object) -> int:
    if not (number := re.fullmatch(r"([0-9]{1,6})(\.0)?", str(value).strip())):
        raise SetupError(f"The edition must be a whole number, such as 1, not {value!r:.60}.")
    return int(number[1])


def _check_edition(named: int, chosen: int) -> None:
    if named != chosen:
        raise SetupError(
            f"These rules are for edition {named}, and the game is set to edition {chosen}. "
            f"Choose edition {named}, or take the `edition` line out of the file."
        )


def _in_words(key: str, old: Value, new: Value) -> str:
    """Return a change as players are told it.

    >>> _in_words("gears.2.up_to", 7, 8)
    'Gears 2, up to: 8 instead of 7'
    """
    *owner, what = re.sub("[-_]", " ", key).split(".")
    name = f"{' '.join(owner)}, {what}" if owner else what
    return f"{name.capitalize()}: {_spoken(new)} instead of {_spoken(old)}"


def _spoken(value: Value) -> str:
    if value is None:
        return "the track's own"
    if isinstance(value, bool):
        return "yes" if value else "no"
    return " and ".join(value) or "none" if isinstance(value, tuple) else str(value)
