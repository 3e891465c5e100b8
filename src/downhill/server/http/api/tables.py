"""Opening, agreeing on, starting and deleting tables, and their chat."""

from functools import partial

from fastapi import Response
from msgspec.structs import replace

from downhill.engine.errors import SetupError
from downhill.server.errors import ConflictError, DamagedError, MalformedError, NotFoundError
from downhill.server.http.bodies import (
    Bookmark,
    Bookmarks,
    NewLine,
    NewPractice,
    NewTable,
    NewTerms,
)
from downhill.server.http.common import Caller, ThisCaller, ThisTable, describe, new_router, reply
from downhill.server.players.keys import Mint, key_of, keys_of
from downhill.server.players.limits import Client
from downhill.server.tables import lobby, practice
from downhill.server.tables.config import Practice, TableConfig
from downhill.server.tables.messages import ChatLine, Opened, Rematch, Summary, TableInfo
from downhill.server.tables.state import TableState
from downhill.server.tables.timed_match import TimedMatch

router = new_router()


@router.post("/tables", status_code=201)
async def open_table(new: NewTable, caller: ThisCaller) -> Opened:
    """Open a lobby, or with `start`, a game. The secrets are given out only this once."""
    secret = caller.mint.secret
    seats = (
        lobby.new_seat(
            new.game,
            it.name,
            it.bot,
            it.pick,
            secret(f"seat {n}"),
            prepared=it.prepared,
            colour=caller.colour,
        )
        for n, it in enumerate(new.players)
    )
    config = TableConfig(
        game=new.game,
        host=key_of(secret("host")),
        seats=lobby.with_distinct_names(seats),
        options=new.options,
        settings=new.settings,
        local=new.start,
    )
    if new.start:
        state = await caller.start(config)
    else:
        config = await caller.check_setup(config)
        state = TableState(caller.services.world, lobby.with_open_seats(config))
    return await caller.open_table(state)


@router.get("/tables/{id}", response_model=TableInfo)
async def read_table(table: ThisTable, caller: ThisCaller) -> Response:
    """Who sits where, and what they have agreed."""
    return describe(table, caller)


@router.patch("/tables/{id}", response_model=TableInfo)
async def set_terms(new: NewTerms, table: ThisTable, caller: ThisCaller) -> Response:
    """The host changes the rules, and everyone must mark ready again."""
    async with table.changing() as draft:
        if not draft.first_time(caller.mint.receipt):
            return describe(table, caller)
        draft.config.check_host(caller.keys)
        lobby.check_not_drawn(draft.config, "its terms are set there")
        lobby.check_open(draft)
        options = draft.config.options if new.options is None else new.options
        settings = new.settings or draft.config.settings
        draft.config = lobby.with_terms(draft.config, options, settings)
        draft.config = await caller.check_setup(draft.config)
    return describe(table, caller)


@router.delete("/tables/{id}", status_code=204)
async def delete_table(id: str, caller: ThisCaller) -> None:
    """The host deletes a table for good, even a damaged one."""
    caller.tables.check_host(id, caller.keys)
    await caller.tables.remove(id)


@router.post("/tables/{id}/start", response_model=TableInfo)
async def start(table: ThisTable, caller: ThisCaller) -> Response:
    """Start once everyone is ready. Open seats are dropped, and the rest renumbered."""
    async with table.changing() as draft:
        if not draft.first_time(caller.mint.receipt):
            return describe(table, caller)
        draft.config.check_member(caller.keys)
        lobby.check_open(draft)
        lobby.check_claimed(draft.config)
        lobby.check_ready(draft.config)
        if not draft.config.taken:
            raise SetupError("Nobody has taken a seat.")
        begun = await caller.start(draft.config)
        draft.config, draft.match = begun.config, begun.match
        table.bots.sponsor = caller.client
    return describe(table, caller)


@router.post("/tables/{id}/finish", response_model=TableInfo)
async def finish(table: ThisTable, caller: ThisCaller) -> Response:
    """Have bots play to the end while every person is away. Anyone who returns stops that."""
    async with table.changing() as draft:
        if not draft.first_time(caller.mint.receipt):
            return describe(table, caller)
        draft.config.check_member(caller.keys)
        if draft.match.deciders:
            if here := [seat.name for seat in draft.config.people if not seat.away]:
                raise ConflictError(f"Not everyone is away: {', '.join(here)}.")
            draft.config = replace(draft.config, finishing=True)
            table.bots.sponsor = caller.client
    return describe(table, caller)


@router.post("/tables/{id}/rematch")
async def rematch(table: ThisTable, caller: ThisCaller) -> Rematch:
    """The next table, with the same seats, secrets and rules. Everyone gets the same one."""
    new_tables: dict[str, TableState] = {}
    async with table.changing(new_tables) as draft:
        draft.config.check_member(caller.keys)
        lobby.check_not_drawn(draft.config, "it has no rematch")
        if draft.phase != "over":
            raise ConflictError("A rematch waits until the game ends.")
        if (id := draft.config.rematch) is None:
            caller.client.tables.take()
            id = Mint().table_id()
            new_tables[id] = await _next_table(draft, caller)
            draft.config = replace(draft.config, rematch=id)
    if new_tables:
        # Loading is free, since a refusal now would wrongly say that nothing had changed.
        (await caller.tables.find(id, Client())).bots.sponsor = caller.client
    return {"id": id}


@router.post("/tables/{id}/practice", status_code=201)
async def try_again(new: NewPractice, table: ThisTable, caller: ThisCaller) -> Opened:
    """Open an unranked table at a moment of a finished game: you in one seat, and new dice."""
    finished, secret = table.state, caller.mint.secret
    if finished.phase != "over":
        raise ConflictError("Practice shows a seat's hand, so it waits until the game ends.")
    name = practice.own_name(finished.config, new.seat, new.name)
    moment = practice.next_attempt(finished.config, new.frame, new.seat)
    match = await _rewound(finished, moment, name, caller)
    host, key = key_of(secret("host")), key_of(secret(f"seat {new.seat}"))
    config = practice.config_for(finished.config, moment, match, host, key)
    return await caller.open_table(practice.begun(finished.world, config, match))


@router.get("/tables/{id}/chat", response_model=list[ChatLine])
async def read_chat(table: ThisTable) -> Response:
    """The latest lines, oldest first."""
    return reply(table.services.store.chat(table.id))


@router.post("/tables/{id}/chat", status_code=201)
async def say(new: NewLine, table: ThisTable, caller: ThisCaller) -> ChatLine:
    """Say something, from your seat or as a named spectator."""
    config, name = table.state.config, new.name
    if new.seat is not None:
        config.check_seat(caller.keys, new.seat)
        name = config.seat(new.seat).name
    if name is None:
        raise MalformedError("A chat line needs your seat, or your name.")
    caller.client.chat.take()
    spectator = new.seat is None and config.host not in caller.keys
    if new.seat is None and not spectator:
        name = lobby.free_name(name, config.seats)
    player = caller.device.player.id if caller.device else None
    return await table.say(name, spectator, new.text, caller.mint.receipt, player)


@router.post("/summaries")
async def summarise(wanted: Bookmarks, caller: ThisCaller) -> list[Summary]:
    """Whose turn it is at many tables, without loading any."""
    caller.client.requests.charge(len(wanted.tables) / 10)
    return [_summary(caller, bookmark) for bookmark in wanted.tables]


async def _next_table(finished: TableState, caller: Caller) -> TableState:
    config = lobby.rematch_config(finished.config)
    if last := finished.config.practice:
        moment = practice.next_attempt(finished.config, last.frame, last.seat)
        match = await _rewound(finished, moment, config.seat(last.seat).name, caller)
        return practice.begun(finished.world, replace(config, practice=moment), match)
    if config.imported:
        return lobby.restarted(finished, config)
    if config.local:
        return await caller.start(config)
    return TableState(finished.world, lobby.with_open_seats(config))


async def _rewound(finished: TableState, moment: Practice, name: str, caller: Caller) -> TimedMatch:
    work = partial(practice.rewound, finished.match.record(), moment, name, finished.world.now())
    return await caller.run(work, "play")


def _summary(caller: Caller, bookmark: Bookmark) -> Summary:
    id, tables, store = bookmark.id, caller.tables, caller.services.store
    keys = caller.club.players.keys_at(id, keys_of(bookmark.secrets), caller.device)
    blank = Summary(
        id=id,
        phase="damaged",
        names=[],
        member=False,
        removed=False,
        paused=False,
        your_turn=False,
        deadline=None,
        rematch=None,
    )
    try:
        config, phase, waiting, deadline = store.peek(id)
    except NotFoundError:
        return blank | {"phase": "missing"}
    except DamagedError:
        return blank
    if id in tables.damaged:
        return blank
    if phase == "lobby" and config.competition:
        # Nobody chose to come here, and its deadline waits for them to be ready.
        waiting = [
            n for n in config.held(keys) if not (config.seat(n).ready or config.seat(n).away)
        ]
    return {
        "id": id,
        "phase": phase,
        "names": [seat.name for seat in config.taken],
        "member": config.is_member(keys),
        "removed": config.was_removed(keys),
        "paused": phase == "playing" and config.deserted,
        "your_turn": not set(waiting).isdisjoint(config.held(keys)),
        "deadline": deadline,
        "rematch": config.rematch if config.rematch and store.has(config.rematch) else None,
    }
