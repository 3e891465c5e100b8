"""Taking, changing, leaving and moving seats."""

from fastapi import Response

from downhill.server import lobby
from downhill.server.errors import ConflictError
from downhill.server.keys import Keys, mint
from downhill.server.messages import Seated, TableInfo
from downhill.server.position import Position
from downhill.server.routes.bodies import NewPlayer, SeatChange
from downhill.server.routes.common import ThisCaller, ThisTable, describe, new_router

router = new_router()


@router.post("/tables/{id}/seats", status_code=201)
async def take_seat(new: NewPlayer, table: ThisTable, caller: ThisCaller) -> Seated:
    """Take the first open seat, or as the host, put a bot in it."""
    async with table.changing() as draft:
        lobby.check_open(draft)
        if new.bot is not None:
            draft.sheet.check_host(caller.keys)
        number = lobby.first_open_seat(draft.sheet)
        seat, secret = lobby.new_seat(draft.sheet.game, new.name, new.bot, new.pick)
        draft.sheet = draft.sheet.with_seat(number, seat)
        if new.pick is not None:
            await table.house.workers.pages.run(
                caller.client, lambda: lobby.rehearse(draft.world, draft.sheet)
            )
    return {"seat": number, "secret": secret}


@router.patch("/tables/{id}/seats/{seat}", response_model=TableInfo)
async def change_seat(seat: int, new: SeatChange, table: ThisTable, caller: ThisCaller) -> Response:
    """Change a name or an athlete, mark ready, step away or return, or set standing choices."""
    given = new.model_dump(exclude_unset=True)
    async with table.changing() as draft:
        occupant = draft.sheet.seat(seat)
        if occupant.bot:
            draft.sheet.check_host(caller.keys)
            _sign_up(draft, seat, new)
        elif occupant.key not in caller.keys and given == {"away": True}:
            draft.sheet.check_member(caller.keys)
            _replace_absentee(draft, seat, table.audience.online)
        else:
            draft.sheet.check_seat(caller.keys, seat)
            _sign_up(draft, seat, new)
            _leave_instructions(draft, seat, new)
        if new.pick is not None:
            await table.house.workers.pages.run(
                caller.client, lambda: lobby.rehearse(draft.world, draft.sheet)
            )
    return describe(table, caller)


@router.delete("/tables/{id}/seats/{seat}", response_model=TableInfo)
async def leave_seat(seat: int, table: ThisTable, caller: ThisCaller) -> Response:
    """Leave the lobby, or as the host, remove a person or a bot from it."""
    async with table.changing() as draft:
        if draft.sheet.seat(seat).key not in caller.keys:
            draft.sheet.check_host(caller.keys)
        lobby.check_open(draft)
        draft.sheet = draft.sheet.with_seat(seat, None)
    return describe(table, caller)


@router.post("/tables/{id}/seats/{seat}/secret")
async def move_seat(seat: int, table: ThisTable, caller: ThisCaller) -> Seated:
    """Swap the seat's secret for a new one, which shuts out every other device."""
    secret, key = mint()
    async with table.changing() as draft:
        draft.sheet.check_seat(caller.keys, seat)
        draft.sheet = draft.sheet.amend(seat, key=key)
        table.audience.see(draft, frozenset([key]))
    return {"seat": seat, "secret": secret}


def _sign_up(draft: Position, seat: int, new: SeatChange) -> None:
    changes = new.model_dump(include={"name", "ready"}, exclude_none=True)
    changes |= new.model_dump(include={"pick"}, exclude_unset=True)
    if new.terms not in (None, draft.sheet.terms):
        raise ConflictError("The rules have just changed. Look them over first.")
    if changes:
        lobby.check_open(draft)
        draft.sheet = draft.sheet.amend(seat, **changes)


def _leave_instructions(draft: Position, seat: int, new: SeatChange) -> None:
    if new.standing is not None:
        draft.sheet = lobby.with_standing(draft.sheet, seat, new.standing)
    if new.away:
        draft.sheet = draft.sheet.amend(seat, away="left")
    elif new.away is not None:
        draft.take_back(seat)


def _replace_absentee(draft: Position, seat: int, online: Keys) -> None:
    absentee = draft.sheet.seat(seat)
    if absentee.key in online:
        raise ConflictError(f"{absentee.name} is still here.")
    draft.sheet = draft.sheet.amend(seat, away=absentee.away or "offline")
