"""What the public API says about a table. Every shape here is promised to clients."""

from collections.abc import Sequence
from typing import Any, Literal

from typing_extensions import TypedDict

from downhill.core.game import MASTER
from downhill.server.keys import Keys
from downhill.server.position import Phase, Position
from downhill.server.sheet import Away, Seat


class SeatInfo(TypedDict):
    name: str
    bot: str | None
    pick: str | dict[str, Any] | None
    ready: bool
    online: bool
    away: Away | None
    gone: bool


class You(TypedDict):
    host: bool
    seats: list[int]
    removed: bool
    standing: dict[str, dict[str, str]]


class SettingsInfo(TypedDict):
    hints: bool
    clock: int | None
    away: int | None


class TableInfo(TypedDict):
    id: str
    game: str
    phase: Phase
    paused: bool
    invite: str
    local: bool
    options: dict[str, Any]
    settings: SettingsInfo
    terms: int
    seats: list[SeatInfo | None]
    spectators: int
    rematch: str | None
    you: You


class Turn(TypedDict):
    seat: int
    decision: str
    actions: Sequence[Any]


class SeatView(Turn):
    view: dict[str, Any]


class State(TypedDict):
    epoch: str
    count: int
    rulings: int
    deciders: Sequence[int]
    deadline: float | None
    standings: Sequence[Any]
    turns: list[Turn]


class ChatLine(TypedDict):
    number: int
    at: float
    name: str
    spectator: bool
    text: str


class Opened(TypedDict):
    id: str
    host_secret: str
    seat_secrets: list[str | None]


class Seated(TypedDict):
    seat: int
    secret: str | None


class Moved(TypedDict):
    host_secret: str | None
    seat_secrets: list[str | None]


class Rematch(TypedDict):
    id: str


class Summary(TypedDict):
    id: str
    phase: Phase | Literal["missing", "damaged"]
    names: list[str]
    member: bool
    removed: bool
    paused: bool
    your_turn: bool
    deadline: float | None
    rematch: str | None


class Refusal(TypedDict):
    error: str


def table_info(
    id: str, invite: str, position: Position, online: Keys, spectators: int, keys: Keys
) -> TableInfo:
    sheet, settings = position.sheet, position.sheet.settings
    held = sheet.held(keys)
    return {
        "id": id,
        "game": sheet.game,
        "phase": position.phase,
        "paused": position.paused,
        "invite": invite,
        "local": sheet.local,
        "options": sheet.options,
        "settings": {"hints": settings.hints, "clock": settings.clock, "away": settings.away},
        "terms": sheet.terms,
        "seats": [_seat_info(seat, online) if seat else None for seat in sheet.seats],
        "spectators": spectators,
        "rematch": sheet.rematch,
        "you": {
            "host": sheet.host in keys,
            "seats": held,
            "removed": sheet.was_removed(keys),
            "standing": {str(seat): sheet.seat(seat).standing for seat in held},
        },
    }


def state(position: Position, keys: Keys = frozenset()) -> State:
    play = position.play
    return {
        "epoch": position.sheet.epoch,
        "count": len(play) + 1,
        "rulings": play.made[MASTER],
        "deciders": play.deciders,
        "deadline": position.deadline,
        "standings": play.match.standings,
        "turns": turns(position, keys),
    }


def turns(position: Position, keys: Keys) -> list[Turn]:
    deciders, sheet = position.play.deciders, position.sheet
    return [turn(position, seat) for seat in deciders if sheet.seat(seat).key in keys]


def turn(position: Position, seat: int) -> Turn:
    actions = position.play.match.actions(seat)
    return {"seat": seat, "decision": position.decision(seat), "actions": actions}


def _seat_info(seat: Seat, online: Keys) -> SeatInfo:
    return {
        "name": seat.name,
        "bot": seat.bot,
        "pick": seat.pick,
        "ready": seat.ready or seat.bot is not None,
        "online": seat.key in online or seat.bot is not None,
        "away": seat.away,
        "gone": seat.bot is None and seat.key is None,
    }
