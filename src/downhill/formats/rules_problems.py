"""Finding which of some changes are at fault, so that each problem is shown at its own field."""

import re
from collections.abc import Mapping
from typing import Any

from downhill.engine.errors import SetupError
from downhill.formats.entries import entry_of
from downhill.formats.tunables import tuned

Changes = Mapping[str, object]

MOST_PROBLEMS = 8
_MOST_SUSPECTS = 20


def tuned_as_far_as_possible(standard: Any, changes: Changes) -> tuple[Any, dict[str, str]]:
    """Return the rules with the changes that are sound, and what is wrong with others, by key.

    Of changes that don't fit together, the latest is blamed. The key "" is for the whole.
    """
    problems: dict[str, str] = {}
    for _ in range(MOST_PROBLEMS):
        try:
            return tuned(standard, changes), problems
        except SetupError as error:
            reason = str(error)
        key = _at_fault(standard, changes, reason)
        problems[key] = re.sub(rf"^{re.escape(key)} (must be .*), not .*", r"This \1.", reason)
        if not key:
            break
        # A new entry outlives a bad name, which is often one that is being typed.
        is_misnamed = _names_new_entry(standard, key) and reason.startswith(f"{key} must be")
        changes = {**changes, key: "…"} if is_misnamed else _without(standard, changes, key)
    return standard, problems


def _at_fault(standard: Any, changes: Changes, reason: str) -> str:
    if (first := reason.partition(" ")[0].removesuffix(":")) in changes:
        return first
    for key in [*reversed(list(changes))][:_MOST_SUSPECTS]:
        try:
            tuned(standard, _without(standard, changes, key))
        except SetupError as error:
            if str(error) == reason:
                continue
        return key
    return ""


def _without(standard: Any, changes: Changes, key: str) -> Changes:
    """Return the changes less that one. A new entry goes whole with its name."""
    gone = key.removesuffix("name") if _names_new_entry(standard, key) else f"{key}."
    return {it: value for it, value in changes.items() if not f"{it}.".startswith(gone)}


def _names_new_entry(standard: Any, key: str) -> bool:
    match entry_of(standard, key):
        case table, id, "name":
            return id not in getattr(standard, table)
    return False
