"""The time and the luck that a server runs on. Tests bring their own."""

from collections.abc import Callable
from dataclasses import dataclass, field
from time import time

from downhill.server.luck import Luck
from downhill.server.outages import Outage


@dataclass
class World:
    now: Callable[[], float] = time
    """In Unix seconds."""
    luck: Luck = field(default_factory=Luck)
    longest_gap: float = 15
    """If the time jumps by more seconds than this, the machine was asleep."""
    outages: list[Outage] = field(default_factory=list)
