"""Plays a table through its routes, as a page or a remote bot does."""

import json
import time
from contextlib import contextmanager
from random import Random

from websockets.sync.client import connect

from downhill.engine.chance import RandomChance
from downhill.engine.match import Match
from downhill.engine.record import Player, dumps
from downhill.games import PLUGINS
from tests.server.hosting import PATIENCE, eventually

PLUGIN = PLUGINS["downhill"]
ANN, BOB, CAT = ({"name": name} for name in ("Ann", "Bob", "Cat"))
BOT = {"name": "Bot", "bot": "rookie"}
SPRINT = {"track": "alpine-sprint"}
OPTIONS = {"downhill": SPRINT, "toboggan": {}, "road": {}}
PEDAL = {"do": "dial", "gear": 1, "effort": "pedal"}


def ok(response):
    assert response.is_success, response.text
    return response.json() if response.content else None


def refusal(response, status):
    assert response.status_code == status, response.text
    return response.json()["error"]


class Seats:
    """A device at a table. It holds every secret, unless it came from `holding`."""

    def __init__(self, server, id, secrets, host=None):
        self.server, self.id, self.secrets, self.host = server, id, secrets, host

    @classmethod
    def lobby(cls, server, *players, options=SPRINT, start=False, game="downhill", **settings):
        new = {"players": players, "options": options, "settings": settings, "start": start}
        new["game"] = game
        return cls._opened(server, server.http.post("/api/v1/tables", json=new))

    @classmethod
    def local(cls, server, *players, **more):
        return cls.lobby(server, *players, start=True, **more)

    @classmethod
    def online(cls, server, *players, **more):
        table = cls.lobby(server, *players, **more)
        table.begin()
        return table

    @classmethod
    def imported(cls, server, match):
        record = dumps(match.record())
        return cls._opened(server, server.http.post("/api/v1/records", content=record))

    @classmethod
    def _opened(cls, server, response):
        made = ok(response)
        return cls(server, made["id"], made["seat_secrets"], made["host_secret"])

    def holding(self, *seats):
        return Seats(self.server, self.id, [self.secrets[seat] for seat in seats])

    @property
    def held(self):
        return [secret for secret in (self.host, *self.secrets) if secret]

    def send(self, method, route="", body=None, prefix="/api/v1", key=None):
        headers = {"Authorization": f"Bearer {','.join(self.held)}"} if self.held else {}
        headers |= {"Idempotency-Key": key} if key else {}
        url = f"{prefix}/tables/{self.id}{route}"
        return self.server.http.request(method, url, json=body, headers=headers)

    def get(self, route=""):
        return ok(self.send("GET", route))

    def page(self, route, body=None):
        return self.send("GET" if body is None else "POST", route, body, "/_api")

    def change(self, seat, **changes):
        return self.send("PATCH", f"/seats/{seat}", changes)

    def begin(self):
        for seat in self.get()["you"]["seats"]:
            ok(self.change(seat, ready=True))
        return ok(self.send("POST", "/start"))

    def state(self):
        return self.get("/state")

    def turn(self, seat):
        return next(turn for turn in self.state()["turns"] if turn["seat"] == seat)

    def act(self, seat, action, decision=None):
        body = {"decision": decision or self.turn(seat)["decision"], "action": action}
        return self.send("POST", f"/seats/{seat}/actions", body)

    def update(self, seat=None):
        return ok(self.page("/update" if seat is None else f"/update?seat={seat}"))

    def click(self, seat, action, *then):
        """Play a plan as the page does, so that it can be undone."""
        answer = {"decision": self._decision(seat), "action": action, "then": then, "hold": True}
        return self.send("POST", f"/seats/{seat}/actions", answer)

    def undo(self, seat):
        return self.send("POST", f"/seats/{seat}/undo", {"decision": self._decision(seat)})

    def hint(self, seat):
        return self.send("POST", f"/seats/{seat}/hint")

    def _decision(self, seat):
        return self.get(f"/seats/{seat}/view")["decision"]

    def summary(self):
        body = {"tables": [{"id": self.id, "secrets": self.held}]}
        return ok(self.server.http.post("/api/v1/summaries", json=body))[0]

    def finish(self):
        """Leave every seat to the bots, and return the standings."""
        for seat in self.get()["you"]["seats"]:
            ok(self.change(seat, away=True))
        ok(self.send("POST", "/finish"))
        return self.standings()

    def standings(self):
        """Wait for the end. Asking too often would take the processor from the bots."""
        return eventually(lambda: self.state()["standings"] or time.sleep(0.05))

    @contextmanager
    def socket(self, hello=True, origin=None, headers=None, **more):
        url = f"{self.server.url.replace('http', 'ws')}/api/v1/tables/{self.id}/socket"
        with connect(
            url, origin=origin, additional_headers=headers, proxy=None, max_queue=None
        ) as connection:
            socket = Socket(connection)
            if hello:
                socket.send("hello", secrets=self.held, **more)
            yield socket


class Socket:
    def __init__(self, connection):
        self.connection = connection

    def send(self, type, **fields):
        self.connection.send(json.dumps({"type": type, **fields}))

    def receive(self):
        return json.loads(self.connection.recv(PATIENCE))

    def next(self, type):
        while (message := self.receive())["type"] != type:
            pass
        return message

    def drain(self):
        """All that has been sent so far."""
        self.send("ping")
        return list(iter(self.receive, {"type": "pong"}))


def race(*players, seed=0, until=lambda match: False):
    """A match that rookies have played to the end, or until the condition holds."""
    rng, rookie = Random(seed), PLUGIN.bots["rookie"].make()
    setup = PLUGIN.setup_from_lobby(len(players), SPRINT, rng)
    match = Match(PLUGIN.game, setup, [Player(**each) for each in players], RandomChance(seed))
    while match.deciders and not until(match):
        seat = match.deciders[0]
        match.play(seat, rookie.choose(match.view(seat), match.actions(seat), rng))
    return match


def race_until(condition, *players):
    """Searches seeds, so that no test depends on the game's numbers."""
    matches = (race(*players, seed=seed, until=condition) for seed in range(500))
    return next(match for match in matches if match.deciders)


def in_phase(phase, seat=0):
    """`dial`, `cards`, `move` or `question`, with a real choice for that seat."""

    def holds(match):
        now = "question" if match.state.question else match.state.phase
        return now == phase and len(match.actions(seat)) > 1

    return holds
