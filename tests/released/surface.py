"""The public interfaces, as facts that can be compared between releases.

Each part has `offers`, of which a later release may only have more, and `demands`, of which it may
only have fewer.
"""

import inspect
import re
from importlib import import_module
from typing import get_args

import downhill
from tests.released.releases import command

MODULES = ["", ".actions", ".events", ".env", ".toboggan", ".road"]
GAMES = ["downhill", "toboggan", "road"]


def _part(offers, demands=()):
    return {"offers": sorted(set(offers)), "demands": sorted(set(demands))}


def python():
    parts = {}
    for suffix in MODULES:
        module = import_module(f"downhill{suffix}")
        actions = get_args(getattr(module, "Action", None))
        for name in module.__all__:
            parts[f"{module.__name__}.{name}"] = _describe(getattr(module, name), actions)
    for owner in (downhill.Game, downhill.Bot):
        for name, member in inspect.getmembers(owner):
            if not name.startswith("_"):
                parts[f"downhill.{owner.__name__}.{name}"] = _describe(member, ())
    return parts


def _describe(thing, actions):
    if inspect.isfunction(thing) or thing in actions or thing is downhill.Outcome:
        return _signature(thing)
    if members := get_args(thing):
        return _part(f"includes {member.__name__}" for member in members)
    if inspect.isclass(thing) and issubclass(thing, Exception):
        return _part(f"is a {base.__name__}" for base in thing.__mro__)
    if inspect.isclass(thing):
        return _part(f"has {field}" for field in getattr(thing, "__match_args__", ()))
    return _part([f"is a {type(thing).__name__}"])


def _signature(function):
    offers, demands = [], []
    for place, (name, each) in enumerate(inspect.signature(function).parameters.items()):
        if each.kind != each.KEYWORD_ONLY:
            offers.append(f"takes {name} in place {place}")
        if each.kind != each.POSITIONAL_ONLY:
            offers.append(f"takes {name} by name")
        if each.default is each.empty:
            demands.append(name)
        else:
            offers.append(f"{name} defaults to {each.default!r}")
    return _part(offers, demands)


def commands(*words):
    """Read each command's flags from its `--help`."""
    text = command(*words, "--help")
    options, _, listed = text.partition("\nCommands:\n")
    offers, demands = [], []
    for entry in re.split(r"\n(?=  \S)", options.partition("\nOptions:\n")[2]):
        flags = re.findall(r"--?[a-z][\w-]*", re.split(r"\s{2,}", entry.strip())[0])
        entry = " ".join(entry.split())
        offers += flags
        offers += [f"{flags[0]} {it}" for it in re.findall(r"\[(default: [^\s;\]]+)[;\]]", entry)]
        demands += flags if "required]" in entry else []
    parts = {" ".join(["downhill", *words]): _part(offers, demands)}
    for name in re.findall(r"^  (\w\S*)", listed, re.MULTILINE):
        parts |= commands(*words, name)
    return parts


def routes(http):
    """Read each route's body and answers from the server's OpenAPI schema."""
    document = http.get("/api/openapi.json").json()
    models, parts = document["components"]["schemas"], {}
    for path, methods in document["paths"].items():
        for method, route in methods.items():
            offers, demands = (
                [],
                [it["name"] for it in route.get("parameters", []) if it["required"]],
            )
            contents = {"body": route.get("requestBody", {})} | {
                status: answer for status, answer in route["responses"].items() if status < "300"
            }
            for place, content in contents.items():
                offers += [] if place == "body" else [f"answers {place}"]
                schema = content.get("content", {}).get("application/json", {}).get("schema", {})
                for fact in _facts(schema, place, models):
                    needed = place == "body" and fact.endswith(" is required")
                    (demands if needed else offers).append(fact)
            parts[f"{method.upper()} {path}"] = _part(offers, demands)
    return parts


def _facts(schema, place, models):
    if "$ref" in schema:
        schema = models[schema["$ref"].rpartition("/")[2]]
    for choice in schema.get("anyOf", []):
        yield from _facts(choice, place, models)
    if "type" in schema:
        yield f"{place} may be {schema['type']}"
    for value in [schema["const"]] if "const" in schema else schema.get("enum", []):
        yield f"{place} may be {value!r}"
    for name, field in schema.get("properties", {}).items():
        yield f"{place}.{name} exists"
        yield from _facts(field, f"{place}.{name}", models)
    yield from (f"{place}.{name} is required" for name in schema.get("required", []))
    yield from _facts(schema["items"], f"{place}[]", models) if "items" in schema else ()


def environments():
    """Keyed by name and version, so spaces and numbering can't change under the same one."""
    parts = {}
    for game in GAMES:
        env = downhill.env.make(game)
        offers = [f"action {number} is {action!r}" for number, action in enumerate(env.actions)]
        offers += [f"renders {mode}" for mode in env.metadata["render_modes"]]
        offers += [f"agents are {env.possible_agents}"]
        offers += [f"there are {env.action_space('seat_0').n} actions"]
        for key, box in env.observation_space("seat_0").items():
            offers += [f"{key} is {box.shape} {box.dtype}, {box.low.min()} to {box.high.max()}"]
        parts[env.metadata["name"]] = _part(offers)
    return parts


def breaks(old, new):
    """Return each way in which `new` would fail a program written for `old`.

    >>> breaks({"f": _part(["x"]), "g": _part([])}, {"f": _part(["y"], ["y"])})
    ['f no longer: x', 'f demands: y', 'g is gone']
    """
    found = []
    for name, was in old.items():
        if name not in new:
            found.append(f"{name} is gone")
            continue
        offers, demands = set(new[name]["offers"]), new[name]["demands"]
        found += [f"{name} no longer: {fact}" for fact in was["offers"] if fact not in offers]
        found += [f"{name} demands: {fact}" for fact in demands if fact not in was["demands"]]
    return found
