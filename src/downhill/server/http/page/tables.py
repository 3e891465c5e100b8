"""What the page shows of a table: its board, its frames and prompts, and its QR codes."""

from functools import partial
from typing import Annotated

from fastapi import Query, Response
from msgspec import Raw, Struct
from pydantic import BaseModel, Field

from downhill.server.compute.jobs import games
from downhill.server.compute.jobs import tables as jobs
from downhill.server.http.common import Caller, ThisCaller, ThisTable, computed, new_router, reply
from downhill.server.tables import updates
from downhill.server.tables.state import TableState

router = new_router()


class Cursor(BaseModel):
    """The seat that a page is showing, and how many frames it has."""

    seat: int | None = None
    epoch: str = ""
    since: int = Field(0, ge=0)
    wait: bool = False
    """Whether to answer only once the bots have played."""


class SeatLink(BaseModel):
    query: str = Field(pattern=r"^[A-Za-z0-9_=&%-]{1,400}$")


class QrCode(Struct):
    svg: str


@router.get("/tables/{id}")
async def introduce(table: ThisTable, caller: ThisCaller) -> Response:
    state = table.state
    board = await caller.run(partial(jobs.board, state.config.game, state.match.view(None)))
    return reply(updates.introduction(table.id, state, board))


@router.get("/tables/{id}/update")
async def catch_up(
    cursor: Annotated[Cursor, Query()], table: ThisTable, caller: ThisCaller
) -> Response:
    if cursor.wait:
        await caller.tables.scheduler.wait_for_bots(table)
    state, prompt = table.state, None
    if (seat := cursor.seat) is not None:
        state.config.check_seat(caller.keys, seat)
        work = partial(jobs.prompt_json, state.config.game, state.match.view(seat))
        prompt = updates.seat_prompt(state, seat, Raw(await caller.run(work)))
    first = updates.first_missing(state, cursor.epoch, cursor.since)
    return reply(updates.update(state, first, await _frames(state, first, caller), prompt))


@router.get("/tables/{id}/rulebook")
async def rulebook(table: ThisTable, caller: ThisCaller) -> Response:
    state, config = table.state, table.state.config
    if state.started:
        return await computed(caller, partial(games.table_rulebook, config.game, state.match.setup))
    return await computed(caller, partial(games.lobby_rulebook, config.game, config.options))


@router.get("/tables/{id}/qr.svg")
async def qr_code(table: ThisTable, caller: ThisCaller) -> Response:
    svg = await caller.run(partial(jobs.qr_code, table.audience.invite))
    return Response(svg, media_type="image/svg+xml")


@router.post("/tables/{id}/seat-qr")
async def seat_qr_code(link: SeatLink, table: ThisTable, caller: ThisCaller) -> Response:
    """Draw a private link. It is a POST, so that its secrets stay out of addresses and logs."""
    svg = await caller.run(partial(jobs.qr_code, f"{table.audience.invite}?{link.query}"))
    return reply(QrCode(svg))


async def _frames(state: TableState, first: int, caller: Caller) -> object:
    """Return the frames from that one on. A few cost less to make here than to ask for."""
    if first >= state.match.oldest:
        return updates.frames_of(state.match, first)
    return Raw(await caller.run(partial(jobs.frames_json, state.match.record(), first)))
