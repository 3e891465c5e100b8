"""When a table is worth a push to one of its people."""

from functools import partial

from downhill.server.errors import DamagedError, NotFoundError
from downhill.server.notifications import wording
from downhill.server.notifications.alarms import Alarm, Alarms
from downhill.server.notifications.push import Notice
from downhill.server.notifications.pusher import Pusher
from downhill.server.players.directory import Directory
from downhill.server.players.limits import DAY
from downhill.server.tables.config import Seat, TableConfig
from downhill.server.tables.registry import TableRegistry
from downhill.server.tables.state import TableState
from downhill.server.world import time_lost

GRACE_SECONDS = 15
"""How long a table waits before it calls a person who hasn't got it open."""
OPEN_GRACE_SECONDS = 120
"""The same for a person who has, and so is probably thinking."""
QUIET_SECONDS = 300
"""The least time between two calls to one table."""
LONG_CLOCK = 10 * 60
"""A turn clock of this many seconds or more brings a reminder."""
REMINDER_SHARE = 0.25
"""How much of the clock is then left."""


class PlayerNews:
    def __init__(
        self, tables: TableRegistry, players: Directory, pusher: Pusher, alarms: Alarms
    ) -> None:
        self._tables, self._players, self._pusher, self._alarms = tables, players, pusher, alarms
        self._world = tables.services.world
        self._called: dict[tuple[str, str], float] = {}
        """When each player was last called to each link, the earliest first."""

    def watch(self, id: str, old: TableState | None, new: TableState) -> None:
        """Set and cancel a changed table's alarms, and tell what needn't wait."""
        config = new.config
        if not new.started or config.local or not (len(config.people) > 1 or config.competition):
            return
        before, after = _decisions(old), _decisions(new)
        for seat, _ in before - after:
            self._alarms.cancel(id, seat, "turn", "start", "clock")
        for seat, _ in after - before:
            self._await_turn(id, new, seat)
        if old is None:
            return
        if new.phase == "over":
            if old.phase != "over":
                self._tell_result(id, new)
        elif not old.started:
            self._await_start(id, new)
        elif config is not old.config:
            self._tell_timeouts(id, old, new)

    def ring(self, alarm: Alarm) -> None:
        """Push what the alarm was set for, if that still holds, or put it off."""
        config, phase, waiting, _ = self._tables.services.store.peek(alarm.table)
        seat = config.seat(alarm.seat)
        player = self._players.owner(seat.key)
        if player is None or phase != "playing":
            return
        text = wording.with_rivals(alarm.race, config, alarm.seat)
        if alarm.seat not in waiting:
            if alarm.kind == "start" and not seat.away:
                self._tell_absent(alarm.table, seat, "Your race has started", text)
        elif alarm.kind == "turn":
            self._call(alarm, player, seat, text)
        elif alarm.kind == "clock":
            self._remind(alarm, player, config, text)

    def note_call(self, player: str, link: str) -> None:
        """Remember that the player has just been sent there, so that they aren't again soon."""
        now = self._world.now()
        self._called.pop((player, link), None)
        self._called[player, link] = now
        while self._called[earliest := next(iter(self._called))] < now - 2 * QUIET_SECONDS:
            del self._called[earliest]

    def _await_turn(self, id: str, state: TableState, seat: int) -> None:
        now, race = self._world.now(), wording.race_name(state)
        self._alarms.set(Alarm(id, seat, "turn", now, now + GRACE_SECONDS, race))
        if (clock := state.config.settings.clock or 0) >= LONG_CLOCK:
            due = state.deadlines[seat] - clock * REMINDER_SHARE
            self._alarms.set(Alarm(id, seat, "clock", now, due, race))

    def _await_start(self, id: str, state: TableState) -> None:
        now, race = self._world.now(), wording.race_name(state)
        for number, seat in enumerate(state.config.taken):
            if seat.key and number not in state.people_to_play:
                self._alarms.set(Alarm(id, number, "start", now, now + GRACE_SECONDS, race))

    def _call(self, alarm: Alarm, player: str, seat: Seat, text: str) -> None:
        now, link = self._world.now(), _link(alarm.table)
        called = self._called.get((player, link), 0)
        if called >= alarm.since:
            return
        if now < called + QUIET_SECONDS:
            self._alarms.set(alarm._replace(due=called + QUIET_SECONDS))
        elif now < alarm.since + OPEN_GRACE_SECONDS and self._is_present(alarm.table, seat):
            self._alarms.set(alarm._replace(due=now + GRACE_SECONDS))
        else:
            self.note_call(player, link)
            self._pusher.tell(
                player, Notice("Your turn", text, link), DAY, partial(self._waits, alarm)
            )

    def _remind(self, alarm: Alarm, player: str, config: TableConfig, text: str) -> None:
        # The clock stood still for as long as the server did.
        now, due = self._world.now(), alarm.due + time_lost(self._world.outages, alarm.since)
        left = due + (config.settings.clock or 0) * REMINDER_SHARE - now
        if now < due:
            self._alarms.set(alarm._replace(since=now, due=due))
        elif left > 0:
            title, link = f"{wording.span(left)} left for your turn", _link(alarm.table)
            notice = Notice(title, f"{text} Then a bot takes your seat.", link)
            self.note_call(player, link)
            self._pusher.tell(player, notice, left, partial(self._waits, alarm))

    def _tell_result(self, id: str, state: TableState) -> None:
        placings = state.plugin.results.placings(state.match)
        # Of a player's several seats the best is told last, and so replaces the others.
        for own in reversed(placings):
            self._tell_absent(
                id, state.config.seat(own.seat), *wording.result(own, placings, state)
            )

    def _tell_timeouts(self, id: str, old: TableState, new: TableState) -> None:
        for number in old.people_to_play:
            if (seat := new.config.seat(number)).away == "clock":
                text = f"Your time ran out in {wording.race_name(new)}. You can take the seat back."
                self._tell_absent(id, seat, "A bot has your seat", text)

    def _tell_absent(self, id: str, seat: Seat, title: str, text: str) -> None:
        if (
            seat.key
            and not self._is_present(id, seat)
            and (player := self._players.owner(seat.key))
        ):
            self._pusher.tell(player, Notice(title, text, _link(id)))

    def _is_present(self, id: str, seat: Seat) -> bool:
        table = self._tables.in_memory.get(id)
        return table is not None and seat.key in table.audience.online

    def _waits(self, alarm: Alarm) -> bool:
        try:
            return alarm.seat in self._tables.services.store.peek(alarm.table)[2]
        except (NotFoundError, DamagedError):
            return False


def _decisions(state: TableState | None) -> set[tuple[int, int]]:
    """Return each seat that the table waits for, with how many decisions it has made."""
    return {(seat, state.match.made[seat]) for seat in state.people_to_play} if state else set()


def _link(table: str) -> str:
    return f"#/table/{table}"
