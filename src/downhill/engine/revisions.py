"""Revisions of a game's rule logic, and the switches that each one sets."""

from typing import TypeVar

from msgspec import UNSET, UnsetType

SwitchesT = TypeVar("SwitchesT")

Revision = int | UnsetType
"""The type of a ruleset's `revision` field. `UNSET` means the newest, and JSON leaves it out."""


class Revisions(dict[int, SwitchesT]):
    """A game's switches for each revision, counting from 1.

    >>> revisions = Revisions({1: "old", 2: "new"})
    >>> revisions.switches(1), revisions.switches(UNSET), revisions.number(UNSET)
    ('old', 'new', 2)
    """

    def number(self, revision: Revision) -> int:
        return len(self) if revision is UNSET else revision

    def switches(self, revision: Revision) -> SwitchesT:
        return self[len(self) if revision is UNSET else revision]  # Every step asks, so no call.
