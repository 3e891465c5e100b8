"""Taking, changing, leaving and moving seats."""

from fastapi import Response

from downhill.server import lobby
from downhill.server.errors import ConflictError
from downhill.server.keys import Keys, key_of, keys_of
from downhill.server.messages import Moved, Seated, TableInfo
from downhill.server.position import Position
from downhill.server.routes.bodies import NewPlayer, SeatChange
from downhill.server.routes.common import ThisCaller, ThisTable, describe, new_router, new_secrets

router = new_router()


@router.post("/tables/{id}/seats", status_code=201)
async def take_seat(new: NewPlayer, table: ThisTable, caller: ThisCaller) -> Seated:
    """Take the first open seat, or as the host, put a bot in it."""
    secret, receipt = caller.mint.secret("seat"), caller.mint.receipt
    async with table.changing() as draft:
        if receipt and (number := draft.sheet.receipts.get(receipt)) is not None:
            # The start renumbers seats.
            (number,) = draft.sheet.held(keys_of([secret])) or [number]
            return {"seat": number, "secret": None if new.bot else secret}
        lobby.check_open(draft)
        if new.bot is not None:
            draft.sheet.check_host(caller.keys)
        number = lobby.first_open_seat(draft.sheet)
        name = lobby.free_name(new.name, draft.sheet.seats)
        seat = lobby.new_seat(draft.sheet.game, name, new.bot, new.pick, secret)
        draft.sheet = draft.sheet.with_seat(number, seat).with_receipt(receipt, number)
        if new.pick is not None:
            await table.house.workers.pages.run(
                caller.client, lambda: lobby.rehearse(draft.world, draft.sheet)
            )
    return {"seat": number, "secret": None if new.bot else secret}


@router.patch("/tables/{id}/seats/{seat}", response_model=TableInfo)
async def change_seat(seat: int, new: SeatChange, table: ThisTable, caller: ThisCaller) -> Response:
    """Change a name or an athlete, mark ready, step away or return, or set standing choices."""
    given = new.model_dump(exclude_unset=True)
    async with table.changing() as draft:
        if not draft.first_time(caller.mint.receipt):
            return describe(table, caller)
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
        if not draft.first_time(caller.mint.receipt):
            return describe(table, caller)
        if draft.sheet.seat(seat).key not in caller.keys:
            draft.sheet.check_host(caller.keys)
        lobby.check_open(draft)
        draft.sheet = draft.sheet.without(seat, caller.keys)
    return describe(table, caller)


@router.post("/tables/{id}/seats/{seat}/secret")
async def move_seat(seat: int, table: ThisTable, caller: ThisCaller) -> Seated:
    """Swap the seat's secret for a new one, which shuts out every other device."""
    secret = caller.mint.secret("seat")
    async with table.changing() as draft:
        if not draft.sheet.held(keys_of([secret])):
            draft.sheet.check_seat(caller.keys, seat)
            draft.sheet = draft.sheet.amend(seat, key=key_of(secret))
            table.audience.see(draft, keys_of([secret]))
    return {"seat": seat, "secret": secret}


@router.post("/tables/{id}/secrets")
async def move_everything(table: ThisTable, caller: ThisCaller) -> Moved:
    """Swap every secret that you send, the host's too, which shuts out every other device."""
    mint = caller.mint
    host_secret = mint.secret("host")
    async with table.changing() as draft:
        # The new secrets are their own receipt, so a repeat works however late it comes.
        if draft.sheet.host != key_of(host_secret) and not any(
            new_secrets(draft.sheet.seats, mint)
        ):
            draft.sheet.check_member(caller.keys)
            draft.sheet = lobby.with_new_secrets(draft.sheet, caller.keys, mint)
        seat_secrets = new_secrets(draft.sheet.seats, mint)
        table.audience.see(draft, keys_of(filter(None, seat_secrets)))
    is_host = draft.sheet.host == key_of(host_secret)
    return {"host_secret": host_secret if is_host else None, "seat_secrets": seat_secrets}


def _sign_up(draft: Position, seat: int, new: SeatChange) -> None:
    changes = new.model_dump(include={"name", "ready"}, exclude_none=True)
    changes |= new.model_dump(include={"pick"}, exclude_unset=True)
    if new.terms not in (None, draft.sheet.terms):
        raise ConflictError("The rules have just changed. Look them over first.")
    if changes:
        lobby.check_open(draft)
        if new.name is not None:
            changes["name"] = lobby.free_name(new.name, draft.sheet.with_seat(seat, None).seats)
        draft.sheet = draft.sheet.amend(seat, **changes)


def _leave_instructions(draft: Position, seat: int, new: SeatChange) -> None:
    if new.standing is not None:
        draft.sheet = lobby.with_standing(draft.sheet, seat, new.standing)
    if new.gone and draft.phase == "lobby":
        draft.sheet = draft.sheet.with_seat(seat, None)
    elif new.gone:
        draft.sheet = draft.sheet.amend(seat, away="left", key=None)
    elif new.away:
        draft.sheet = draft.sheet.amend(seat, away="left")
    elif new.away is not None:
        draft.take_back(seat)


def _replace_absentee(draft: Position, seat: int, online: Keys) -> None:
    absentee = draft.sheet.seat(seat)
    if absentee.key in online:
        raise ConflictError(f"{absentee.name} is still here.")
    draft.sheet = draft.sheet.amend(seat, away=absentee.away or "offline")
