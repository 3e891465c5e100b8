"""The sockets at a table, and what each is told of a change."""

import asyncio
from collections import deque
from collections.abc import Callable, Mapping

import msgspec
from msgspec.structs import asdict

from downhill.server.players.keys import Keys
from downhill.server.players.limits import BACKLOG_BYTES
from downhill.server.tables import messages, updates
from downhill.server.tables.state import TableState


class Listener:
    """One socket's outbox. Telling never waits, so a slow reader holds up nobody else."""

    def __init__(self) -> None:
        self.keys: Keys = frozenset()
        self.wants_frames = False
        self.dismissed: asyncio.Future[tuple[int, str]] = asyncio.Future()
        """Gives an HTTP status and a reason when the server ends the connection."""
        self._outbox: deque[bytes] = deque()
        self._backlog = 0
        self._news = asyncio.Event()

    def tell(self, type: str, fields: Mapping[str, object]) -> None:
        if self._backlog > BACKLOG_BYTES:
            self.dismiss(429, "This connection fell too far behind.")
            return
        message = msgspec.json.encode({"type": type, **fields})
        self._outbox.append(message)
        self._backlog += len(message)
        self._news.set()

    def dismiss(self, status: int, reason: str) -> None:
        if not self.dismissed.done():
            self.dismissed.set_result((status, reason))

    async def next(self) -> str:
        while not self._outbox:
            self._news.clear()
            await self._news.wait()
        message = self._outbox.popleft()
        self._backlog -= len(message)
        return message.decode()


class Audience:
    def __init__(self, id: str, invite: str, now: Callable[[], float]) -> None:
        self.listeners: set[Listener] = set()
        self.invite = invite
        self._id = id
        self._now = now
        self._loaded_at = now()
        self._seen: dict[str | None, float] = {}

    @property
    def online(self) -> Keys:
        return frozenset().union(*(listener.keys for listener in self.listeners))

    def last_seen(self, key: str | None) -> float:
        return self._seen.get(key, self._loaded_at)

    def seen_since(self, key: str | None, since: float) -> bool:
        """Return whether the seat is connected, or has been heard from since then."""
        return key in self.online or self._seen.get(key, 0) > since

    def mark_seen(self, state: TableState, keys: Keys) -> None:
        for seat in state.config.held(keys):
            self._seen[state.config.seat(seat).key] = self._now()

    def info(self, state: TableState, keys: Keys) -> messages.TableInfo:
        return messages.table_info(self._id, self.invite, state, *self._present(state), keys)

    def _present(self, state: TableState) -> tuple[Keys, int]:
        """Return the keys of the seats that are connected, and how many sockets only watch."""
        seated = {seat.key for seat in state.config.people}
        members = {state.config.host, *seated}
        watching = sum(listener.keys.isdisjoint(members) for listener in self.listeners)
        return self.online & seated, watching

    def admit(self, state: TableState, listener: Listener, keys: Keys) -> None:
        """Tell a newcomer where things stand, and the others if anyone has come or gone."""
        before = self._present(state)
        self.mark_seen(state, listener.keys)
        listener.keys = keys
        self.listeners.add(listener)
        changed = self._present(state) != before
        self._tell_table(state, self.listeners if changed else {listener})
        if state.started:
            self._tell_state(state, len(state.match.history), {listener})

    def release(self, state: TableState, listener: Listener) -> None:
        before = self._present(state)
        self.listeners.discard(listener)
        self.mark_seen(state, listener.keys)
        if self._present(state) != before:
            self._tell_table(state, self.listeners)

    def announce(self, old: TableState, new: TableState) -> None:
        if new.config is not old.config or new.phase != old.phase:
            self._tell_table(new, self.listeners)
        if not new.started:
            return
        if not old.started:
            self._tell_state(new, 0, self.listeners)
        elif new.config.epoch != old.config.epoch:
            self._tell_state(new, len(new.match.history), self.listeners)
        elif len(new.match.entries) != len(old.match.entries) or _awaited(new) != _awaited(old):
            self._tell_state(new, len(old.match.history), self.listeners)

    def _tell_table(self, state: TableState, listeners: set[Listener]) -> None:
        present = self._present(state)
        for listener in listeners:
            table = messages.table_info(self._id, self.invite, state, *present, listener.keys)
            listener.tell("table", {"table": table})

    def _tell_state(self, state: TableState, first: int, listeners: set[Listener]) -> None:
        # All but `turns` is the same for everyone, so it is built and encoded once.
        shared = {
            wants_frames: {**messages.game_state(state), **_news(state, first, wants_frames)}
            for wants_frames in {listener.wants_frames for listener in listeners}
        }
        for listener in listeners:
            turns = messages.turns(state, listener.keys)
            listener.tell("state", shared[listener.wants_frames] | {"turns": turns})


def _awaited(state: TableState) -> tuple[list[int], bool]:
    return state.people_to_play, state.bots_to_play


def _news(state: TableState, first: int, as_frames: bool) -> dict[str, object]:
    if as_frames:
        frames = _encoded(updates.frames_of(state.match, first))
        return asdict(updates.progress(state, first, frames))
    history = state.match.history[first:]
    return {"events": _encoded([event for _, events in history for event in events])}


def _encoded(value: object) -> msgspec.Raw:
    return msgspec.Raw(msgspec.json.encode(value))
