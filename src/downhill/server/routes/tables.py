"""Opening, agreeing on, starting and deleting tables, and their chat."""

from fastapi import Response
from msgspec.structs import replace

from downhill.core.errors import SetupError
from downhill.server import lobby
from downhill.server.errors import ConflictError, DamagedError, MalformedError, NotFoundError
from downhill.server.keys import Mint, key_of, keys_of
from downhill.server.messages import ChatLine, Opened, Rematch, Summary, TableInfo
from downhill.server.position import Position
from downhill.server.routes.bodies import Bookmark, Bookmarks, NewLine, NewTable, NewTerms
from downhill.server.routes.common import (
    ThisCaller,
    ThisTable,
    describe,
    new_router,
    open_and_tell,
    reply,
)
from downhill.server.sheet import Sheet
from downhill.server.tables import Tables

router = new_router()


@router.post("/tables", status_code=201)
async def open_table(new: NewTable, caller: ThisCaller) -> Opened:
    """Open a lobby, or with `start`, a game. The secrets are given out only this once."""
    secret = caller.mint.secret
    seats = (
        lobby.new_seat(new.game, each.name, each.bot, each.pick, secret(f"seat {number}"))
        for number, each in enumerate(new.players)
    )
    sheet = Sheet(
        game=new.game,
        host=key_of(secret("host")),
        seats=lobby.with_distinct_names(seats),
        options=new.options,
        settings=new.settings.agreed(),
        local=new.start,
    )
    pages, world = caller.tables.house.workers.pages, caller.tables.house.world
    if new.start:
        position = await pages.run(caller.client, lambda: lobby.started(world, sheet))
    else:
        await pages.run(caller.client, lambda: lobby.rehearse(world, sheet))
        position = Position(world, lobby.with_open_seats(sheet))
    return await open_and_tell(position, caller)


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
        draft.sheet.check_host(caller.keys)
        lobby.check_open(draft)
        options = draft.sheet.options if new.options is None else new.options
        settings = new.settings.agreed() if new.settings else draft.sheet.settings
        draft.sheet = lobby.with_terms(draft.sheet, options, settings)
        await table.house.workers.pages.run(
            caller.client, lambda: lobby.rehearse(draft.world, draft.sheet)
        )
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
        draft.sheet.check_member(caller.keys)
        lobby.check_open(draft)
        lobby.check_ready(draft.sheet)
        if not draft.sheet.taken:
            raise SetupError("Nobody has taken a seat.")
        pages = table.house.workers.pages
        begun = await pages.run(caller.client, lambda: lobby.started(draft.world, draft.sheet))
        draft.sheet, draft.begun = begun.sheet, begun.play
        table.bots.sponsor = caller.client
    return describe(table, caller)


@router.post("/tables/{id}/finish", response_model=TableInfo)
async def finish(table: ThisTable, caller: ThisCaller) -> Response:
    """Have bots play to the end while every person is away. Anyone who returns stops that."""
    async with table.changing() as draft:
        if not draft.first_time(caller.mint.receipt):
            return describe(table, caller)
        draft.sheet.check_member(caller.keys)
        if draft.play.deciders:
            if here := [seat.name for seat in draft.sheet.people if not seat.away]:
                raise ConflictError(f"Not everyone is away: {', '.join(here)}.")
            draft.sheet = replace(draft.sheet, finishing=True)
            table.bots.sponsor = caller.client
    return describe(table, caller)


@router.post("/tables/{id}/rematch")
async def rematch(table: ThisTable, caller: ThisCaller) -> Rematch:
    """The next table, with the same seats, secrets and rules. Everyone gets the same one."""
    founding: dict[str, Position] = {}
    async with table.changing(founding) as draft:
        draft.sheet.check_member(caller.keys)
        if draft.phase != "over":
            raise ConflictError("A rematch waits until the game ends.")
        if (id := draft.sheet.rematch) is None:
            caller.client.tables.take()
            id, pages = Mint().table_id(), table.house.workers.pages
            founding[id] = await pages.run(caller.client, lambda: lobby.rematch(draft))
            draft.sheet = replace(draft.sheet, rematch=id)
    return {"id": id}


@router.get("/tables/{id}/chat", response_model=list[ChatLine])
async def read_chat(table: ThisTable) -> Response:
    """The latest lines, oldest first."""
    return reply(table.house.store.chat(table.id))


@router.post("/tables/{id}/chat", status_code=201)
async def say(new: NewLine, table: ThisTable, caller: ThisCaller) -> ChatLine:
    """Say something, from your seat or as a named spectator."""
    sheet, name = table.position.sheet, new.name
    if new.seat is not None:
        sheet.check_seat(caller.keys, new.seat)
        name = sheet.seat(new.seat).name
    if name is None:
        raise MalformedError("A chat line needs your seat, or your name.")
    caller.client.chat.take()
    spectator = new.seat is None and sheet.host not in caller.keys
    return await table.say(name, spectator, new.text, caller.mint.receipt)


@router.post("/summaries")
async def summarise(wanted: Bookmarks, caller: ThisCaller) -> list[Summary]:
    """Whose turn it is at many tables, without waking any."""
    caller.client.requests.charge(len(wanted.tables) / 10)
    return [_summary(caller.tables, bookmark) for bookmark in wanted.tables]


def _summary(tables: Tables, bookmark: Bookmark) -> Summary:
    id, keys, store = bookmark.id, keys_of(bookmark.secrets), tables.house.store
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
        sheet, progress = store.glance(id)
    except NotFoundError:
        return blank | {"phase": "missing"}
    except DamagedError:
        return blank
    if id in tables.damaged:
        return blank
    return {
        "id": id,
        "phase": progress.phase,
        "names": [seat.name for seat in sheet.taken],
        "member": sheet.is_member(keys),
        "removed": sheet.was_removed(keys),
        "paused": progress.phase == "playing" and sheet.deserted,
        "your_turn": not set(progress.waiting).isdisjoint(sheet.held(keys)),
        "deadline": progress.deadline,
        "rematch": sheet.rematch if sheet.rematch and store.has(sheet.rematch) else None,
    }
