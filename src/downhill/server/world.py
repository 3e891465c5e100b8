"""The time and the luck that a server runs on. Tests bring their own."""

from collections.abc import Callable
from time import time
from typing import NamedTuple

from downhill.server.luck import Luck


class World(NamedTuple):
    now: Callable[[], float] = time
    """In Unix seconds."""
    luck: Luck = Luck()
