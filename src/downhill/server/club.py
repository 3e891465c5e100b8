"""All that a server keeps beyond single tables, and the chores that keep it up to date."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

from downhill.server.competitions.organiser import Competitions
from downhill.server.notifications.notifier import Notifier
from downhill.server.players.directory import Directory
from downhill.server.results.filing import Filer
from downhill.server.tables.registry import TableRegistry


@dataclass(frozen=True, kw_only=True)
class Policy:
    """What the operator has turned on."""

    passphrase: str | None = None
    channels: Sequence[str] = ()
    """Apprise URLs."""
    expire_days: float | None = None


class Club:
    def __init__(self, tables: TableRegistry, policy: Policy) -> None:
        self.tables, self.policy, self.store = tables, policy, tables.services.store
        self.players = Directory(self.store, tables.services.world)
        self.filer = Filer(tables)
        self.notifier = Notifier(tables, self.players, policy.channels)
        self.competitions = Competitions(tables, self.players, self.filer, self.notifier)

    @cached_property
    def id(self) -> str:
        return str(self.store.value("SELECT value FROM server WHERE name = 'id'"))

    @cached_property
    def salt(self) -> bytes:
        return str(self.store.value("SELECT value FROM server WHERE name = 'salt'")).encode()

    @property
    def chores(self) -> list[Callable[[], Awaitable[None]]]:
        """Each is run several times a second, and a slow one holds up no other."""
        return [self.tables.tick, self.filer.file_all, self.competitions.tick, self.notifier.tick]
