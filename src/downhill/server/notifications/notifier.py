"""The one door through which the server tells players and the club anything."""

from collections.abc import Sequence
from contextlib import suppress

from downhill.server.errors import DamagedError, NotFoundError
from downhill.server.notifications.alarms import Alarms
from downhill.server.notifications.club_news import ClubNews
from downhill.server.notifications.outbox import Outbox
from downhill.server.notifications.player_news import PlayerNews
from downhill.server.notifications.push import Notice
from downhill.server.notifications.pusher import Pusher
from downhill.server.players.directory import Directory
from downhill.server.tables.registry import TableRegistry


class Notifier:
    def __init__(self, tables: TableRegistry, players: Directory, channels: Sequence[str]) -> None:
        services = tables.services
        self._now = services.world.now
        self._outbox, self._alarms = Outbox(self._now), Alarms(services.store)
        self.pusher = Pusher(services, self._outbox)
        self._players = PlayerNews(tables, players, self.pusher, self._alarms)
        self._club = ClubNews(services, channels, self._outbox, self._alarms)
        services.watchers.extend([self._players.watch, self._club.watch])

    def tell_player(self, player: str, title: str, text: str, link: str) -> None:
        """Queue a push to each of the player's devices that asked. `link` is as `#/table/ID`.

        It replaces earlier news with the same link.
        """
        self._players.note_call(player, link)
        self.pusher.tell(player, Notice(title, text, link))

    def tell_club(self, title: str, text: str, link: str) -> None:
        """Queue a message for the operator's channels, if there are any."""
        self._club.tell(title, text, link)

    async def tick(self) -> None:
        """Send whatever has fallen due."""
        now = self._now()
        for alarm in self._alarms.take_due(now):
            with suppress(NotFoundError, DamagedError):
                (self._club if alarm.kind in ("lobby", "stall") else self._players).ring(alarm)
        self._outbox.send_due()
        await self._alarms.save_if_due(now)

    async def stop(self) -> None:
        """Drop whatever is still being sent, and store the alarms."""
        await self._outbox.stop()
        await self._alarms.save()
