"""What the public API says about a table. Every shape here is promised to clients."""

from collections.abc import Collection, Sequence
from typing import Any, Literal

from msgspec import Raw
from typing_extensions import TypedDict

from downhill.engine.game import MASTER
from downhill.server.players.keys import Keys
from downhill.server.tables.config import Away, Seat, Settings, StandInCause, TableConfig
from downhill.server.tables.state import Phase, TableState

VotePart = Literal["asked", "hold", "may-vote", "agreed"]


class SeatInfo(TypedDict):
    name: str
    bot: str | None
    pick: str | dict[str, Any] | None
    ready: bool
    online: bool
    away: Away | None
    gone: bool
    prepared: bool
    unclaimed: bool
    stand_ins: int
    stand_in_causes: dict[StandInCause, int]
    colour: str | None


class You(TypedDict):
    host: bool
    seats: list[int]
    removed: bool
    standing: dict[str, dict[str, str]]


class PracticeInfo(TypedDict):
    frame: int
    seat: int


class VoteInfo(TypedDict):
    seat: int
    ayes: int
    needed: int
    you: VotePart | None


class TableInfo(TypedDict):
    id: str
    game: str
    phase: Phase
    paused: bool
    invite: str
    local: bool
    practice: PracticeInfo | None
    options: dict[str, Any]
    settings: Settings
    terms: int
    seats: list[SeatInfo | None]
    spectators: int
    rematch: str | None
    competition: str | None
    vote: VoteInfo | None
    you: You


class Turn(TypedDict):
    seat: int
    decision: str
    actions: Sequence[Any]


class SeatView(Turn):
    can_undo: bool
    view: dict[str, Any]


class Snapshot(TypedDict):
    decision: str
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


class Par(TypedDict):
    par: int | None


class Refusal(TypedDict):
    error: str


def table_info(
    id: str, invite: str, state: TableState, online: Keys, spectators: int, keys: Keys
) -> TableInfo:
    config = state.config
    held, practice = config.held(keys), config.practice
    return {
        "id": id,
        "game": config.game,
        "phase": state.phase,
        "paused": state.paused,
        "invite": invite,
        "local": config.local,
        "practice": {"frame": practice.frame, "seat": practice.seat} if practice else None,
        "options": config.options,
        "settings": config.settings,
        "terms": config.terms,
        "seats": [_seat_info(seat, online) if seat else None for seat in config.seats],
        "spectators": spectators,
        "rematch": config.rematch,
        "competition": config.competition,
        "vote": _vote_info(config, keys),
        "you": {
            "host": config.host in keys,
            "seats": held,
            "removed": config.was_removed(keys),
            "standing": {str(seat): config.seat(seat).auto_answers for seat in held},
        },
    }


def game_state(state: TableState, keys: Keys = frozenset()) -> State:
    match = state.match
    return {
        "epoch": state.config.epoch,
        "count": len(match.history),
        "rulings": match.made[MASTER],
        "deciders": match.deciders,
        "deadline": state.deadline,
        "standings": match.standings,
        "turns": turns(state, keys),
    }


def turns(state: TableState, keys: Keys) -> list[Turn]:
    deciders, config = state.match.deciders, state.config
    return [turn(state, seat) for seat in deciders if config.seat(seat).key in keys]


def turn(state: TableState, seat: int) -> Turn:
    actions = state.match.actions(seat)
    return {"seat": seat, "decision": state.decision(seat), "actions": actions}


def seat_view(state: TableState, seat: int) -> SeatView:
    view: Any = state.plugin.presenter.public_view(state.match.view(seat))
    return {**turn(state, seat), "can_undo": state.undo_point(seat) is not None, "view": view}


def snapshot(state: TableState, seat: int) -> Snapshot:
    plugin = state.plugin
    sampling = plugin.need(plugin.game.sampling, "online play for bots")
    view: Any = Raw(sampling.to_json(state.match.view(seat)))
    return {"decision": state.decision(seat), "view": view}


def _vote_info(config: TableConfig, keys: Keys) -> VoteInfo | None:
    if (vote := config.open_vote) is None:
        return None
    voters = config.voters(vote)
    parts: dict[VotePart, Collection[str]] = {
        "asked": [vote.new_key],
        "hold": [vote.old_key],
        "may-vote": voters - vote.ayes,
        "agreed": vote.ayes,
    }
    return {
        "seat": config.held(frozenset([vote.old_key]))[0],
        "ayes": len(vote.ayes & voters),
        "needed": config.ayes_needed(vote),
        "you": next((part for part, theirs in parts.items() if not keys.isdisjoint(theirs)), None),
    }


def _seat_info(seat: Seat, online: Keys) -> SeatInfo:
    return {
        "name": seat.name,
        "bot": seat.bot,
        "pick": seat.pick,
        "ready": seat.ready or seat.bot is not None,
        "online": seat.key in online or seat.bot is not None,
        "away": seat.away,
        "gone": seat.bot is None and seat.key is None and not seat.unclaimed,
        "prepared": seat.prepared,
        "unclaimed": seat.unclaimed,
        "stand_ins": sum(seat.stand_ins.values()),
        "stand_in_causes": seat.stand_ins,
        "colour": seat.colour,
    }
