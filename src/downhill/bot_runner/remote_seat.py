"""A bot in a seat of an online table."""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from random import Random
from typing import Any, TypeVar
from uuid import uuid4

import msgspec
from msgspec import Struct

from downhill.bot_runner.table_client import RefusedError, TableClient, UnreachableError
from downhill.engine.bots import Bot
from downhill.engine.chance import RandomChance
from downhill.engine.errors import DownhillError
from downhill.plugin.plugin import AnyPlugin

T = TypeVar("T")

LONGEST_OUTAGE = 600
"""Seconds without the server before the bot gives up."""
_FIRST_WAIT, _LONGEST_WAIT = 0.25, 5.0
_TOO_LATE = 409


class Seat(Struct):
    name: str
    bot: str | None
    ready: bool
    away: str | None


class _You(Struct):
    seats: list[int]


class Table(Struct):
    game: str
    phase: str
    seats: list[Seat | None]
    you: _You


class Ending(Struct):
    table: Table
    standings: list[dict[str, Any]]

    @property
    def rows(self) -> list[dict[str, Any]]:
        """The standings, with each seat's `name` and `bot`."""
        return [
            {"seat": row["seat"], "name": seat.name, "bot": seat.bot} | row
            for row in self.standings
            if (seat := self.table.seats[row["seat"]])
        ]


class _Turn(Struct):
    seat: int
    decision: str


class _Snapshot(Struct):
    decision: str
    view: dict[str, Any]


class _Seated(Struct):
    secret: str


class _Message(Struct):
    """The parts of any message, or of a State, that a bot has a use for."""

    table: Table | None = None
    turns: list[_Turn] = []
    standings: list[dict[str, Any]] = []


class RemoteSeat:
    """Plays every seat that the client's secret holds. `tell` hears of trouble on the way."""

    def __init__(
        self,
        client: TableClient,
        plugin: AnyPlugin,
        bot: Bot,
        rng: Random,
        tell: Callable[[str], None],
    ) -> None:
        self._client, self._game, self._bot = client, plugin.game, bot
        self._sampling = plugin.need(plugin.game.sampling, "online play for bots")
        self._rng, self._tell = rng, tell
        self._outage: float | None = None
        """When the server was lost, if it is now."""
        self._choices: dict[int, tuple[str, object]] = {}
        """Each seat's latest decision and answer, so that the bot is never asked twice."""

    def sit_down(self, name: str, pick: str | None) -> None:
        body = {"name": name, "pick": pick}
        ask = partial(self._client.ask, "POST", "/seats", _Seated, body, uuid4().hex)
        self._client.secret = self._persist(ask).secret

    def leave_lobby(self) -> None:
        """Give the seat back if the game hasn't begun, since it would wait for an absent bot."""
        with suppress(DownhillError):
            for seat in self._client.ask("GET", "", Table).you.seats:
                self._client.ask("DELETE", f"/seats/{seat}", Table)

    def play(self) -> Ending:
        """Get ready, play to the end, and return how the table ended."""
        return self._persist(self._follow)

    def _persist(self, work: Callable[[], T]) -> T:
        wait = _FIRST_WAIT
        while True:
            try:
                return work()
            except UnreachableError as error:
                if self._outage is None:
                    self._outage, wait = time.monotonic(), _FIRST_WAIT
                    self._tell(f"{error} Trying again.")
                if time.monotonic() - self._outage > LONGEST_OUTAGE:
                    minutes = LONGEST_OUTAGE // 60
                    raise DownhillError(f"{error} Gave up after {minutes} minutes.") from None
            time.sleep(wait)
            wait = min(2 * wait, _LONGEST_WAIT)

    def _follow(self) -> Ending:
        # A refused socket gives no reason, and a request does.
        table = self._client.ask("GET", "", Table)
        for text in self._client.listen():
            message = self._client.read(text, _Message)
            if message.standings:
                return Ending(table, message.standings)
            if message.table:
                self._attend(table := message.table)
            for turn in message.turns:
                self._answer(turn)
        raise AssertionError("A socket is read until it fails.")

    def _attend(self, table: Table) -> None:
        """Be ready in the lobby, and take a seat back from any stand-in."""
        if not table.you.seats:
            raise DownhillError("The bot has lost its seat: it was removed, or moved elsewhere.")
        if self._outage is not None:
            self._outage = None
            self._tell("Connected again.")
        for number, seat in enumerate(table.seats):
            if seat and number in table.you.seats and table.phase != "over":
                if seat.away:
                    self._change("PATCH", f"/seats/{number}", {"away": False})
                if table.phase == "lobby" and not seat.ready:
                    self._change("PATCH", f"/seats/{number}", {"ready": True})

    def _answer(self, turn: _Turn) -> None:
        seat, decision = turn.seat, turn.decision
        if self._choices.get(seat, ("",))[0] != decision:
            snapshot = self._client.ask("GET", f"/seats/{seat}/snapshot", _Snapshot)
            view, actions = self._open(snapshot, seat)
            if snapshot.decision != decision or not actions:
                return  # The table has moved on, and a later message will say where to.
            is_forced = len(actions) == 1
            action = actions[0] if is_forced else self._bot.choose(view, actions, self._rng)
            self._choices[seat] = decision, action
        answer = {"decision": decision, "action": self._choices[seat][1]}
        self._change("POST", f"/seats/{seat}/actions", answer)

    def _open(self, snapshot: _Snapshot, seat: int) -> tuple[object, tuple[object, ...]]:
        """Return the view and the legal actions, as a local game gives them."""
        try:
            view = self._sampling.from_json(snapshot.view)
            state = self._sampling.sample(view, RandomChance(0))
            return view, tuple(self._game.actions(state, seat))
        except (msgspec.ValidationError, LookupError, TypeError, ValueError):
            raise DownhillError(
                "The server's view of the game can't be read. Use the release that it runs."
            ) from None

    def _change(self, method: str, route: str, body: object) -> None:
        try:
            self._client.ask(method, route, _Message, body)
        except RefusedError as error:
            if error.status != _TOO_LATE:
                raise
