"""Write the page's `messages.d.ts` files from the Python types of what the server sends and takes.

python scripts/page_types.py
"""

import dataclasses
import json
from collections.abc import Collection, Iterator, Mapping
from functools import reduce
from inspect import isclass
from operator import or_
from pathlib import Path
from types import ModuleType, NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

import msgspec
from pydantic import BaseModel, JsonValue

from downhill.engine.game import Event, Standing
from downhill.games import EXAMPLES, OFFERED, load_plugin
from downhill.lab import comparison, track_report
from downhill.plugin import coach
from downhill.plugin.builder import Edit
from downhill.plugin.plugin import AnyPlugin
from downhill.server.competitions import overview
from downhill.server.compute.jobs import builder, games, rules_editor
from downhill.server.http import bodies
from downhill.server.http.app import WEB
from downhill.server.http.page import (
    competitions,
    devices,
    holdings,
    leaderboards,
    notifications,
    open_tables,
    player,
    results,
    tables,
)
from downhill.server.players import belongings
from downhill.server.players import tables as own_tables
from downhill.server.tables import messages, updates

HEADING = "// Generated from the Python types by scripts/page_types.py. Don't edit it.\n"
SCALARS = {NoneType: "null", bool: "boolean", int: "number", float: "number", str: "string"}
SCREENS = {
    "player": [player, devices, holdings, belongings, own_tables, open_tables],
    "record": [results],
    "competitions": [competitions, overview],
    "notifications": [notifications],
    "rules": [rules_editor, comparison],
}
"""The modules whose messages each folder of the page needs."""
OPEN = {Any: "any", object: "unknown"}


class Declarations:
    """One file of TypeScript declarations, which grows with each type that it is asked to name."""

    def __init__(self) -> None:
        self._classes: dict[str, type] = {}
        self._texts: dict[str, str] = {}

    def __str__(self) -> str:
        return "\n".join([HEADING, *(text for _, text in sorted(self._texts.items()))])

    def alias(self, name: str, *hints: Any) -> None:
        if (meaning := self._union(hints)) != name:
            self._texts[name] = f"export type {name} = {meaning};\n"

    def name(self, hint: Any) -> str:
        """Return the TypeScript for a type's JSON form, declaring any class that it mentions."""
        origin, args = get_origin(hint), get_args(hint)
        if hint is JsonValue:
            return "any"
        if plain := (SCALARS | OPEN).get(hint):
            return plain
        if origin is Literal:
            return " | ".join(map(json.dumps, args))
        if origin in (Union, UnionType):
            return self._union(args)
        if hasattr(origin, "__mro__") and issubclass(origin, Mapping):
            return f"Record<{self.name(args[0])}, {self.name(args[1])}>"
        if origin is tuple and args[-1] is not ...:
            return f"[{', '.join(map(self.name, args))}]"
        if hasattr(origin, "__mro__") and issubclass(origin, Collection):
            item = self.name(args[0])
            return f"({item})[]" if " | " in item else f"{item}[]"
        return self._declare(hint)

    def _union(self, hints: Collection[Any]) -> str:
        named = (self.name(hint) for hint in hints if hint is not msgspec.UnsetType)
        return " | ".join(dict.fromkeys(named))

    def _field(self, owner: type, hint: Any) -> str:
        # A request may leave out whatever has a default.
        if issubclass(owner, BaseModel) and any(
            map(dataclasses.is_dataclass, (hint, *get_args(hint)))
        ):
            return f"Partial<{self.name(hint)}>"
        return self.name(hint)

    def _declare(self, cls: type) -> str:
        name = cls.__name__.lstrip("_")
        if name not in self._classes:
            self._classes[name] = cls
            if issubclass(cls, tuple):
                items = (f"{key}: {self.name(hint)}" for key, hint in get_type_hints(cls).items())
                self._texts[name] = f"export type {name} = [{', '.join(items)}];\n"
            else:
                lines = (f"  {key}: {self._field(cls, hint)};\n" for key, hint in _fields(cls))
                self._texts[name] = f"export interface {name} {{\n{''.join(lines)}}}\n"
        elif self._classes[name] is not cls:
            raise TypeError(f"{cls} and {self._classes[name]} need names of their own.")
        return name


def _fields(cls: type) -> Iterator[tuple[str, Any]]:
    """Yield each field's name, with `?` if it may be missing, and its type."""
    hints = get_type_hints(cls)
    if issubclass(cls, BaseModel):
        for name, model in cls.model_fields.items():
            yield name + "?" * (not model.is_required()), hints[name]
    elif issubclass(cls, msgspec.Struct):
        config = cls.__struct_config__
        if config.tag is not None:
            yield str(config.tag_field), Literal[config.tag]
        for field in msgspec.structs.fields(cls):
            omitted = field.default is msgspec.UNSET or (
                config.omit_defaults and not field.required
            )
            hint = hints[field.name]
            if omitted and field.default is None:
                hint = reduce(or_, (each for each in get_args(hint) if each is not NoneType))
            yield field.encode_name + "?" * omitted, hint
    elif dataclasses.is_dataclass(cls) or issubclass(cls, dict):
        yield from hints.items()
    else:
        raise TypeError(f"{cls} has no JSON form that the page could be told of.")


def of_modules(*modules: ModuleType) -> Declarations:
    """Return the declarations of every message class that those modules define."""
    found = Declarations()
    for module in modules:
        for cls in filter(isclass, vars(module).values()):
            is_data = dataclasses.is_dataclass(cls) or issubclass(
                cls, msgspec.Struct | dict | BaseModel
            )
            is_own = cls.__module__ == module.__name__ and not cls.__name__.startswith("_")
            if is_data and is_own and cls not in (coach.Coach, bodies.Body):
                found.name(cls)
    return found


def of_game(plugin: AnyPlugin) -> Declarations:
    """Return the declarations of all that a game's presenter, tools and rules give its page."""
    found, presenter = Declarations(), plugin.presenter
    package = type(plugin.game).__module__.rpartition(".")[0]
    events = [each for each in _subclasses(Event) if each.__module__.startswith(f"{package}.")]
    found.alias("GameEvent", *sorted(events, key=lambda event: event.__name__))
    found.alias("Action", plugin.game.action_type)
    found.alias("Result", *get_args(_returned(plugin.game.standings)))
    for result in _subclasses(Standing):
        if result.__module__.startswith(f"{package}."):
            found.name(result)
    for part in ("lobby", "board", "scene", "prompt"):
        found.alias(part.capitalize(), _returned(getattr(presenter, part)))
    for function in (*plugin.tools.values(), plugin.leaderboards and plugin.leaderboards.contest):
        if function:
            found.name(_returned(function))
    return found


def _returned(function: Any) -> Any:
    return get_type_hints(function).get("return", NoneType)


def _subclasses(cls: type) -> Iterator[type]:
    for each in cls.__subclasses__():
        yield each
        yield from _subclasses(each)


def generated() -> dict[Path, str]:
    """Return the text that each file should have."""
    shared = of_modules(messages, bodies, updates, coach, games, leaderboards, tables)
    files = {"api": shared, "builder": of_modules(builder, track_report)}
    files |= {folder: of_modules(*modules) for folder, modules in SCREENS.items()}
    files["builder"].alias("Edit", Edit)
    files |= {f"games/{id}": of_game(load_plugin(id)) for id in OFFERED + EXAMPLES}
    return {WEB / folder / "messages.d.ts": str(types) for folder, types in files.items()}


if __name__ == "__main__":
    for path, text in generated().items():
        path.write_text(text, encoding="utf-8")
