"""What the page shows of a table: its board, its frames and prompts, and its QR codes."""

from io import BytesIO
from typing import Annotated

import segno
from fastapi import Query, Response
from msgspec import Struct
from pydantic import BaseModel, Field

from downhill.server.http.common import ThisCaller, ThisTable, new_router, quickly
from downhill.server.tables.updates import introduction, update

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
    return await quickly(caller, lambda: introduction(table.id, table.state))


@router.get("/tables/{id}/update")
async def catch_up(
    cursor: Annotated[Cursor, Query()], table: ThisTable, caller: ThisCaller
) -> Response:
    if cursor.wait:
        await caller.tables.scheduler.wait_for_bots(table)
    state = table.state
    if cursor.seat is not None:
        state.config.check_seat(caller.keys, cursor.seat)
    return await quickly(caller, lambda: update(state, cursor.seat, cursor.epoch, cursor.since))


@router.get("/tables/{id}/qr.svg")
async def qr_code(table: ThisTable, caller: ThisCaller) -> Response:
    svg = await caller.run(lambda: _qr(table.audience.invite))
    return Response(svg, media_type="image/svg+xml")


@router.post("/tables/{id}/seat-qr")
async def seat_qr_code(link: SeatLink, table: ThisTable, caller: ThisCaller) -> Response:
    """Draw a private link. It is a POST, so that its secrets stay out of addresses and logs."""
    return await quickly(caller, lambda: QrCode(_qr(f"{table.audience.invite}?{link.query}")))


def _qr(link: str) -> str:
    svg = BytesIO()
    segno.make_qr(link).save(svg, kind="svg", scale=6, light="#fff")
    return svg.getvalue().decode()
