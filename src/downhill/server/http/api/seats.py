"""Taking, changing, leaving and moving seats."""

from fastapi import Response

from downhill.server.errors import ConflictError
from downhill.server.http.bodies import Claim, NewPlayer, SeatChange
from downhill.server.http.common import ThisCaller, ThisTable, describe, new_router, new_secrets
from downhill.server.players.keys import Keys, key_of, keys_of
from downhill.server.tables import lobby
from downhill.server.tables.messages import Moved, Seated, TableInfo
from downhill.server.tables.state import TableState

router = new_router()
_WITHDRAW = "a seat is given up by withdrawing on the competition's page"
_SIGN_IN = "its secrets stay as they are. Sign in on the other device, and your seat is there"


@router.post("/tables/{id}/seats", status_code=201)
async def take_seat(new: NewPlayer, table: ThisTable, caller: ThisCaller) -> Seated:
    """Take the first open seat, or as the host, put a bot or a prepared character in it."""
    secret, receipt = caller.mint.secret("seat"), caller.mint.receipt
    given = None if new.bot or new.prepared else secret
    async with table.changing() as draft:
        if (number := _seated_before(draft, receipt, secret)) is not None:
            return {"seat": number, "secret": given}
        lobby.check_not_drawn(draft.config, "its seats are for those who were drawn")
        lobby.check_open(draft)
        if new.bot is not None or new.prepared:
            draft.config.check_host(caller.keys)
        number = lobby.first_open_seat(draft.config)
        name = lobby.free_name(new.name, draft.config.seats)
        seat = lobby.new_seat(
            draft.config.game,
            name,
            new.bot,
            new.pick,
            secret,
            prepared=new.prepared,
            colour=caller.colour,
        )
        draft.config = draft.config.with_seat(number, seat).with_receipt(receipt, number)
        if new.pick is not None or new.bot is not None:
            await caller.check_setup(draft.config)
    await caller.keep(given)
    return {"seat": number, "secret": given}


@router.post("/tables/{id}/claims", status_code=201)
async def claim_seat(claim: Claim, table: ThisTable, caller: ThisCaller) -> Seated:
    """Take the seat of a character that the host has prepared."""
    secret, receipt = caller.mint.secret("seat"), caller.mint.receipt
    async with table.changing() as draft:
        if (number := _seated_before(draft, receipt, secret)) is None:
            lobby.check_not_drawn(draft.config, "claim your name on the competition's page")
            lobby.check_open(draft)
            number = lobby.seat_to_claim(draft.config, claim.name)
            claimed = draft.config.amend(
                number, key=key_of(secret), ready=False, colour=caller.colour
            )
            draft.config = claimed.with_receipt(receipt, number)
    await caller.keep(secret)
    return {"seat": number, "secret": secret}


@router.patch("/tables/{id}/seats/{seat}", response_model=TableInfo)
async def change_seat(seat: int, new: SeatChange, table: ThisTable, caller: ThisCaller) -> Response:
    """Change a name or a pick, mark ready, step away or return, or set standing choices."""
    given = new.model_dump(exclude_unset=True)
    async with table.changing() as draft:
        if not draft.first_time(caller.mint.receipt):
            return describe(table, caller)
        occupant = draft.config.seat(seat)
        if occupant.bot or occupant.unclaimed:
            draft.config.check_host(caller.keys)
            _change_details(draft, seat, new)
        elif occupant.key not in caller.keys and given == {"away": True}:
            draft.config.check_member(caller.keys)
            if draft.config.host not in caller.keys:
                lobby.check_not_drawn(draft.config, "only its organiser can give a seat to a bot")
            _replace_absentee(draft, seat, table.audience.online)
            table.audience.mark_seen(draft, caller.keys)
        elif (
            occupant.prepared and occupant.key not in caller.keys and set(given) <= {"name", "pick"}
        ):
            draft.config.check_host(caller.keys)
            _change_details(draft, seat, new)
            # Its player agreed to other numbers.
            draft.config = draft.config.amend(seat, ready=False)
        else:
            draft.config.check_seat(caller.keys, seat)
            _change_details(draft, seat, new)
            _change_attendance(draft, seat, new)
        if new.pick is not None:
            await caller.check_setup(draft.config)
    return describe(table, caller)


@router.delete("/tables/{id}/seats/{seat}", response_model=TableInfo)
async def leave_seat(seat: int, table: ThisTable, caller: ThisCaller) -> Response:
    """Leave the lobby, or as the host, remove a person or a bot from it."""
    async with table.changing() as draft:
        if not draft.first_time(caller.mint.receipt):
            return describe(table, caller)
        if draft.config.seat(seat).key not in caller.keys:
            draft.config.check_host(caller.keys)
        lobby.check_not_drawn(draft.config, _WITHDRAW)
        lobby.check_open(draft)
        draft.config = draft.config.without(seat, caller.keys)
    return describe(table, caller)


@router.post("/tables/{id}/seats/{seat}/secret")
async def move_seat(seat: int, table: ThisTable, caller: ThisCaller) -> Seated:
    """Swap the seat's secret for a new one, which shuts out every other device."""
    secret = caller.mint.secret("seat")
    async with table.changing() as draft:
        if not draft.config.held(keys_of([secret])):
            draft.config.check_seat(caller.keys, seat)
            lobby.check_not_drawn(draft.config, _SIGN_IN)
            draft.config = draft.config.amend(seat, key=key_of(secret))
            table.audience.mark_seen(draft, keys_of([secret]))
    await caller.keep(secret)
    return {"seat": seat, "secret": secret}


@router.post("/tables/{id}/secrets")
async def move_everything(table: ThisTable, caller: ThisCaller) -> Moved:
    """Swap every secret that you send, the host's too, here and at this table's rematches."""
    mint, config = caller.mint, table.state.config
    host_secret = mint.secret("host")
    # The new secrets are their own receipt, so a repeat works however late it comes.
    if config.host != key_of(host_secret) and not any(new_secrets(config.seats, mint)):
        config.check_member(caller.keys)
        lobby.check_not_drawn(config, _SIGN_IN)
        keys = lobby.new_keys(config, caller.keys, mint)
        # This table comes last, so that a repeat finishes a move that was cut short.
        for each in [*await caller.tables.relatives(table, caller.client), table]:
            async with each.changing() as draft:
                draft.config = lobby.with_keys(draft.config, keys)
                each.audience.mark_seen(draft, frozenset(keys.values()))
    config = table.state.config
    moved: Moved = {
        "host_secret": host_secret if config.host == key_of(host_secret) else None,
        "seat_secrets": new_secrets(config.seats, mint),
    }
    await caller.keep(moved["host_secret"], *moved["seat_secrets"])
    return moved


def _seated_before(draft: TableState, receipt: str | None, secret: str) -> int | None:
    """Return the seat that this request took, if it is a repeat."""
    if not receipt or (number := draft.config.receipts.get(receipt)) is None:
        return None
    # The start renumbers seats.
    return next(iter(draft.config.held(keys_of([secret]))), number)


def _change_details(draft: TableState, seat: int, new: SeatChange) -> None:
    changes = new.model_dump(include={"name", "ready"}, exclude_none=True)
    changes |= new.model_dump(include={"pick"}, exclude_unset=True)
    if new.terms not in (None, draft.config.terms):
        raise ConflictError("The rules have just changed. Look them over first.")
    if changes:
        lobby.check_open(draft)
        if new.name is not None:
            lobby.check_not_drawn(draft.config, "its names are changed there")
            changes["name"] = lobby.free_name(new.name, draft.config.with_seat(seat, None).seats)
        draft.config = draft.config.amend(seat, **changes)


def _change_attendance(draft: TableState, seat: int, new: SeatChange) -> None:
    if new.standing is not None:
        draft.config = lobby.with_auto_answers(draft.config, seat, new.standing)
    if new.gone and draft.phase == "lobby":
        lobby.check_not_drawn(draft.config, _WITHDRAW)
        draft.config = draft.config.with_seat(seat, draft.config.seat(seat).vacated())
    elif new.gone:
        # The result stays theirs, so leaving is no way out of a loss.
        key = draft.config.seat(seat).key
        draft.config = draft.config.amend(seat, away="left", key=None, former_key=key)
    elif new.away:
        draft.config = draft.config.amend(seat, away="left")
    elif new.away is not None:
        draft.return_seat(seat)


def _replace_absentee(draft: TableState, seat: int, online: Keys) -> None:
    absentee = draft.config.seat(seat)
    if absentee.key in online:
        raise ConflictError(f"{absentee.name} is still here.")
    draft.config = draft.config.amend(seat, away=absentee.away or "offline")
