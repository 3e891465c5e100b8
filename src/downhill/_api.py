"""The public API's functions and classes. Import them from `downhill`."""

import os
from collections import defaultdict
from collections.abc import Sequence
from copy import copy, deepcopy
from numbers import Integral
from pathlib import Path
from random import Random
from typing import Any, NamedTuple, get_type_hints

from downhill.bot_runner.roster import built_in_bot
from downhill.engine.bots import Bot
from downhill.engine.chance import RandomChance
from downhill.engine.errors import DownhillError, RecordError, SetupError
from downhill.engine.match import AnyMatch, Match
from downhill.engine.odds import outcomes
from downhill.engine.record import Player, dumps
from downhill.formats.files import load_record
from downhill.formats.saving import save
from downhill.games import GAMES, PLUGINS, find_plugin
from downhill.plugin.plugin import Odds
from downhill.plugin.setups import Request


class SeatError(DownhillError):
    """The game has no such seat."""


class Outcome(NamedTuple):
    """One way that an action can turn out."""

    probability: float
    events: tuple[Any, ...]


class Game:
    """A game in play. `start` and `load` make one. Seats count from 0."""

    def __init__(self, match: AnyMatch) -> None:
        self._match = match

    def __repr__(self) -> str:
        stage = f"deciders={self.deciders}" if self.deciders else "over"
        return f"<Game {self._match.game.id}, seats={self.seats}, {stage}>"

    def __copy__(self) -> "Game":
        """Return a game that plays on apart from this one, with dice of its own."""
        match = self._match.copy()
        match.chance = deepcopy(match.chance)
        return Game(match)

    def __deepcopy__(self, memo: dict[int, object]) -> "Game":
        return copy(self)

    @property
    def seats(self) -> int:
        return len(self._match.players)

    @property
    def deciders(self) -> tuple[int, ...]:
        """The seats that must decide now, in any order. Empty once the game is over."""
        return tuple(self._match.deciders)

    @property
    def standings(self) -> tuple[Any, ...]:
        """A row for each seat, winner first. Empty until the game is over."""
        return tuple(self._match.standings)

    def actions(self, seat: int) -> tuple[Any, ...]:
        """Return the seat's legal actions. Only a decider has any."""
        return tuple(self._match.actions(self._seat(seat)))

    def view(self, seat: int | None = None) -> Any:
        """Return what the seat may know now; with no seat, what a spectator may."""
        return self._match.view(None if seat is None else self._seat(seat))

    def apply(self, seat: int, action: object) -> tuple[Any, ...]:
        """Play an action, and return the events that followed. An error changes nothing.

        >>> from downhill.actions import Dial
        >>> start().apply(0, Dial(3, "pedal"))
        Traceback (most recent call last):
        downhill.engine.errors.IllegalActionError: The gear moves one notch a round at most.
        """
        return tuple(self._match.play(self._seat(seat), action))

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the game so far as JSON. The file holds every seat's secrets."""
        try:
            save(Path(path), dumps(self._match.record()).encode())
        except OSError as error:
            raise RecordError(f"Can't save to {path}: {error.strerror}.") from None

    def _seat(self, seat: int) -> int:
        if not _is_whole(seat) or not 0 <= seat < self.seats:
            seats = ", ".join(map(str, range(self.seats)))
            raise SeatError(f"There is no seat {seat!r:.40}. The seats are: {seats}.")
        return int(seat)


def start(
    game: str = "downhill",
    *,
    track: str | os.PathLike[str] | None = None,
    seats: int | None = None,
    athletes: Sequence[str] = (),
    mode: str = "race",
    edition: int | None = None,
    seed: int | None = None,
) -> Game:
    """Start a game. One seed and the same actions always give the same game.

    `track` is a built-in id, `random` or a file. `athletes` names one for each seat, or the seed
    deals them. `seats` defaults to the number of athletes, or to the fewest that the game takes.
    `mode` is as for the command. `edition` is that of the rules, and defaults to the newest.

    >>> start(athletes=["trickster", "speed-demon"], seed=1)
    <Game downhill, seats=2, deciders=(0, 1)>
    """
    plugin = find_plugin(str(game))
    if isinstance(athletes, str):
        raise SetupError(f"Athletes come in a list, one for each seat: [{athletes!r:.40}].")
    if seats is None:
        seats = len(athletes) or plugin.game.seat_counts[0]
    if not _is_whole(seats):
        raise SetupError(f"The number of seats is a whole number, not {seats!r:.40}.")
    if isinstance(track, os.PathLike):
        track = os.fspath(track)
    rng = Random(None if seed is None else f"{seed}/set-up")
    name = None if track is None else str(track)
    edition = plugin.edition(int(edition) if edition and _is_whole(edition) else edition)
    house = plugin.standards.house_rules(edition) if plugin.tuning else None
    request = Request(int(seats), name, str(mode), tuple(map(str, athletes)), house)
    setup = plugin.setup_from_request(request, rng)
    players = [Player(f"Seat {seat}") for seat in range(seats)]
    return Game(Match(plugin.game, setup, players, RandomChance(seed)))


def load(path: str | os.PathLike[str], *, seed: int | None = None) -> Game:
    """Open and check a saved game. If it is unfinished, `seed` fixes the luck still to come."""
    match = load_record(Path(path), GAMES)
    # Not the stream that `start` uses, or the same seed would bring the opening's rolls again.
    match.chance = RandomChance(None if seed is None else f"{seed}/from {len(match.entries)}")
    return Game(match)


def odds(view: Any, action: object) -> tuple[Outcome, ...]:
    """Return every way that the action can turn out, likeliest first, from a seat's view alone.

    An outcome ends at the next decision. Rolls that come to the same thing are one outcome.

    >>> from downhill.actions import Dial
    >>> view = start(athletes=["trickster"], seed=1).view(0)
    >>> [round(outcome.probability, 3) for outcome in odds(view, Dial(2, "push", 1))]
    [0.667, 0.333]
    """
    game = _odds_for(view)
    if view.seat is None:
        raise SeatError("A spectator has no actions. Pass a seat's view, such as game.view(0).")
    merged: defaultdict[tuple[Any, ...], float] = defaultdict(float)
    for probability, events in outcomes(lambda chance: game.foresee(view, action, chance)):
        merged[tuple(filter(None, map(game.gist, events)))] += probability
    found = (Outcome(probability, events) for events, probability in merged.items())
    return tuple(sorted(found, key=lambda outcome: -outcome.probability))


def bot(name: str, game: str = "downhill") -> Bot:
    """Return a new built-in bot, by the name that `--riders` takes."""
    return built_in_bot(find_plugin(str(game)), str(name))


def _odds_for(view: object) -> Odds[Any, Any]:
    for plugin in PLUGINS.values():
        if plugin.odds and isinstance(view, plugin.odds.view_type):
            return plugin.odds
    for plugin in PLUGINS.values():
        if type(view) is get_type_hints(plugin.game.view).get("return"):
            return plugin.need(plugin.odds, "odds for programs")
    raise TypeError(f"odds() takes a view, such as game.view(0), not {type(view).__name__}.")


def _is_whole(number: object) -> bool:
    return isinstance(number, Integral) and not isinstance(number, bool)
