"""Changes to a sheet: taking seats, agreeing on the rules, and starting."""

from collections.abc import Iterable, Mapping
from itertools import count
from unicodedata import normalize

from msgspec.structs import replace

from downhill.core.errors import SetupError, unknown
from downhill.core.match import Match
from downhill.core.record import Player
from downhill.core.title import Json
from downhill.games import find_title
from downhill.server.errors import ConflictError
from downhill.server.keys import Keys, Mint, key_of
from downhill.server.play import Play
from downhill.server.position import Position
from downhill.server.sheet import Seat, Settings, Sheet
from downhill.server.world import World

LONGEST_NAME = 30


def check_open(position: Position) -> None:
    if position.phase != "lobby":
        raise ConflictError("The game has started.")


def new_seat(game: str, name: str, bot: str | None, pick: Json, secret: str) -> Seat:
    """Return a bot's seat, or a person's that the secret holds."""
    if bot is None:
        return Seat(name, pick=pick, key=key_of(secret))
    if bot not in (bots := find_title(game).bots):
        raise SetupError(unknown("bot", bot, bots))
    return Seat(name, bot, pick)


def free_name(name: str, others: Iterable[Seat | None]) -> str:
    """Return the name, with a number after it if one of the others has it.

    >>> free_name("ann", [Seat("Ann"), None, Seat("Ann 2")])
    'ann 3'
    """
    taken = {_as_read(seat.name) for seat in others if seat}
    free, numbers = name, count(2)
    while _as_read(free) in taken:
        suffix = f" {next(numbers)}"
        free = name[: LONGEST_NAME - len(suffix)] + suffix
    return free


def _as_read(name: str) -> str:
    return " ".join(normalize("NFKC", name).casefold().split())


def with_distinct_names(seats: Iterable[Seat]) -> tuple[Seat, ...]:
    named: list[Seat] = []
    for seat in seats:
        named.append(replace(seat, name=free_name(seat.name, named)))
    return tuple(named)


def with_open_seats(sheet: Sheet) -> Sheet:
    """Return the sheet with as many seats as its options allow, moving nobody unless it must."""
    most = find_title(sheet.game).most_seats_with(sheet.options)
    seats = tuple(sheet.taken) if any(sheet.seats[most:]) else sheet.seats[:most]
    return replace(sheet, seats=seats + (None,) * (most - len(seats)))


def with_new_secrets(sheet: Sheet, keys: Keys, mint: Mint) -> Sheet:
    """Return the sheet with another secret in place of each of these, the host's too."""
    for number in sheet.held(keys):
        sheet = sheet.amend(number, key=key_of(mint.secret(f"seat {number}")))
    return replace(sheet, host=key_of(mint.secret("host"))) if sheet.host in keys else sheet


def first_open_seat(sheet: Sheet) -> int:
    if None not in sheet.seats:
        raise ConflictError("Every seat is taken. You can still watch.")
    return sheet.seats.index(None)


def with_terms(sheet: Sheet, options: dict[str, Json], settings: Settings) -> Sheet:
    if (options, settings) == (sheet.options, sheet.settings):
        return sheet
    seats = tuple(replace(seat, ready=False) if seat else None for seat in sheet.seats)
    sheet = replace(sheet, options=options, settings=settings, terms=sheet.terms + 1, seats=seats)
    return with_open_seats(sheet)


def with_standing(sheet: Sheet, seat: int, choices: Mapping[str, str]) -> Sheet:
    offered = {each.id: each for each in find_title(sheet.game).presenter.standing_choices}
    for id, value in choices.items():
        if id not in offered:
            raise SetupError(unknown("standing choice", id, offered))
        if value not in offered[id].values:
            raise SetupError(unknown(f"{id} choice", value, offered[id].values))
    return sheet.amend(seat, standing={**sheet.seat(seat).standing, **choices})


def check_ready(sheet: Sheet) -> None:
    if waiting := [seat.name for seat in sheet.people if not seat.ready and not seat.away]:
        raise ConflictError(f"Not everyone is ready: {', '.join(waiting)}.")


def deal(world: World, sheet: Sheet) -> Play:
    """The game that the sheet describes, or `SetupError`. It can be slow."""
    title, seats = find_title(sheet.game), sheet.taken
    picks = [seat.pick for seat in seats]
    setup = title.setup_from_lobby(len(seats), sheet.options, world.luck.random("set-up"), picks)
    players = [Player(seat.name, seat.bot) for seat in seats]
    return Play(Match(title.game, setup, players, world.luck.chance("start")), world.now())


def rehearse(world: World, sheet: Sheet) -> None:
    """Raise now whatever would be wrong at the start, once enough seats are taken."""
    missing = find_title(sheet.game).fewest_seats(sheet.options) - len(sheet.taken)
    deal(world, replace(sheet, seats=(*sheet.taken, *[Seat("Anyone")] * missing)))


def started(world: World, sheet: Sheet) -> Position:
    sheet = replace(sheet, seats=with_distinct_names(sheet.taken))
    position = Position(world, sheet, deal(world, sheet))
    position.settle()
    return position


def rematch(finished: Position) -> Position:
    """Return the next table, without those who have left for good."""
    world, sheet = finished.world, finished.sheet
    # With no lobby in which to fill a seat, a bot keeps it.
    kept = [seat for seat in sheet.taken if seat.bot or seat.key or sheet.local]
    seats = tuple(replace(seat, ready=False, away=None if seat.key else seat.away) for seat in kept)
    sheet = Sheet(
        game=sheet.game,
        host=sheet.host,
        seats=seats,
        options=sheet.options,
        settings=sheet.settings,
        local=sheet.local,
        imported=sheet.imported,
    )
    if sheet.imported:
        # It has no options to deal from, only its set-up.
        old = finished.play.match
        match = Match(old.game, old.setup, old.players, world.luck.chance("start"))
        return Position(world, sheet, Play(match, world.now()))
    return started(world, sheet) if sheet.local else Position(world, with_open_seats(sheet))
