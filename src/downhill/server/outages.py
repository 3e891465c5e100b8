"""When the server was stopped or its machine asleep, which no turn clock counts."""

from collections.abc import Iterable
from typing import NamedTuple

HEARTBEAT_SECONDS = 5
"""While a turn clock runs, the time is stored this often. A crash gives players that much extra."""


class Outage(NamedTuple):
    began: float
    ended: float


def time_lost(outages: Iterable[Outage], since: float) -> float:
    """Return the seconds after `since` for which the server was off.

    >>> time_lost([Outage(0, 10), Outage(20, 50), Outage(60, 65)], since=40)
    15
    """
    return sum(ended - max(began, since) for began, ended in outages if ended > since)
