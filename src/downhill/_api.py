"""The public API's functions and classes. Import them from `downhill`."""

from collections import defaultdict
from collections.abc import Sequence
from copy import copy, deepcopy
from pathlib import Path
from random import Random
from typing import Any, NamedTuple, get_type_hints

from msgspec.structs import replace

from downhill._request import File, Rules, is_whole, read_request
from downhill.bot_runner.roster import built_in_bot
from downhill.engine.bots import Bot
from downhill.engine.chance import Chance, RandomChance, RecordingChance
from downhill.engine.errors import DownhillError, RecordError
from downhill.engine.game import AnyGame
from downhill.engine.match import AnyMatch, Match
from downhill.engine.odds import outcomes
from downhill.engine.record import Entry, Player, Record, dumps, plain
from downhill.formats.files import load_record
from downhill.formats.saving import save
from downhill.games import GAMES, PLUGINS, find_plugin
from downhill.plugin.plugin import AnyPlugin
from downhill.plugin.setups import Request


class SeatError(DownhillError):
    """The game has no such seat."""


class Outcome(NamedTuple):
    """One way that an action can turn out."""

    probability: float
    events: tuple[Any, ...]


class Game:
    """A game in play. `start`, `load` and `sample` make one. Seats count from 0."""

    # Unlike a `Match`, it keeps no earlier state, which would only slow a search down.
    def __init__(
        self, rules: AnyGame, state: object, seats: int, chance: Chance, record: Record | None
    ) -> None:
        self._rules = rules
        self._state = state
        self._shared = True
        """Whether anything else may hold the same state, which then mustn't change."""
        self._seats = seats
        self._chance = RecordingChance(chance)
        self._record = record
        """As it stood when this was made. A sample has none."""
        self._entries: list[Entry] = list(record.entries) if record else []

    def __repr__(self) -> str:
        stage = f"deciders={self.deciders}" if self.deciders else "over"
        return f"<Game {self._rules.id}, seats={self.seats}, {stage}>"

    def __copy__(self) -> "Game":
        """Return a game that plays on apart from this one, with the same luck to come."""
        return self._with_chance(deepcopy(self._chance.source))

    def __deepcopy__(self, memo: dict[int, object]) -> "Game":
        return copy(self)

    def clone(self, seed: int | None = None) -> "Game":
        """Return an independent copy, secrets and all, whose luck from here on comes from `seed`.

        >>> game = start(seats=2, seed=1)
        >>> twin = game.clone(seed=2)
        >>> _ = twin.apply(0, twin.actions(0)[0])
        >>> game.deciders, twin.deciders
        ((0, 1), (1,))
        """
        return self._with_chance(_luck_from(len(self._entries), seed))

    @property
    def seats(self) -> int:
        return self._seats

    @property
    def deciders(self) -> tuple[int, ...]:
        """The seats that must decide now, in any order. Empty once the game is over."""
        return tuple(self._rules.deciders(self._state))

    @property
    def standings(self) -> tuple[Any, ...]:
        """A row for each seat, winner first. Empty until the game is over."""
        return tuple(self._rules.standings(self._state))

    def actions(self, seat: int) -> tuple[Any, ...]:
        """Return the seat's legal actions. Only a decider has any."""
        return tuple(self._rules.actions(self._state, self._seat(seat)))

    def view(self, seat: int | None = None) -> Any:
        """Return what the seat may know now; with no seat, what a spectator may."""
        return self._rules.view(self._state, None if seat is None else self._seat(seat))

    def apply(self, seat: int, action: object) -> tuple[Any, ...]:
        """Play an action, and return the events that followed. An error changes nothing.

        >>> from downhill.actions import Dial
        >>> start().apply(0, Dial(3, "pedal"))
        Traceback (most recent call last):
        downhill.engine.errors.IllegalActionError: The gear moves one notch a round at most.
        """
        seat, chance = self._seat(seat), self._chance
        chance.luck = []
        if self._shared:
            self._state, events = self._rules.apply(self._state, seat, action, chance)
            self._shared = False
        else:
            self._state, events = self._rules.apply_in_place(self._state, seat, action, chance)
        self._entries.append(Entry(seat, action, tuple(chance.luck)))
        return tuple(events)

    def save(self, path: File) -> None:
        """Write the game so far as JSON. The file holds every seat's secrets."""
        if self._record is None:
            raise RecordError(
                "A sample can't be saved: a record replays a game from its start, and a view "
                "doesn't show how the game got there. Save the game that the view came from."
            )
        standings = tuple(plain(self.standings))
        record = replace(self._record, entries=tuple(self._entries), standings=standings)
        try:
            save(Path(path), dumps(record).encode())
        except OSError as error:
            raise RecordError(f"Can't save to {path}: {error.strerror}.") from None

    def _with_chance(self, chance: Chance) -> "Game":
        self._shared = True
        twin = Game(self._rules, self._state, self._seats, chance, None)
        twin._record, twin._entries = self._record, self._entries[:]
        return twin

    def _seat(self, seat: int) -> int:
        # Every decision comes here twice, and `is_whole` is slow.
        if type(seat) is int and 0 <= seat < self._seats:
            return seat
        if is_whole(seat) and 0 <= seat < self._seats:
            return int(seat)
        seats = ", ".join(map(str, range(self._seats)))
        raise SeatError(f"There is no seat {seat!r:.40}. The seats are: {seats}.")


def start(
    game: str = "downhill",
    *,
    track: File | None = None,
    seats: int | None = None,
    athletes: Sequence[str] = (),
    mode: str = "race",
    edition: int | None = None,
    rules: Rules | None = None,
    seed: int | None = None,
) -> Game:
    """Start a game. One seed and the same actions always give the same game.

    `track` is a built-in id, `random` or a file. `athletes` names one for each seat, or the seed
    deals them. `seats` defaults to the number of athletes, or to the fewest that the game takes.
    `mode` is as for the command. `rules` is a file of house rules, or a mapping of its keys to
    values. `edition` defaults to the one that those name, or else the newest.

    >>> start(athletes=["trickster", "speed-demon"], seed=1)
    <Game downhill, seats=2, deciders=(0, 1)>
    >>> start(rules={"dashboard.stamina": 12}).view(0).me.stamina
    12
    """
    plugin = find_plugin(str(game))
    request = read_request(
        plugin, track=track, seats=seats, athletes=athletes, mode=mode, edition=edition, rules=rules
    )
    return start_requested(plugin, request, seed)


def start_requested(plugin: AnyPlugin, request: Request, seed: int | None) -> Game:
    setup = plugin.setup_from_request(request, Random(None if seed is None else f"{seed}/set-up"))
    players = [Player(f"Seat {seat}") for seat in range(request.seats)]
    return game_of(Match(plugin.game, setup, players, RandomChance(seed)))


def game_of(match: AnyMatch) -> Game:
    return Game(match.game, match.state, len(match.players), match.chance, match.record())


def load(path: File, *, seed: int | None = None) -> Game:
    """Open and check a saved game. If it is unfinished, `seed` fixes the luck still to come."""
    return game_of(load_record(Path(path), GAMES)).clone(seed)


def sample(view: Any, seed: int | None = None) -> Game:
    """Return a whole game that agrees with the view, with all that it hides drawn afresh.

    It depends on the view and the seed alone. It plays to the end, but can't be saved.

    >>> view = start(seats=3, seed=1).view(0)
    >>> sample(view, seed=2).view(0) == view
    True
    """
    plugin = _plugin_of(view, "sample")
    sampling = plugin.need(plugin.game.sampling, "sampling")
    chance = RandomChance(None if seed is None else f"{seed}/sample")
    return Game(plugin.game, sampling.sample(view, chance), sampling.seats(view), chance, None)


def odds(view: Any, action: object) -> tuple[Outcome, ...]:
    """Return every way that the action can turn out, likeliest first, from a seat's view alone.

    An outcome ends at the next decision. Rolls that come to the same thing are one outcome.

    >>> from downhill.actions import Dial
    >>> view = start(athletes=["trickster"], seed=1).view(0)
    >>> [round(outcome.probability, 3) for outcome in odds(view, Dial(2, "push", 1))]
    [0.667, 0.333]
    """
    plugin = _plugin_of(view, "odds")
    game = plugin.need(plugin.odds, "odds for programs")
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


def _plugin_of(view: object, asker: str) -> AnyPlugin:
    for plugin in PLUGINS.values():
        for part in (plugin.odds, plugin.game.sampling):
            if part and isinstance(view, part.view_type):
                return plugin
    for plugin in PLUGINS.values():
        if type(view) is get_type_hints(plugin.game.view).get("return"):
            return plugin
    raise TypeError(f"{asker}() takes a view, such as game.view(0), not {type(view).__name__}.")


def _luck_from(entries: int, seed: int | None) -> Chance:
    """Return luck other than `start`'s, or the same seed would bring the opening's rolls again."""
    return RandomChance(None if seed is None else f"{seed}/from {entries}")
