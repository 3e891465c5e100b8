"""Playing: the state, a seat's view, and acting."""

from fastapi import Response

from downhill.server import messages
from downhill.server.routes.bodies import Answer, Rulings
from downhill.server.routes.common import ThisCaller, ThisTable, new_router, reply

router = new_router()


@router.get("/tables/{id}/state", response_model=messages.State)
async def read_state(table: ThisTable, caller: ThisCaller) -> Response:
    """Who must decide, with the legal actions of those seats that are yours."""
    return reply(messages.state(table.position, caller.keys))


@router.get("/tables/{id}/seats/{seat}/view", response_model=messages.SeatView)
async def read_view(seat: int, table: ThisTable, caller: ThisCaller) -> Response:
    """All that the seat may know."""
    position = table.position
    position.sheet.check_seat(caller.keys, seat)
    view = position.title.presenter.plain_view(position.play.match.view(seat))
    return reply({**messages.turn(position, seat), "view": view})


@router.post("/tables/{id}/seats/{seat}/actions", response_model=messages.State)
async def act(seat: int, answer: Answer, table: ThisTable, caller: ThisCaller) -> Response:
    """Make a decision. The answer comes once it is on disk, and a repeat gets 409."""
    await table.act(caller.keys, seat, answer.decision, [answer.action])
    table.bots.sponsor = caller.client
    return reply(messages.state(table.position, caller.keys))


@router.post("/tables/{id}/rulings", response_model=messages.State)
async def rule(new: Rulings, table: ThisTable, caller: ThisCaller) -> Response:
    """The host makes a game master's rulings: all of them, or none."""
    await table.rule(caller.keys, new.after, new.rulings, caller.mint.receipt)
    return reply(messages.state(table.position, caller.keys))
