"""Changes to a sheet: taking seats, agreeing on the rules, and starting."""

from collections.abc import Mapping

from msgspec.structs import replace

from downhill.core.errors import SetupError, unknown
from downhill.core.match import Match
from downhill.core.record import Player
from downhill.core.title import Json
from downhill.games import find_title
from downhill.server.errors import ConflictError
from downhill.server.keys import mint
from downhill.server.play import Play
from downhill.server.position import Position
from downhill.server.sheet import Seat, Settings, Sheet, new_epoch
from downhill.server.world import World


def check_open(position: Position) -> None:
    if position.phase != "lobby":
        raise ConflictError("The game has started.")


def new_seat(game: str, name: str, bot: str | None, pick: Json) -> tuple[Seat, str | None]:
    """A seat, and for a person, its secret."""
    if bot is None:
        secret, key = mint()
        return Seat(name, pick=pick, key=key), secret
    if bot not in (bots := find_title(game).bots):
        raise SetupError(unknown("bot", bot, bots))
    return Seat(name, bot, pick), None


def with_open_seats(sheet: Sheet) -> Sheet:
    most = find_title(sheet.game).most_seats
    return replace(sheet, seats=sheet.seats + (None,) * (most - len(sheet.seats)))


def first_open_seat(sheet: Sheet) -> int:
    if None not in sheet.seats:
        raise ConflictError("Every seat is taken. You can still watch.")
    return sheet.seats.index(None)


def with_terms(sheet: Sheet, options: dict[str, Json], settings: Settings) -> Sheet:
    if (options, settings) == (sheet.options, sheet.settings):
        return sheet
    seats = tuple(replace(seat, ready=False) if seat else None for seat in sheet.seats)
    return replace(sheet, options=options, settings=settings, terms=sheet.terms + 1, seats=seats)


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
    position = Position(world, replace(sheet, seats=tuple(sheet.taken)), deal(world, sheet))
    position.settle()
    return position


def rematch(finished: Position) -> Position:
    world = finished.world
    seats = tuple(replace(seat, ready=False, away=None) for seat in finished.sheet.taken)
    sheet = replace(finished.sheet, seats=seats, terms=0, assisted=False, epoch=new_epoch())
    if sheet.imported:
        # It has no options to deal from, only its set-up.
        old = finished.play.match
        match = Match(old.game, old.setup, old.players, world.luck.chance("start"))
        return Position(world, sheet, Play(match, world.now()))
    return started(world, sheet) if sheet.local else Position(world, with_open_seats(sheet))
