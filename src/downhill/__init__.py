"""Downhill, a self-hosted table for race board games.

The names in `__all__` are the public API, which `docs/api.md` describes. The rest is private.

>>> import random, downhill
>>> game = downhill.start(track="alpine-sprint", seats=2, seed=1)
>>> rookie, rng = downhill.bot("rookie"), random.Random(1)
>>> while game.deciders:
...     seat = game.deciders[0]
...     _ = game.apply(seat, rookie.choose(game.view(seat), game.actions(seat), rng))
>>> len(game.standings)
2
"""

from downhill import actions, env, events
from downhill._api import Game, Outcome, SeatError, bot, load, odds, sample, start
from downhill.engine.bots import Bot
from downhill.engine.errors import (
    DownhillError,
    IllegalActionError,
    MalformedActionError,
    RecordError,
    SetupError,
    TrackError,
)

__all__ = [
    "Bot",
    "DownhillError",
    "Game",
    "IllegalActionError",
    "MalformedActionError",
    "Outcome",
    "RecordError",
    "SeatError",
    "SetupError",
    "TrackError",
    "actions",
    "bot",
    "env",
    "events",
    "load",
    "odds",
    "sample",
    "start",
]
