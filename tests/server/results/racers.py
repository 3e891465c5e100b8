"""Players with a cookie each, and finished tables put straight into a server's database."""

import asyncio
import json
import sqlite3
from contextlib import closing
from functools import cache
from itertools import count
from random import Random

from downhill.engine.bots import play_out
from downhill.engine.chance import RandomChance
from downhill.engine.match import Match
from downhill.engine.record import Player
from downhill.games import PLUGINS
from downhill.server.storage.changes import statements
from downhill.server.storage.database import FILE
from downhill.server.tables.config import Seat, TableConfig
from downhill.server.tables.state import TableState
from downhill.server.tables.timed_match import TimedMatch
from downhill.server.world import World
from tests.server.hosting import PATIENCE
from tests.server.seats import OPTIONS, ok

_numbers = count(1)


class Racer:
    """A new player, on a device of their own."""

    def __init__(self, server, name):
        self.server, self.name = server, name
        made = server.http.post("/_api/player", json={"name": name})
        self.id = ok(made)["id"]
        self.headers = {"Cookie": made.headers["set-cookie"].partition(";")[0]}
        server.http.cookies.clear()

    def ask(self, route, method="GET"):
        return self.server.http.request(method, f"/_api{route}", headers=self.headers)

    def get(self, route):
        return ok(self.ask(route))

    def record(self, game="downhill"):
        return next(it for it in self.get("/record")["games"] if it["game"] == game)

    def history(self, game="downhill"):
        return self.get(f"/record/{game}/history")["races"]

    def outcome(self, table):
        return self.get(f"/tables/{table}/outcome")


def played(riders, game="downhill", options=None, picks=(), seed=1, skills=None):
    """Return a finished match. Unless `skills` names bots, the first seat beats flailing rivals."""
    players = tuple(Player(it, it) if isinstance(it, str) else Player(it.name) for it in riders)
    skills = skills or ["rookie"] + ["random"] * (len(riders) - 1)
    options = OPTIONS[game] if options is None else options
    return _played(game, players, json.dumps([options, picks, skills]), seed)


@cache
def _played(game, players, choices, seed):
    plugin, (options, picks, skills) = PLUGINS[game], json.loads(choices)
    setup = plugin.setup_from_lobby(len(players), options, Random(seed), picks)
    match = Match(plugin.game, setup, players, RandomChance(seed))
    play_out(match, [plugin.bots[skill].make() for skill in skills], seed)
    return match


def finish(server, *riders, match=None, seats=None, terms=None, **how):
    """File a table of `Racer`s and bots' ids, and return its id. `terms` change its config."""
    match, number = match or played(riders, **how), next(_numbers)
    id, owned, taken = f"table-{number}", [], []
    for place, rider in enumerate(riders):
        more = (seats or {}).get(place, {})
        if isinstance(rider, str):
            taken.append(Seat(rider, rider, **more))
        else:
            taken.append(Seat(rider.name, key=f"key-{number}-{place}", **more))
            owned.append(("INSERT INTO owned_keys VALUES (?, ?, NULL)", (taken[-1].key, rider.id)))
    terms = {"helps": (), "usual_edition": PLUGINS[match.game.id].edition()} | (terms or {})
    config = TableConfig(game=match.game.id, host="host", seats=tuple(taken), **terms)
    state = TableState(World(), config, TimedMatch(match, server.clock()))
    with closing(sqlite3.connect(server.folder / FILE, timeout=PATIENCE)) as db, db:
        for statement in (*owned, *statements(id, None, state)):
            db.execute(*statement)
    within(server, server.club.filer.file(id))
    return id


def within(server, work):
    """Return the result of a coroutine, run on the server's own event loop."""
    loop = server._uvicorn.servers[0].get_loop()
    return asyncio.run_coroutine_threadsafe(work, loop).result(PATIENCE)


def delete(server, table):
    within(server, server.tables.remove(table))
