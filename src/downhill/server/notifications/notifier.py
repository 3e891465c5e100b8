"""Deciding who is told what, and sending it."""

from collections.abc import Sequence

from downhill.server.players.directory import Directory
from downhill.server.tables.registry import TableRegistry


class Notifier:
    def __init__(self, tables: TableRegistry, players: Directory, channels: Sequence[str]) -> None:
        self._tables = tables

    def tell_player(self, player: str, title: str, text: str, link: str) -> None:
        """Queue a push to each of the player's devices that asked. `link` is as `#/table/ID`."""

    def tell_club(self, title: str, text: str, link: str) -> None:
        """Queue a message for the operator's channels, if there are any."""

    async def tick(self) -> None:
        """Send whatever has fallen due."""

    async def stop(self) -> None:
        """Drop whatever is still being sent."""
