"""All the tables: opening new ones, and waking stored ones."""

import secrets
from collections import OrderedDict
from collections.abc import Sequence
from random import Random
from threading import Lock
from weakref import WeakValueDictionary

from downhill.core.chance import RandomChance
from downhill.core.errors import DownhillError, SetupError, unknown
from downhill.core.match import AnyMatch, Match
from downhill.core.record import Player
from downhill.core.replay import loads, replay
from downhill.core.title import Json
from downhill.games import GAMES, find_title
from downhill.server.store import Settings, Store
from downhill.server.table import Table

MOST_IN_MEMORY = 64


class NoTableError(DownhillError):
    pass


class Tables:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._lock = Lock()
        self._recent: OrderedDict[str, Table] = OrderedDict()
        # A request may still hold a table that is no longer recent; there must never be two.
        self._awake: WeakValueDictionary[str, Table] = WeakValueDictionary()

    def open(
        self, game: str, players: Sequence[Player], options: Json, settings: Settings
    ) -> Table:
        title = find_title(game)
        for player in players:
            if player.bot is not None and player.bot not in title.bots:
                raise SetupError(unknown("bot", player.bot, title.bots))
        setup = title.setup_from_lobby(len(players), options, Random())
        return self._add(Match(title.game, setup, players, RandomChance()), settings)

    def upload(self, text: str) -> Table:
        return self._add(loads(text, GAMES), Settings())

    def find(self, id: str) -> Table:
        with self._lock:
            if table := self._awake.get(id):
                return self._keep(table)
            stored = self._store.read(id)
            if stored is None:
                raise NoTableError("There is no such race on this server.")
            record, settings = stored
            return self._seat(id, replay(record, GAMES), settings)

    def remove(self, id: str) -> None:
        with self._lock:
            self._store.remove(id)
            self._recent.pop(id, None)
            self._awake.pop(id, None)

    def _add(self, match: AnyMatch, settings: Settings) -> Table:
        id = secrets.token_urlsafe(12)
        self._store.add(id, match.record(), settings)
        with self._lock:
            return self._seat(id, match, settings)

    def _seat(self, id: str, match: AnyMatch, settings: Settings) -> Table:
        title = find_title(match.game.id)
        table = self._awake[id] = Table(id, title, match, settings, self._store)
        return self._keep(table)

    def _keep(self, table: Table) -> Table:
        self._recent[table.id] = table
        self._recent.move_to_end(table.id)
        if len(self._recent) > MOST_IN_MEMORY:
            self._recent.popitem(last=False)
        return table
