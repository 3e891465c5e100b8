"""Turning a job's result into JSON where it is made, so that the server only passes it on."""

from collections.abc import Callable

import msgspec


def as_json(work: Callable[[], object]) -> bytes:
    return msgspec.json.encode(work())


def merged(*parts: object) -> dict[str, object]:
    """Return the fields of several structs as one JSON object."""
    fields = (msgspec.to_builtins(part) for part in parts if part is not None)
    return {name: value for each in fields for name, value in each.items()}
