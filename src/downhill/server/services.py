"""What all the tables of a server share."""

from typing import NamedTuple

from downhill.server.compute.workers import Workers
from downhill.server.players.limits import Limits
from downhill.server.storage.store import Store
from downhill.server.world import World


class Services(NamedTuple):
    store: Store
    workers: Workers
    limits: Limits
    address: str
    """Where friends reach the server, ending in a slash."""
    world: World
