"""Asking a table for a lost seat, and voting on it."""

from fastapi import Response

from downhill.server.http.bodies import Body
from downhill.server.http.common import ThisCaller, ThisTable, describe, new_router, reply
from downhill.server.players.keys import key_of
from downhill.server.tables import votes
from downhill.server.tables.messages import Seated

router = new_router()


class Ballot(Body):
    agree: bool


@router.post("/tables/{id}/seats/{seat}/vote")
async def ask_for_seat(seat: int, table: ThisTable, caller: ThisCaller) -> Response:
    """Open a vote, and return the secret that will hold the seat if it passes."""
    secret = caller.mint.secret("seat")
    caller.client.chat.take()
    async with table.changing() as draft:
        if draft.first_time(caller.mint.receipt):
            votes.ask(draft, seat, key_of(secret), caller.keys, table.audience.online)
    await caller.keep(secret)
    return reply(Seated(seat=seat, secret=secret))


@router.post("/tables/{id}/ballots")
async def cast_vote(ballot: Ballot, table: ThisTable, caller: ThisCaller) -> Response:
    async with table.changing() as draft:
        if draft.first_time(caller.mint.receipt):
            votes.cast(draft, caller.keys, agree=ballot.agree)
    return describe(table, caller)
