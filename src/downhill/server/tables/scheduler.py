"""Keeps games moving when no person does: plays the bots' turns, and seats a bot for the absent."""

import asyncio
import logging
from math import inf
from time import monotonic

from downhill.engine.errors import DownhillError
from downhill.server.tables.config import Away
from downhill.server.tables.heartbeat import Heartbeat
from downhill.server.tables.state import TableState
from downhill.server.tables.table import Table

RECONNECT_SECONDS = 30
"""After a restart, a turn clock leaves this long for pages to come back."""
_RETRY_SECONDS = 2
_LONGEST_WAIT = 20
_TOGETHER_SECONDS = 5
_JUST_LEFT_SECONDS = 3

_log = logging.getLogger(__name__)


class BotScheduler:
    def __init__(self, heartbeat: Heartbeat) -> None:
        self.paused = False
        self._heartbeat = heartbeat
        self._busy: dict[str, asyncio.Task[DownhillError | None]] = {}

    def schedule(self, table: Table) -> None:
        """Start a task to play the table's bots or replace its absentees, if it needs one."""
        if not self.paused and table.id not in self._busy and self._has_work(table):
            task = self._busy[table.id] = asyncio.create_task(self._work(table))
            task.add_done_callback(lambda _: self._busy.pop(table.id))

    async def wait_for_bots(self, table: Table) -> None:
        """Return once no bot is to play, or sooner if the request would otherwise time out."""
        until = monotonic() + _LONGEST_WAIT
        while table.state.bots_to_play and not table.removed and monotonic() < until:
            self.schedule(table)
            if task := self._busy.get(table.id):
                await asyncio.wait([task], timeout=until - monotonic())
                if task.done() and (fault := task.result()):
                    raise fault
            else:
                await asyncio.sleep(0.1)

    async def stop(self) -> None:
        for task in self._busy.values():
            task.cancel()
        await asyncio.gather(*self._busy.values(), return_exceptions=True)

    def _has_work(self, table: Table) -> bool:
        state = table.state
        bots_may_play = state.bots_to_play and state.hold <= state.world.now()
        return not table.removed and (bots_may_play or bool(self._absent(table, state)))

    async def _work(self, table: Table) -> DownhillError | None:
        try:
            while self._has_work(table):
                step = (
                    self._replace_absentees if self._absent(table, table.state) else self._play_bot
                )
                await step(table)
            return None
        except DownhillError as error:
            fault = error
        except Exception:
            _log.exception("A bot's turn failed.")
            fault = DownhillError("The server couldn't play a bot's turn. Its log says why.")
        # Staying busy for a moment keeps a full disk from being tried without pause.
        await asyncio.sleep(_RETRY_SECONDS)
        return fault

    async def _play_bot(self, table: Table) -> None:
        seen = table.state
        seat = seen.match.deciders[0]
        choice = await table.bots.choose(seen, seat)
        async with table.changing() as draft:
            # The table stayed open while the bot thought, so someone may have undone or returned.
            moved_on = len(draft.match.entries) != len(seen.match.entries)
            if draft.config.epoch == seen.config.epoch and not moved_on and draft.bots_to_play:
                draft.apply_for_bot(seat, *choice)

    async def _replace_absentees(self, table: Table) -> None:
        async with table.changing() as draft:
            for seat, why in self._absent(table, draft).items():
                draft.config = draft.config.amend(seat, away=why)

    def _absent(self, table: Table, state: TableState) -> dict[int, Away]:
        """Return the people who have kept the table waiting for longer than it agreed to."""
        settings, now, up = state.config.settings, state.world.now(), self._heartbeat.seconds_up
        absent: dict[int, Away] = {}
        if settings.clock and up >= min(settings.clock, RECONNECT_SECONDS):
            absent = {seat: "clock" for seat, end in state.deadlines.items() if end <= now}
        if settings.away and up >= settings.away and state.people_to_play:
            absent |= dict.fromkeys(_dropped(table, state, now - settings.away), "offline")
        gone = _finished_and_gone(table, state, now - _JUST_LEFT_SECONDS)
        return absent | dict.fromkeys(gone, "offline")


def _finished_and_gone(table: Table, state: TableState, since: float) -> list[int]:
    """Return the seats that are out of the game and offline, if all other people are away.

    They are never asked again, so no clock would show that the race has nobody left.
    """
    if not state.bots_to_play:
        return []
    match, audience = state.match, table.audience
    people = {number: seat for number, seat in enumerate(state.config.taken) if not seat.bot}
    racing = [seat for number, seat in people.items() if not match.game.is_out(match.state, number)]
    if not racing or not all(seat.away for seat in racing):
        return []
    rest = {number: seat for number, seat in people.items() if not seat.away}
    return [] if any(audience.seen_since(seat.key, since) for seat in rest.values()) else list(rest)


def _dropped(table: Table, state: TableState, since: float) -> set[int]:
    """Return the seats that have been offline since then, once the game waits for one of them."""
    audience, online = table.audience, table.audience.online
    people = {n: seat for n, seat in enumerate(state.config.taken) if not (seat.bot or seat.away)}
    last_seen = {
        number: inf if seat.key in online else max(audience.last_seen(seat.key), seat.back)
        for number, seat in people.items()
    }
    dropped = {number for number, seen in last_seen.items() if seen <= since}
    # When all lose their connection at once, the first to time out mustn't lose a move to a bot.
    others_follow = since < max(last_seen.values()) <= since + _TOGETHER_SECONDS
    return set() if others_follow or dropped.isdisjoint(state.people_to_play) else dropped
