"""A table's WebSocket."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Annotated, Any, Literal

import msgspec
from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from downhill.engine.errors import DownhillError
from downhill.server.errors import LimitError, MalformedError, StorageError, status_of
from downhill.server.http import cookies
from downhill.server.http.api import play
from downhill.server.http.bodies import Answer, describe_fault
from downhill.server.players.keys import keys_of
from downhill.server.players.limits import Client, Clients, Limits
from downhill.server.tables.audience import Listener
from downhill.server.tables.registry import TableRegistry
from downhill.server.tables.table import Table

router = APIRouter()
_PING = '{"type":"ping"}'
_PING_COST = 0.1


class Hello(BaseModel):
    type: Literal["hello"]
    secrets: list[str] = []
    frames: bool = False
    player: bool = False
    """Whether to count the seats of the player whose cookie the socket came with."""


class Act(Answer, extra="ignore"):
    type: Literal["act"]
    seat: int


class Ping(BaseModel):
    type: Literal["ping"]


_MESSAGES = TypeAdapter[Hello | Act | Ping](
    Annotated[Hello | Act | Ping, Field(discriminator="type")]
)


@router.websocket("/tables/{id}/socket")
async def connect(socket: WebSocket, id: str) -> None:
    tables: TableRegistry = socket.app.state.tables
    client: Client = socket.scope["downhill.client"]
    await socket.accept()
    try:
        with _counted(client, socket.app.state.clients, tables.services.limits):
            ending = await Connection(socket, await tables.find(id, client), client).serve()
    except DownhillError as error:
        ending = status_of(error), str(error)
    if ending:
        status, reason = ending
        with suppress(WebSocketDisconnect, RuntimeError, TimeoutError):
            # A close frame holds 123 bytes of reason, and one who won't read isn't waited for.
            short = reason.encode()[:120].decode(errors="ignore")
            await asyncio.wait_for(socket.close(4000 + status, short), 5)


@contextmanager
def _counted(client: Client, clients: Clients, limits: Limits) -> Iterator[None]:
    if client.sockets >= client.most_sockets or clients.sockets >= limits.sockets:
        raise LimitError("Too many connections are open. Close some tabs.")
    client.sockets += 1
    clients.sockets += 1
    try:
        yield
    finally:
        client.sockets -= 1
        clients.sockets -= 1


class Connection:
    def __init__(self, socket: WebSocket, table: Table, client: Client) -> None:
        self._socket = socket
        self._table = table
        self._client = client
        self._listener = Listener()
        self._greeted = False

    async def serve(self) -> tuple[int, str] | None:
        """Return when the client leaves, or with a status and a reason to send it away."""
        listener, table = self._listener, self._table
        hello_timer = asyncio.get_running_loop().call_later(
            table.services.limits.hello_seconds, self._insist_on_hello
        )
        reading, writing = asyncio.create_task(self._read()), asyncio.create_task(self._write())
        try:
            ends: list[asyncio.Future[Any]] = [reading, writing, listener.dismissed]
            done, _ = await asyncio.wait(ends, return_when=asyncio.FIRST_COMPLETED)
            endings = [end.result() for end in done]
            return next(filter(None, endings), None)
        finally:
            # `reading` isn't cancelled: it may be storing an action, which must run its course.
            hello_timer.cancel()
            writing.cancel()
            listener.dismiss(410, "Gone.")
            table.audience.release(table.state, listener)

    def _insist_on_hello(self) -> None:
        if not self._greeted:
            self._listener.dismiss(408, "Say hello first.")

    async def _write(self) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):
            while True:
                await self._socket.send_text(await self._listener.next())

    async def _read(self) -> None:
        while (message := await self._socket.receive())["type"] == "websocket.receive":
            if self._listener.dismissed.done():
                return
            try:
                text = message.get("text") or message.get("bytes") or ""
                # Pages ping often, to notice a dead connection soon.
                self._client.requests.take(_PING_COST if text == _PING else 1)
                await self._handle(_parse(text))
            except DownhillError as error:
                self._listener.tell("error", {"status": status_of(error), "error": str(error)})
                if isinstance(error, LimitError):
                    # Not reading for a while slows a flood down at its source.
                    await asyncio.sleep(0.1)

    async def _handle(self, message: Hello | Act | Ping) -> None:
        if isinstance(message, Hello):
            await self._greet(message)
        elif isinstance(message, Act):
            keys = self._listener.keys
            await play.answer_decision(self._table, self._client, keys, message.seat, message)
        else:
            self._listener.tell("pong", {})

    async def _greet(self, hello: Hello) -> None:
        table, listener, players = self._table, self._listener, self._socket.app.state.club.players
        device = players.device(cookies.read(self._socket, "player")) if hello.player else None
        keys = players.keys_at(table.id, keys_of(hello.secrets), device)
        config, audience = table.state.config, table.audience
        full = len(audience.listeners - {listener}) >= table.services.limits.sockets_per_table
        # Spectators mustn't be able to crowd a player out.
        if full and not config.is_member(keys - audience.online):
            listener.dismiss(429, "This table has too many connections.")
            return
        if table.removed:
            listener.dismiss(404, "The host has deleted this race.")
            return
        self._greeted, listener.wants_frames = True, hello.frames
        audience.admit(table.state, listener, keys)
        listener.tell("chat", {"lines": table.services.store.chat(table.id)})
        with suppress(StorageError):
            async with table.changing() as draft:
                for seat in draft.config.held(keys):
                    if draft.config.seat(seat).away == "offline":
                        draft.return_seat(seat)


def _parse(text: str | bytes) -> Hello | Act | Ping:
    try:
        return _MESSAGES.validate_python(msgspec.json.decode(text), strict=True)
    except ValidationError as error:
        reason = describe_fault(error.errors()[0])
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        reason = f"{str(error)[:200]}."
    raise MalformedError(f"That isn't a message: {reason}")
