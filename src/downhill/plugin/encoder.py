"""What a game adds to its rules to become a learning environment."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Any, NamedTuple, Protocol, TypeVar

import numpy as np
from numpy.typing import NDArray

from downhill.engine.errors import SetupError

ViewT_contra = TypeVar("ViewT_contra", contravariant=True)
Vector = NDArray[np.float32]

VERSIONS = 0, 1
EDITION = 1
"""The edition that every game's `_v0` environment plays, which its spaces and numbering fit."""


class Encoding(NamedTuple):
    """An environment's spaces, for one version and one set of rules."""

    actions: Sequence[Hashable]
    """Every action that an agent can choose, in a fixed order."""
    observe: Callable[[Any], Vector]
    """Returns a seat's view as numbers from −1 to 1, always as many."""


class Encoder(Protocol[ViewT_contra]):
    """Turns views into observations. It never gets a state, so none can hold a secret."""

    def encoding(self, view: ViewT_contra, version: int) -> Encoding:
        """Return the spaces for games with this view's rules and mode, or raise `SetupError`."""

    def reward(self, view: ViewT_contra, standings: Sequence[Any]) -> float:
        """Return what the finished game is worth to the view's seat, from −1 to 1."""

    def progress(self, view: ViewT_contra) -> float:
        """Return the share of the whole game's distance that the view's seat has covered."""

    def text(self, view: ViewT_contra) -> str: ...

    def svg(self, view: ViewT_contra) -> str: ...


def misfit(what: str) -> SetupError:
    """Return the error for rules that version 0's fixed spaces can't hold."""
    return SetupError(
        f"Version 0 has no place for {what}. "
        "Pass version=1, whose spaces are made from the rules in force."
    )


def vector(numbers: Iterable[float], *more: Vector) -> Vector:
    """Return the numbers and any further arrays end to end, clipped to between −1 and 1."""
    joined = np.concatenate([np.fromiter(numbers, np.float32), *more], axis=None)
    return joined.clip(-1, 1)


def one_hot(value: object, among: Iterable[object]) -> list[float]:
    return [value == option for option in among]


def share(part: float, whole: float) -> float:
    """Return a ratio, or 0 where house rules have made the whole 0."""
    return part / whole if whole else 0.0
