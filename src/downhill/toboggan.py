"""Toboggan's public actions, events and solver. There are other events, so pass over those."""

import os
from collections.abc import Sequence
from random import Random

import msgspec

from downhill._api import Game, SeatError, game_of
from downhill.engine.chance import RandomChance
from downhill.engine.errors import SetupError
from downhill.engine.match import Match
from downhill.engine.record import Player
from downhill.formats.files import read_options
from downhill.games.toboggan.arranging import find_track, settings_for
from downhill.games.toboggan.game import Setup, Toboggan
from downhill.games.toboggan.rules.actions import (
    Abandon,
    Action,
    Assign,
    Enter,
    Keep,
    Roll,
    Speed,
    Steer,
)
from downhill.games.toboggan.rules.events import Arrived, Checked, Ended, Pursued
from downhill.games.toboggan.rules.settings import Driver
from downhill.games.toboggan.rules.state import Chase
from downhill.games.toboggan.solver import advice

__all__ = [
    "Abandon",
    "Action",
    "Arrived",
    "Assign",
    "Checked",
    "Driver",
    "Ended",
    "Enter",
    "Keep",
    "Pursued",
    "Roll",
    "Speed",
    "Steer",
    "start",
    "survival",
]


def start(
    drivers: Sequence[Driver] = (Driver(),),
    *,
    track: str | os.PathLike[str] | None = None,
    seed: int | None = None,
    **settings: int,
) -> Game:
    """Start a chase with a sled for each driver. Any `settings` replace the course's own.

    >>> start([Driver(edge="advantage"), Driver(passengers=1)], dc=12, seed=1)
    <Game toboggan, seats=2, deciders=(0,)>
    """
    if not isinstance(drivers, Sequence) or not all(isinstance(it, Driver) for it in drivers):
        raise SetupError("Drivers come in a list, one for each sled: [Driver(3, 2)].")
    party = [read_options(msgspec.structs.asdict(it), Driver, "A driver") for it in drivers]
    rng = Random(None if seed is None else f"{seed}/set-up")
    layout = find_track(None if track is None else os.fspath(track), rng)
    numbers = {key: int(n) if isinstance(n, bool) else n for key, n in settings.items()}
    setup = Setup(layout, tuple(party), settings_for(layout, numbers))
    players = [Player(f"Seat {seat}") for seat in range(len(party))]
    return game_of(Match(Toboggan(), setup, players, RandomChance(seed)))


def survival(view: Chase) -> float:
    """Return the exact chance that the view's sled makes it, with best play from now on.

    >>> round(survival(start(track="village-hill").view(0)), 3)
    0.998
    """
    if not isinstance(view, Chase) or view.seat is None:
        raise SeatError("Pass a seat's view of a chase, such as chase.view(0).")
    return advice.survival(view, view.me)
