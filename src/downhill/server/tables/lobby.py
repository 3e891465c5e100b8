"""Changes to a table's config: taking seats, agreeing on the rules, and starting."""

from collections.abc import Iterable, Mapping
from itertools import count
from typing import Any
from unicodedata import category, normalize

from msgspec.structs import replace

from downhill.engine.errors import SetupError, unknown
from downhill.engine.match import Match
from downhill.games import find_plugin
from downhill.server.errors import ConflictError, NotFoundError
from downhill.server.players.keys import Keys, Mint, key_of
from downhill.server.tables.config import Seat, Settings, TableConfig
from downhill.server.tables.state import TableState
from downhill.server.tables.timed_match import TimedMatch
from downhill.server.world import World

LONGEST_NAME = 30


def check_open(state: TableState) -> None:
    if state.phase != "lobby":
        raise ConflictError("The game has started.")


def check_not_drawn(config: TableConfig, refusal: str) -> None:
    """Raise `ConflictError`, ending with those words, at a table that a competition has drawn."""
    if config.competition:
        raise ConflictError(f"This table is part of a competition, so {refusal}.")


def new_seat(
    game: str,
    name: str,
    bot: str | None,
    pick: object,
    secret: str,
    *,
    prepared: bool = False,
    colour: str | None = None,
) -> Seat:
    """Return a bot's seat, a character to be claimed, or a person's seat that the secret holds."""
    if prepared:
        if bot is not None:
            raise SetupError("A prepared character is for a person to claim, and not for a bot.")
        return Seat(name, pick=pick, prepared=True)
    if bot is None:
        return Seat(name, pick=pick, key=key_of(secret), colour=colour)
    if bot not in (bots := find_plugin(game).bots):
        raise SetupError(unknown("bot", bot, bots))
    return Seat(name, bot, pick)


def free_name(name: str, others: Iterable[Seat | None]) -> str:
    """Return the name, with a number after it if one of the others has it.

    >>> free_name("ann", [Seat("Ann"), None, Seat("Ann 2")])
    'ann 3'
    """
    taken = {as_read(seat.name) for seat in others if seat}
    free, numbers = name, count(2)
    while as_read(free) in taken:
        suffix = f" {next(numbers)}"
        free = name[: LONGEST_NAME - len(suffix)] + suffix
    return free


def as_read(name: str) -> str:
    """Return a form of the name that is the same for all that look alike."""
    visible = "".join(letter for letter in name if category(letter) != "Cf")
    return " ".join(normalize("NFKC", visible).casefold().split())


def with_distinct_names(seats: Iterable[Seat]) -> tuple[Seat, ...]:
    named: list[Seat] = []
    for seat in seats:
        named.append(replace(seat, name=free_name(seat.name, named)))
    return tuple(named)


def with_open_seats(config: TableConfig) -> TableConfig:
    """Return the config with as many seats as its options allow, moving nobody unless it must."""
    most = find_plugin(config.game).seat_counts(config.options)[-1]
    seats = tuple(config.taken) if any(config.seats[most:]) else config.seats[:most]
    return replace(config, seats=seats + (None,) * (most - len(seats)))


def new_keys(config: TableConfig, keys: Keys, mint: Mint) -> dict[str | None, str]:
    """Return a new key in place of each of these that holds a seat or is the host's."""
    seats = {config.seat(n).key: key_of(mint.secret(f"seat {n}")) for n in config.held(keys)}
    return seats | ({config.host: key_of(mint.secret("host"))} if config.host in keys else {})


def with_keys(config: TableConfig, new: Mapping[str | None, str]) -> TableConfig:
    seats = tuple(it and replace(it, key=new.get(it.key, it.key)) for it in config.seats)
    return replace(config, seats=seats, host=new.get(config.host, config.host))


def first_open_seat(config: TableConfig) -> int:
    if None not in config.seats:
        raise ConflictError("Every seat is taken. You can still watch.")
    return config.seats.index(None)


def seat_to_claim(config: TableConfig, name: str) -> int:
    """Return the seat of the prepared character with that name, if it is still free."""
    for number, seat in enumerate(config.seats):
        if seat and seat.prepared and as_read(seat.name) == as_read(name):
            if not seat.unclaimed:
                raise ConflictError(f"Somebody has claimed {seat.name} already.")
            return number
    raise NotFoundError(f"The host has prepared no character called {name}.")


def check_claimed(config: TableConfig) -> None:
    if free := [seat.name for seat in config.taken if seat.unclaimed]:
        raise ConflictError(f"Nobody has claimed {', '.join(free)}.")


def with_terms(config: TableConfig, options: dict[str, Any], settings: Settings) -> TableConfig:
    if (options, settings) == (config.options, config.settings):
        return config
    seats = tuple(replace(seat, ready=False) if seat else None for seat in config.seats)
    config = replace(config, options=options, settings=settings, terms=config.terms + 1)
    return with_open_seats(replace(config, seats=seats))


def with_auto_answers(config: TableConfig, seat: int, choices: Mapping[str, str]) -> TableConfig:
    offered = {each.id: each for each in find_plugin(config.game).presenter.auto_answers}
    for id, value in choices.items():
        if id not in offered:
            raise SetupError(unknown("standing choice", id, offered))
        if value not in offered[id].values:
            raise SetupError(unknown(f"{id} choice", value, offered[id].values))
    return config.amend(seat, auto_answers={**config.seat(seat).auto_answers, **choices})


def check_ready(config: TableConfig) -> None:
    if waiting := [seat.name for seat in config.people if not seat.ready and not seat.away]:
        raise ConflictError(f"Not everyone is ready: {', '.join(waiting)}.")


def at_the_start(config: TableConfig) -> TableConfig:
    """Return the config without its open seats."""
    if config.competition:
        # Its results go by seat, so none may move up.
        seats = tuple(seat or Seat("Withdrawn", away="left") for seat in config.seats)
        config = replace(config, seats=seats)
    return replace(config, seats=with_distinct_names(config.taken))


def started(world: World, config: TableConfig, dealt: TimedMatch) -> TableState:
    dealt.began = world.now()
    plugin = find_plugin(config.game)
    config = config.playing(plugin.edition_of(dealt.setup))
    title = config.title or plugin.results.title(dealt)
    state = TableState(world, replace(config, helps=(), title=title), dealt)
    state.play_auto_answers()
    return state


def rematch_config(config: TableConfig) -> TableConfig:
    """Return the next table's config, without those who have left for good."""
    # With no lobby in which to fill a seat, a bot keeps it.
    kept = [
        seat if seat.bot or seat.key or config.local else seat.vacated() for seat in config.taken
    ]
    seats = tuple(
        replace(
            seat,
            ready=False,
            away=None if seat.key else seat.away,
            stand_ins={},
            covered=False,
            former_key=None,
        )
        for seat in kept
        if seat
    )
    return TableConfig(
        game=config.game,
        host=config.host,
        seats=seats,
        options=config.options,
        usual_edition=config.usual_edition,
        settings=config.settings,
        local=config.local,
        imported=config.imported,
    )


def restarted(finished: TableState, config: TableConfig) -> TableState:
    """Return a table with the same set-up, for an imported game, which has no options."""
    world, old = finished.world, finished.match
    match = Match(old.game, old.setup, old.players, world.luck.chance("start"))
    return TableState(world, config, TimedMatch(match, world.now()))
