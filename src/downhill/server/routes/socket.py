"""A table's WebSocket."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import msgspec
from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from msgspec import Struct

from downhill.core.errors import DownhillError
from downhill.server.audience import Listener
from downhill.server.errors import LimitError, MalformedError, StorageError, status_of
from downhill.server.keys import keys_of
from downhill.server.limits import Client, Clients, Limits
from downhill.server.table import Table
from downhill.server.tables import Tables

router = APIRouter()
_PING = '{"type":"ping"}'
_PING_COST = 0.1


class Hello(Struct, tag="hello"):
    secrets: tuple[str, ...] = ()
    frames: bool = False


class Act(Struct, tag="act"):
    seat: int
    decision: str
    action: Any


class Ping(Struct, tag="ping"):
    pass


_decoder = msgspec.json.Decoder(Hello | Act | Ping)


@router.websocket("/tables/{id}/socket")
async def connect(socket: WebSocket, id: str) -> None:
    tables: Tables = socket.app.state.tables
    client: Client = socket.scope["visitor"]
    await socket.accept()
    try:
        with _counted(client, socket.app.state.clients, tables.house.limits):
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
        """Returns when the client leaves, or with a status and a reason to send it away."""
        listener, table = self._listener, self._table
        patience = asyncio.get_running_loop().call_later(
            table.house.limits.hello_seconds, self._insist_on_hello
        )
        reading, writing = asyncio.create_task(self._read()), asyncio.create_task(self._write())
        try:
            ends: list[asyncio.Future[Any]] = [reading, writing, listener.dismissed]
            done, _ = await asyncio.wait(ends, return_when=asyncio.FIRST_COMPLETED)
            endings = [end.result() for end in done]
            return next(filter(None, endings), None)
        finally:
            # `reading` isn't cancelled: it may be storing an action, which must run its course.
            patience.cancel()
            writing.cancel()
            listener.dismiss(410, "Gone.")
            table.audience.release(table.position, listener)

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
            await self._table.act(keys, message.seat, message.decision, [message.action])
            self._table.bots.sponsor = self._client
        else:
            self._listener.tell("pong", {})

    async def _greet(self, hello: Hello) -> None:
        table, listener, keys = self._table, self._listener, keys_of(hello.secrets)
        sheet, audience = table.position.sheet, table.audience
        full = len(audience.listeners - {listener}) >= table.house.limits.sockets_per_table
        # Spectators mustn't be able to crowd a player out.
        if full and not sheet.is_member(keys - audience.online):
            listener.dismiss(429, "This table has too many connections.")
            return
        if table.removed:
            listener.dismiss(404, "The host has deleted this race.")
            return
        self._greeted, listener.wants_frames = True, hello.frames
        audience.admit(table.position, listener, keys)
        listener.tell("chat", {"lines": table.house.store.chat(table.id)})
        with suppress(StorageError):
            async with table.changing() as draft:
                for seat in draft.sheet.held(keys):
                    if draft.sheet.seat(seat).away == "offline":
                        draft.take_back(seat)


def _parse(text: str | bytes) -> Hello | Act | Ping:
    try:
        message: Hello | Act | Ping = _decoder.decode(text)
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        raise MalformedError(f"That isn't a message: {str(error)[:200]}.") from None
    return message
