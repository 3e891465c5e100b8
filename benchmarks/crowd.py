"""A server of our own on loopback, and a crowd of light clients to play at it."""

import asyncio
import re
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from random import Random
from typing import Any

import httpx2
import msgspec
from msgspec import Raw, Struct
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

try:
    from uvloop import run
except ImportError:
    from asyncio import run

__all__ = ["Party", "downhill", "run", "serving"]

PEOPLE = [{"name": name} for name in ("Ann", "Bob", "Cat", "Dan")]


@contextmanager
def serving(command: Sequence[object], **more: Any) -> Iterator[tuple[subprocess.Popen[str], str]]:
    """Run a server that prints its address, and kill it afterwards."""
    with subprocess.Popen(list(map(str, command)), stdout=subprocess.PIPE, text=True, **more) as it:
        try:
            if not (found := re.search(r"http://127\.0\.0\.1:\d+", it.stdout.readline())):
                raise SystemExit("The server didn't start.")
            yield it, found[0]
        finally:
            it.kill()


def downhill(folder: Path) -> list[object]:
    return [sys.executable, "-m", "downhill", "serve", "--port=0", "--no-browser", "--data", folder]


class Turn(Struct):
    seat: int
    decision: str
    actions: list[Raw]


class Message(Struct):
    """Only what a player needs. The rest is skipped unread."""

    type: str
    count: int = 0
    deciders: list[int] = []
    turns: list[Turn] = []
    error: str = ""


_decode = msgspec.json.Decoder(Message).decode


class Device(asyncio.Protocol):
    """One person's socket."""

    def __init__(self, party: "Party", url: str, secret: str) -> None:
        self.state = Message("state")
        self._party, self._secret = party, secret
        self._wire = ClientProtocol(parse_uri(url))

    def connection_made(self, transport: Any) -> None:
        self.transport = transport
        self._wire.send_request(self._wire.connect())
        self._flush()

    def connection_lost(self, error: Exception | None) -> None:
        self._party.fail(ConnectionError("The server has gone."))

    def data_received(self, data: bytes) -> None:
        self._wire.receive_data(data)
        for event in self._wire.events_received():
            if not isinstance(event, Frame):
                frames = self._party.frames
                self.send({"type": "hello", "secrets": [self._secret], "frames": frames})
            elif event.opcode is not Opcode.TEXT:
                self._flush()
            elif (message := _decode(event.data)).type == "state":
                self.state = message
                self._party.heard()
            elif message.type == "error":
                self._party.fail(RuntimeError(message.error))

    def send(self, message: object) -> None:
        self._wire.send_text(msgspec.json.encode(message))
        self._flush()

    def _flush(self) -> None:
        self.transport.writelines(self._wire.data_to_send())


class Party:
    """A table, with a socket for each person."""

    def __init__(self, id: str, secrets: list[str], *, frames: bool = True) -> None:
        self.id = id
        self.frames = frames
        """Whether its sockets bring the frames, which a page fetches by request."""
        self.devices: list[Device] = []
        self._secrets = secrets
        self._rng = Random(id)
        self._fault: Exception | None = None
        self._wanted = 1
        self._news: asyncio.Future[None] | None = None

    @classmethod
    async def gather(cls, http: httpx2.AsyncClient, players: Sequence[object] = PEOPLE) -> "Party":
        """Open a table through its lobby, as friends would."""
        made = (await http.post("/api/v1/tables", json={"players": players})).raise_for_status()
        id, secrets = made.json()["id"], list(filter(None, made.json()["seat_secrets"]))
        url, headers = f"/api/v1/tables/{id}", {"Authorization": f"Bearer {','.join(secrets)}"}
        for seat in range(len(secrets)):
            await http.patch(f"{url}/seats/{seat}", json={"ready": True}, headers=headers)
        (await http.post(f"{url}/start", headers=headers)).raise_for_status()
        return cls(id, secrets)

    async def connect(self, address: str) -> None:
        url = f"{address.replace('http', 'ws')}/api/v1/tables/{self.id}/socket"
        self._fault = None
        self.devices = [Device(self, url, secret) for secret in self._secrets]
        for device in self.devices:
            loop = asyncio.get_running_loop()
            await loop.create_connection(lambda it=device: it, "127.0.0.1", parse_uri(url).port)
        await self.told(1)

    def leave(self) -> None:
        for device in self.devices:
            device.transport.close()

    @property
    def count(self) -> int:
        """The furthest that any socket has been told of."""
        return max(device.state.count for device in self.devices)

    async def next_turn(self) -> tuple[Device, Turn] | None:
        """Waits for any bots. None once the race is over."""
        while True:
            if any(device.state.count < self.count for device in self.devices):
                await self.told(self.count)
                continue
            for device in self.devices:
                if device.state.turns:
                    return device, device.state.turns[0]
            if not self.devices[0].state.deciders:
                return None
            await self.told(self.count + 1)

    def act(self, device: Device, turn: Turn) -> Raw:
        """Mostly the gentlest action, so that races last about as long as real ones."""
        gentle = (a for a in turn.actions if re.search(rb'"gear":1,.*"pedal"|"ahead"}', a))
        action = self._rng.choice(turn.actions)
        if self._rng.random() < 0.7:
            action = next(gentle, action)
        device.send({"type": "act", "seat": turn.seat, "decision": turn.decision, "action": action})
        return action

    async def told(self, count: int) -> None:
        """Returns once every socket has heard of that much."""
        self._wanted, self._news = count, asyncio.get_running_loop().create_future()
        self.heard()
        await self._news
        if self._fault:
            raise self._fault

    def heard(self) -> None:
        all_told = all(device.state.count >= self._wanted for device in self.devices)
        if (all_told or self._fault) and self._news and not self._news.done():
            self._news.set_result(None)

    def fail(self, fault: Exception) -> None:
        self._fault = self._fault or fault
        self.heard()
