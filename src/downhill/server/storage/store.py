"""Tables in SQLite: what is written for each change, and reading it back."""

import sqlite3
from contextlib import ExitStack
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from filelock import FileLock, Timeout
from msgspec import Struct
from msgspec.structs import replace

from downhill.engine.errors import DownhillError
from downhill.engine.record import Entry, Record
from downhill.engine.replay import replay
from downhill.games import GAMES
from downhill.server.errors import DamagedError, FolderInUseError, NotFoundError, StorageError
from downhill.server.players.limits import CHAT_LINES
from downhill.server.storage.archives import EntryRow, unpack
from downhill.server.storage.changes import ALIVE, as_text, statements
from downhill.server.storage.database import FILE, LOCK, connect
from downhill.server.storage.writer import Statement, Writer
from downhill.server.tables.config import TableConfig
from downhill.server.tables.messages import ChatLine
from downhill.server.tables.state import Phase, TableState
from downhill.server.tables.timed_match import Stamp, TimedMatch
from downhill.server.world import Outage, World

MISSING = "There is no such race on this server."
LEADERS = 20


class StoredTable(NamedTuple):
    """A table's rows, as yet unread."""

    config: str
    began: float | None
    opening: str | None
    entries: list[EntryRow]
    archive: bytes | None
    """What it held when it was last filed. The other rows are what has changed since."""

    def unpacked(self) -> "StoredTable":
        """Return it with its archive spelled out as rows, or raise `msgspec.DecodeError`."""
        if self.archive is None:
            return self
        began, opening, entries = unpack(self.archive)
        return StoredTable(
            self.config, began, self.opening or opening, entries + self.entries, None
        )

    def state(self, world: World) -> TableState:
        return TableState(world, *self.load())

    def load(self) -> tuple[TableConfig, TimedMatch | None]:
        """Return what the rows hold. It is slow, since it plays the whole game again."""
        try:
            # This also refuses a game that isn't on offer.
            config = msgspec.json.decode(self.config, type=TableConfig).upgraded()
            _, began, opening, rows, _ = self.unpacked()
            if began is None or opening is None:
                return config, None
            entries = tuple(msgspec.json.decode(row[2], type=Entry) for row in rows)
            record = replace(msgspec.json.decode(opening, type=Record), entries=entries)
            stamps = [Stamp(at, click) for at, click, _ in rows]
            match = TimedMatch(replay(record, GAMES), began, stamps)
            if not len(config.seats) == len(config.taken) == len(record.players):
                raise DamagedError("its seats aren't those of its game")
            match.forget_old_states()
            return config, match
        except (msgspec.DecodeError, DownhillError) as error:
            reason = f"This race is damaged in storage: {_without_detail(error)}."
            raise DamagedError(f"{reason} Its host can still export or delete it.") from None


class Leader(Struct, frozen=True):
    table: str
    name: str
    pick: str
    time: int
    tiebreak: int


class Store:
    def __init__(self, folder: Path) -> None:
        with ExitStack() as opened:
            try:
                folder.mkdir(mode=0o700, parents=True, exist_ok=True)
                opened.enter_context(FileLock(folder / LOCK, 0, thread_local=False))
                self.writer = Writer(connect(folder / FILE))
                opened.callback(self.writer.close)
                # Its own connection never sees a change that isn't on disk yet.
                self._reader = connect(folder / FILE)
                opened.callback(self._reader.close)
            except Timeout:
                advice = "Stop it, or choose another folder with --data."
                raise FolderInUseError(f"Another Downhill is using {folder}. {advice}") from None
            except (OSError, sqlite3.Error) as error:
                advice = "Choose another folder with --data."
                raise StorageError(f"Can't keep races in {folder}: {error}. {advice}") from None
            self._opened = opened.pop_all()

    def close(self) -> None:
        self._opened.close()

    async def save(self, *changes: tuple[str, TableState | None, TableState]) -> None:
        """Write all the changes or none. Each is a table's id, and its states before and after."""
        if due := [each for change in changes for each in statements(*change)]:
            await self.writer.write(due)

    async def write(self, *due: Statement) -> None:
        """Run all the statements or none, and return once they are on disk."""
        await self.writer.write(due)

    async def add_chat(
        self, id: str, line: ChatLine, receipt: str | None, player: str | None
    ) -> None:
        number = line["number"]
        add = (
            "INSERT INTO chat VALUES (?, ?, ?, ?, ?)",
            (id, number, as_text(line), receipt, player),
        )
        trim = "DELETE FROM chat WHERE table_id = ? AND number <= ?", (id, number - CHAT_LINES)
        await self.writer.write([add, trim])

    async def remove(self, id: str) -> None:
        await self.writer.write([("DELETE FROM tables WHERE id = ?", (id,))])

    async def mark_alive(self, now: float) -> None:
        await self.writer.write([(ALIVE, (now,))])

    async def add_outage(self, outage: Outage) -> None:
        """Store it, and put back every turn clock by its length."""
        add = "INSERT INTO outages VALUES (?, ?)", outage
        later = "UPDATE progress SET deadline = deadline + ?1, due = iif(due, due + ?1, due)"
        delay = f"{later} WHERE deadline IS NOT NULL", (outage.ended - outage.began,)
        await self.writer.write([add, delay, (ALIVE, (outage.ended,))])

    def outages(self) -> list[Outage]:
        return [Outage(*row) for row in self.rows("SELECT began, ended FROM outages")]

    def last_alive(self) -> float:
        return float(self._row("SELECT alive FROM heartbeat")[0])

    def clocks_are_running(self) -> bool:
        return bool(self.rows("SELECT 1 FROM progress WHERE deadline IS NOT NULL LIMIT 1"))

    def has(self, id: str) -> bool:
        return bool(self.rows("SELECT 1 FROM tables WHERE id = ?", id))

    def hosted_by(self, key: str) -> list[str]:
        return [id for (id,) in self.rows("SELECT id FROM tables WHERE host = ?", key)]

    def host(self, id: str) -> str:
        return str(self._row("SELECT host FROM tables WHERE id = ?", id)[0])

    def read(self, id: str) -> StoredTable:
        query = "SELECT sheet, at, opening FROM tables LEFT JOIN openings ON table_id = id"
        config, began, opening = self._row(f"{query} WHERE id = ?", id)
        query = "SELECT at, click, entry FROM entries WHERE table_id = ? ORDER BY number"
        archive = self.value("SELECT packed FROM archives WHERE table_id = ?", id)
        return StoredTable(config, began, opening, self.rows(query, id), archive)

    def chat(self, id: str) -> list[ChatLine]:
        query = "SELECT line FROM chat WHERE table_id = ? AND json_valid(line) ORDER BY number"
        return [msgspec.json.decode(line) for (line,) in self.rows(query, id)]

    def said(self, id: str, receipt: str | None) -> ChatLine | None:
        """Return the line of chat that this request has already added, if any."""
        rows = self.rows("SELECT line FROM chat WHERE table_id = ? AND receipt = ?", id, receipt)
        return msgspec.json.decode(rows[0][0], type=ChatLine) if rows else None

    def last_chat(self, id: str) -> int:
        return int(self._row("SELECT max(number) FROM chat WHERE table_id = ?", id)[0] or 0)

    def peek(self, id: str) -> tuple[TableConfig, Phase, list[int], float | None]:
        """Return the config, phase, people to play and deadline, without replaying the game."""
        query = "SELECT sheet, phase, waiting, deadline FROM tables JOIN progress ON table_id = id"
        config, phase, waiting, deadline = self._row(f"{query} WHERE id = ?", id)
        try:
            seats = msgspec.json.decode(waiting, type=list[int])
            return msgspec.json.decode(config, type=TableConfig), phase, seats, deadline
        except msgspec.DecodeError:
            raise DamagedError("This race is damaged in storage.") from None

    def leaders(self, leaderboard: str) -> list[Leader]:
        """Return each player's best score, the best first. A score with no player goes by name."""
        order = "ORDER BY time, tiebreak DESC, at"
        whose = "PARTITION BY player_id, iif(player_id IS NULL, name, NULL)"
        ranked = f"SELECT *, row_number() OVER ({whose} {order}) AS nth FROM scores"
        query = f"SELECT table_id, name, pick, time, tiebreak FROM ({ranked} WHERE leaderboard = ?)"
        rows = self.rows(f"{query} WHERE nth = 1 {order} LIMIT {LEADERS}", leaderboard)
        return [Leader(*row) for row in rows]

    def due(self, now: float) -> list[str]:
        return [id for (id,) in self.rows("SELECT table_id FROM progress WHERE due <= ?", now)]

    def value(self, query: str, *values: object) -> Any:
        """Return the first column of the first row, or None if there is no row."""
        return next((row[0] for row in self.rows(query, *values)), None)

    def _row(self, query: str, *values: object) -> Any:
        if rows := self.rows(query, *values):
            return rows[0]
        raise NotFoundError(MISSING)

    def rows(self, query: str, *values: object) -> list[Any]:
        try:
            return self._reader.execute(query, values).fetchall()
        except sqlite3.Error as error:
            raise StorageError(f"The server's storage failed ({error}).") from None


def _without_detail(error: Exception) -> str:
    """Return the message without the rules' reason, which might name a card in a hand."""
    return str(error).partition(":")[0].rstrip(".")
