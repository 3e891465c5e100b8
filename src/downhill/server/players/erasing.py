"""Deleting a player: all that is theirs alone goes, and their name leaves the rest."""

from contextlib import suppress

from msgspec.structs import replace

from downhill.engine.record import Player
from downhill.server.club import Club
from downhill.server.errors import DamagedError, NotFoundError
from downhill.server.players.keys import Keys, Mint, key_of
from downhill.server.players.limits import Client
from downhill.server.players.names import DELETED
from downhill.server.players.tables import tables_of
from downhill.server.tables import lobby
from downhill.server.tables.config import Seat, TableConfig
from downhill.server.tables.state import TableState

_SAID = """DELETE FROM chat WHERE table_id = ? AND json_valid(line)
    AND json_extract(line, '$.name') = ? AND NOT json_extract(line, '$.spectator')"""


async def erase(club: Club, player: str) -> None:
    """Delete the player. The row goes last, so a second try finishes what a crash cut short."""
    keys = club.players.keys_of(player)
    await club.competitions.forget(player)
    for id, *_ in list(tables_of(club.store, player)):
        with suppress(NotFoundError):
            await _leave(club, id, keys)
    async with club.filer.lock:
        await club.store.write(
            ("UPDATE results SET name = ? WHERE player_id = ?", (DELETED, player)),
            ("DELETE FROM players WHERE id = ?", (player,)),
        )
    club.tables.disconnect(keys)


async def _leave(club: Club, id: str, keys: Keys) -> None:
    try:
        if _is_theirs_alone(club.store.peek(id)[0], keys):
            return await club.tables.remove(id)
        # While the seat is still theirs, so that its result loses its name with the others.
        await club.filer.file(id)
        table = await club.tables.find(id, Client())
    except DamagedError:
        return await club.tables.remove(id) if club.store.host(id) in keys else None
    names = [seat.name for seat in table.state.config.people if _is_theirs(seat, keys)]
    await club.store.write(*((_SAID, (id, name)) for name in names))
    async with table.changing() as draft:
        for number, seat in enumerate(draft.config.seats):
            if seat and _is_theirs(seat, keys):
                _vacate(draft, number)
        if draft.config.host in keys:
            draft.config = replace(draft.config, host=key_of(Mint().secret("host")))
    return None


def _is_theirs(seat: Seat, keys: Keys) -> bool:
    return (seat.key or seat.former_key) in keys


def _is_theirs_alone(config: TableConfig, keys: Keys) -> bool:
    others = [seat for seat in config.people if not (_is_theirs(seat, keys) or seat.unclaimed)]
    return config.host in keys and not others and not config.competition


def _vacate(draft: TableState, number: int) -> None:
    config, seat = draft.config, draft.config.seat(number)
    if not draft.started and not config.competition:
        draft.config = config.with_seat(number, seat.vacated())
        return
    name = lobby.free_name(DELETED, config.with_seat(number, None).seats)
    nobody = Seat(name, pick=seat.pick, away="left", covered=seat.covered)
    draft.config = config.with_seat(number, nobody)
    if draft.started:
        players = draft.match.players
        draft.match.players = (*players[:number], Player(name), *players[number + 1 :])
