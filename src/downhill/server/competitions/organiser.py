"""Running the server's competitions."""

from downhill.server.notifications.notifier import Notifier
from downhill.server.players.directory import Directory
from downhill.server.results.filing import Filer
from downhill.server.tables.registry import TableRegistry


class Competitions:
    def __init__(
        self, tables: TableRegistry, players: Directory, filer: Filer, notifier: Notifier
    ) -> None:
        self._tables = tables

    async def tick(self) -> None:
        """Do whatever has fallen due."""

    def export(self, player: str) -> list[object]:
        """Return all that competitions hold of the player."""
        return []

    async def forget(self, player: str) -> None:
        """Take a player who is being deleted out of every competition."""
