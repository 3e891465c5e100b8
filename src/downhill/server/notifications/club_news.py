"""What the club's channels are told, and how often."""

import logging
from collections import deque
from collections.abc import Sequence
from functools import partial

from downhill.server.errors import LimitError
from downhill.server.notifications import wording
from downhill.server.notifications.alarms import Alarm, Alarms
from downhill.server.notifications.channels import Channel
from downhill.server.notifications.outbox import Outbox
from downhill.server.players.limits import DAY, Allowance
from downhill.server.tables.state import TableState
from downhill.server.tables.table import Services

LOBBY_SECONDS = 30
"""How long a lobby is listed before it is announced, since it may fill or be unlisted at once."""
STALL_SECONDS = DAY
TABLES_AN_HOUR = 6
NEWS_AN_HOUR = 30

_HOUR = 60 * 60
_WHOLE_TABLE = -1
"""In place of an alarm's seat."""

_log = logging.getLogger(__name__)


class ClubNews:
    def __init__(
        self, services: Services, urls: Sequence[str], outbox: Outbox, alarms: Alarms
    ) -> None:
        self._services, self._outbox, self._alarms = services, outbox, alarms
        self._channels = [Channel(number, url) for number, url in enumerate(urls, 1)]
        # Anyone can list a lobby, so tables don't share the allowance of other news.
        self._tables = _hourly(TABLES_AN_HOUR, "tables")
        self._news = _hourly(NEWS_AN_HOUR, "competitions")
        self._announced: deque[str] = deque(maxlen=1000)

    def tell(self, title: str, text: str, link: str) -> None:
        self._post(self._news, title, text, link)

    def watch(self, id: str, old: TableState | None, new: TableState) -> None:
        """Set a listed table's alarms. Any other's id would let the channel's readers in."""
        if not self._channels or new.config.local or not new.config.settings.listed:
            return
        now, race = self._services.world.now(), wording.race_name(new)
        if not new.started:
            if old is None or not old.config.settings.listed:
                self._alarms.set(Alarm(id, _WHOLE_TABLE, "lobby", now, now + LOBBY_SECONDS, race))
        elif new.people_to_play and len(new.config.people) > 1:
            self._alarms.set(Alarm(id, _WHOLE_TABLE, "stall", now, now + STALL_SECONDS, race))
        else:
            self._alarms.cancel(id, _WHOLE_TABLE, "stall")

    def ring(self, alarm: Alarm) -> None:
        """Post what the alarm was set for, if that still holds."""
        config, phase, waiting, _ = self._services.store.peek(alarm.table)
        link = f"#/table/{alarm.table}"
        if not config.settings.listed:
            return
        if alarm.kind == "stall" and waiting:
            names = wording.listing([config.seat(seat).name for seat in waiting])
            text = f"It has waited {wording.span(self._services.world.now() - alarm.since)}"
            self._post(self._tables, f"{alarm.race} is held up", f"{text} for {names}.", link)
        free = sum(seat is None or seat.unclaimed for seat in config.seats)
        if phase == "lobby" and free and alarm.table not in self._announced:
            self._announced.append(alarm.table)
            title = f"A {alarm.race} table is open"
            self._post(self._tables, title, wording.invitation(config, free), link)

    def _post(self, allowance: Allowance, title: str, text: str, link: str) -> None:
        if not self._channels:
            return
        try:
            allowance.take()
        except LimitError as error:
            _log.warning("%s", error)
            return
        url = self._services.address + link
        for channel in self._channels:
            send = partial(channel.send, title, text, url)
            self._outbox.add(channel.recipient, (title, text, link), send)


def _hourly(most: int, subject: str) -> Allowance:
    refusal = f"A message to the club was dropped: {subject} get {most} an hour."
    return Allowance(most, most / _HOUR, refusal)
