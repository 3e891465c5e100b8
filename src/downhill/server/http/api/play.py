"""Playing: the state, a seat's view, acting, undoing and ruling."""

from fastapi import Response

from downhill.server.http.bodies import Answer, Decision, Rulings
from downhill.server.http.common import Caller, ThisCaller, ThisTable, new_router, reply
from downhill.server.players.keys import Keys
from downhill.server.players.limits import Client
from downhill.server.tables import messages
from downhill.server.tables.table import Table

router = new_router()


@router.get("/tables/{id}/state", response_model=messages.State)
async def read_state(table: ThisTable, caller: ThisCaller) -> Response:
    """Who must decide, with the legal actions of those seats that are yours."""
    return _state(table, caller)


@router.get("/tables/{id}/seats/{seat}/view", response_model=messages.SeatView)
async def read_view(seat: int, table: ThisTable, caller: ThisCaller) -> Response:
    """All that the seat may know."""
    table.state.config.check_seat(caller.keys, seat)
    return reply(messages.seat_view(table.state, seat))


@router.get("/tables/{id}/seats/{seat}/snapshot", response_model=messages.Snapshot)
async def read_snapshot(seat: int, table: ThisTable, caller: ThisCaller) -> Response:
    """The seat's whole view, for `downhill join`. What is inside it may change with any release."""
    table.state.config.check_seat(caller.keys, seat)
    return reply(messages.snapshot(table.state, seat))


@router.post("/tables/{id}/seats/{seat}/actions", response_model=messages.State)
async def act(seat: int, answer: Answer, table: ThisTable, caller: ThisCaller) -> Response:
    """Make a decision. The answer comes once it is on disk, and a repeat gets 409."""
    await answer_decision(table, caller.client, caller.keys, seat, answer)
    return _state(table, caller)


@router.post("/tables/{id}/seats/{seat}/undo", response_model=messages.State)
async def undo(seat: int, pending: Decision, table: ThisTable, caller: ThisCaller) -> Response:
    """Take back your last action or plan, unless luck, a reveal, a rival or a rule prevents it."""
    async with table.changing() as draft:
        draft.check_decision(caller.keys, seat, pending.decision)
        draft.undo(seat)
    return _state(table, caller)


@router.post("/tables/{id}/seats/{seat}/confirm", response_model=messages.State)
async def confirm(seat: int, table: ThisTable, caller: ThisCaller) -> Response:
    """Let the bots play, after an action that held them for an undo."""
    async with table.changing() as draft:
        draft.config.check_seat(caller.keys, seat)
        if draft.hold and draft.match.entries[-1].seat == seat:
            draft.hold = 0
    return _state(table, caller)


@router.post("/tables/{id}/rulings", response_model=messages.State)
async def rule(new: Rulings, table: ThisTable, caller: ThisCaller) -> Response:
    """The host makes a game master's rulings: all of them, or none."""
    await table.rule(caller.keys, new.after, new.rulings, caller.mint.receipt)
    return _state(table, caller)


async def answer_decision(
    table: Table, client: Client, keys: Keys, seat: int, answer: Answer
) -> None:
    """Play an answer. Every person's action comes this way, by request or by socket."""
    await table.act(keys, seat, answer.decision, [answer.action, *answer.then], hold=answer.hold)
    table.bots.sponsor = client


def _state(table: Table, caller: Caller) -> Response:
    return reply(messages.game_state(table.state, caller.keys))
