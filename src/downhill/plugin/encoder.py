"""What a game adds to its rules to become a learning environment."""

from collections.abc import Hashable, Sequence
from typing import Any, Protocol, TypeVar

ViewT_contra = TypeVar("ViewT_contra", contravariant=True)

EDITION = 1
"""The edition that every game's `_v0` environment plays, which its spaces and numbering fit."""


class Encoder(Protocol[ViewT_contra]):
    """Turns views into observations. It never gets a state, so none can hold a secret."""

    def actions(self) -> Sequence[Hashable]:
        """Return every action that can be legal under `EDITION`'s standard, in a fixed order."""

    def observe(self, view: ViewT_contra) -> Sequence[float]:
        """Return a seat's view as numbers from −1 to 1, always as many."""

    def reward(self, view: ViewT_contra, standings: Sequence[Any]) -> float:
        """Return what the finished game is worth to the view's seat, from −1 to 1."""

    def text(self, view: ViewT_contra) -> str: ...

    def svg(self, view: ViewT_contra) -> str: ...
