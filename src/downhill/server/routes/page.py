"""The routes that only the page uses. They are private: they change along with the page."""

from io import BytesIO
from typing import Annotated

import segno
from fastapi import Query, Request, Response
from pydantic import BaseModel, Field, JsonValue

from downhill.core.errors import IllegalActionError, unknown
from downhill.core.files import decode_text
from downhill.core.house_rules import parse_house_rules
from downhill.core.title import Json
from downhill.games import find_title
from downhill.server.errors import NotFoundError
from downhill.server.routes.common import (
    Caller,
    ThisCaller,
    ThisTable,
    bots_of,
    new_router,
    quickly,
    reply,
    slowly,
)
from downhill.server.rulebook import render
from downhill.server.table import Table
from downhill.server.updates import introduction, update

router = new_router()
Leg = Annotated[int, Query(ge=0, le=99)]


class Cursor(BaseModel):
    """The seat that a page is showing, and how many frames it has."""

    seat: int | None = None
    epoch: str = ""
    since: int = Field(0, ge=0)


class Undo(Cursor):
    seat: int
    decision: str


class Plan(Undo):
    actions: list[JsonValue] = Field(min_length=1, max_length=64)


class SeatLink(BaseModel):
    query: str = Field(pattern=r"^[A-Za-z0-9_=&%-]{1,400}$")


async def _update(table: Table, caller: Caller, cursor: Cursor) -> Response:
    position = table.position
    if cursor.seat is not None:
        position.sheet.check_seat(caller.keys, cursor.seat)
    return await quickly(caller, lambda: update(position, cursor.seat, cursor.epoch, cursor.since))


@router.get("/games/{game}")
async def lobby(game: str, caller: ThisCaller) -> Response:
    title = find_title(game)
    standing = [
        {"id": id, "label": label, "values": [{"id": k, "label": v} for k, v in values.items()]}
        for id, label, values in title.presenter.standing_choices
    ]
    offer = {"id": game, "name": title.name, "bots": bots_of(title), "standing": standing}
    return await quickly(caller, lambda: offer | title.presenter.lobby())


@router.get("/games/{game}/rulebook")
async def rulebook(game: str, caller: ThisCaller) -> Response:
    return await quickly(caller, lambda: {"html": render(find_title(game).rulebook())})


@router.post("/games/{game}/house-rules")
async def house_rules(game: str, name: str, request: Request, caller: ThisCaller) -> Response:
    """The body is a file's content. Its name is only a label: nothing is read from disk."""
    text, standard = decode_text(await request.body()), find_title(game).analyst.standard_rules()

    def describe() -> Json:
        notice = parse_house_rules(text, name[:255], standard).notice
        return {"name": notice.name, "changes": notice.changes, "text": text}

    return await quickly(caller, describe)


@router.post("/games/{game}/tools/{tool}")
async def use_tool(
    game: str, tool: str, request: Request, caller: ThisCaller, name: str = ""
) -> Response:
    tools, data = find_title(game).tools, await request.body()
    if tool not in tools:
        raise NotFoundError(unknown("tool", tool, tools))
    return await slowly(caller, lambda: tools[tool](data, name[:255]))


@router.get("/tables/{id}")
async def introduce(table: ThisTable, caller: ThisCaller) -> Response:
    return await quickly(caller, lambda: introduction(table.id, table.position))


def _qr_svg(link: str) -> str:
    svg = BytesIO()
    segno.make_qr(link).save(svg, kind="svg", scale=6, light="#fff")
    return svg.getvalue().decode()


@router.get("/tables/{id}/qr.svg")
async def qr_code(table: ThisTable, caller: ThisCaller) -> Response:
    svg = await table.house.workers.pages.run(caller.client, lambda: _qr_svg(table.audience.invite))
    return Response(svg, media_type="image/svg+xml")


@router.post("/tables/{id}/seat-qr")
async def seat_qr_code(link: SeatLink, table: ThisTable, caller: ThisCaller) -> Response:
    """A POST, so that the link's secrets stay out of addresses and logs."""
    return await quickly(caller, lambda: {"svg": _qr_svg(f"{table.audience.invite}?{link.query}")})


@router.get("/tables/{id}/update")
async def catch_up(
    cursor: Annotated[Cursor, Query()], table: ThisTable, caller: ThisCaller
) -> Response:
    return await _update(table, caller, cursor)


@router.post("/tables/{id}/actions")
async def act(plan: Plan, table: ThisTable, caller: ThisCaller) -> Response:
    # Refused now, or else the action would land and its answer say that nothing had changed.
    caller.client.cpu.take(0)
    await table.act(caller.keys, plan.seat, plan.decision, plan.actions, pause=True)
    table.bots.sponsor = caller.client
    return await _update(table, caller, plan)


@router.post("/tables/{id}/advance")
async def advance(cursor: Cursor, table: ThisTable, caller: ThisCaller) -> Response:
    if table.position.pause:
        async with table.changing() as draft:
            if draft.pause and draft.play.match.entries[-1].seat in draft.sheet.held(caller.keys):
                draft.pause = 0
    await caller.tables.steward.wait_for_bots(table)
    return await _update(table, caller, cursor)


@router.post("/tables/{id}/undo")
async def undo(undo: Undo, table: ThisTable, caller: ThisCaller) -> Response:
    caller.client.cpu.take(0)
    async with table.changing() as draft:
        draft.check_decision(caller.keys, undo.seat, undo.decision)
        draft.undo(undo.seat)
    return await _update(table, caller, undo)


@router.get("/tables/{id}/par")
async def par(table: ThisTable, caller: ThisCaller, leg: Leg = 0) -> Response:
    """The page asks as it opens, so that the slow work is done while people look at the board."""
    position = table.position
    view, coach = position.play.match.view(None), position.title.coach

    def study() -> Json:
        if position.phase == "playing":
            coach.study(view)
        return {"par": coach.par(view, leg)}

    return await slowly(caller, study)


@router.get("/tables/{id}/hint")
async def hint(seat: int, table: ThisTable, caller: ThisCaller) -> Response:
    position = table.position
    position.sheet.check_seat(caller.keys, seat)
    if not position.allows_hints:
        raise IllegalActionError("This table plays without hints.")
    if position.phase == "playing" and not position.sheet.assisted:
        async with table.changing() as draft:
            draft.mark_assisted()
    view, coach = position.play.match.view(seat), position.title.coach
    return await slowly(caller, lambda: coach.hint(view))


@router.get("/tables/{id}/review")
async def review(seat: int, table: ThisTable, caller: ThisCaller, leg: Leg = 0) -> Response:
    position = table.position
    if position.phase != "over":
        raise IllegalActionError("A review waits until the game ends.")
    position.sheet.seat(seat)
    if (seat, leg) not in table.reviews:
        table.reviews[seat, leg] = await table.house.workers.coach.run(
            caller.client, lambda: position.title.coach.review(position.play.whole(), seat, leg)
        )
    return reply(table.reviews[seat, leg])
