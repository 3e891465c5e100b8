"""The routes that the page uses. They are private: they change along with the page."""

from typing import Annotated

import msgspec
from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel, Field, JsonValue, StringConstraints

from downhill.core.errors import IllegalActionError
from downhill.core.files import decode_text
from downhill.core.house_rules import parse_house_rules
from downhill.core.record import Player, dumps
from downhill.core.title import Json
from downhill.games import find_title
from downhill.server.rulebook import render
from downhill.server.store import Settings
from downhill.server.table import Table
from downhill.server.tables import Tables
from downhill.server.updates import introduction, update

router = APIRouter(prefix="/_api")


class NewPlayer(BaseModel):
    name: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=30)]
    bot: str | None = None


class NewTable(BaseModel):
    game: str = "downhill"
    players: list[NewPlayer]
    options: dict[str, JsonValue] = {}
    hints: bool = False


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


def _tables(request: Request) -> Tables:
    tables: Tables = request.app.state.tables
    return tables


AllTables = Annotated[Tables, Depends(_tables)]


def _table(id: str, tables: AllTables) -> Table:
    return tables.find(id)


ThisTable = Annotated[Table, Depends(_table)]


def _json(value: Json, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value), status, media_type="application/json")


def _update(table: Table, cursor: Cursor) -> Response:
    return _json(update(table, cursor.seat, cursor.epoch, cursor.since))


@router.get("/games/{game}")
def lobby(game: str) -> Response:
    title = find_title(game)
    bots = [{"id": key, "about": kind.about} for key, kind in title.bots.items()]
    return _json({"id": game, "name": title.name, "bots": bots, **title.presenter.lobby()})


@router.get("/games/{game}/rulebook")
def rulebook(game: str) -> Response:
    return _json({"html": render(find_title(game).rulebook())})


@router.post("/games/{game}/house-rules")
async def describe_house_rules(game: str, name: str, request: Request) -> Response:
    """The body is a file's content. Its name is only a label: nothing is read from disk."""
    text, standard = decode_text(await request.body()), find_title(game).analyst.standard_rules()
    notice = await run_in_threadpool(lambda: parse_house_rules(text, name[:255], standard).notice)
    return _json({"name": notice.name, "changes": notice.changes, "text": text})


@router.post("/tables")
def open_table(new: NewTable, tables: AllTables) -> Response:
    players = [Player(player.name, player.bot) for player in new.players]
    table = tables.open(new.game, players, new.options, Settings(hints=new.hints))
    return _json({"id": table.id}, 201)


@router.post("/records")
async def upload_record(request: Request, tables: AllTables) -> Response:
    table = await run_in_threadpool(tables.upload, decode_text(await request.body()))
    return _json({"id": table.id}, 201)


@router.get("/tables/{id}")
def introduce(table: ThisTable) -> Response:
    with table.lock:
        notice = table.title.analyst.notice(table.match.setup)
        return _json(introduction(table) | {"house_rules": notice})


@router.delete("/tables/{id}", status_code=204)
def remove(id: str, tables: AllTables) -> None:
    tables.remove(id)


@router.get("/tables/{id}/update")
def catch_up(table: ThisTable, cursor: Annotated[Cursor, Query()]) -> Response:
    with table.lock:
        return _update(table, cursor)


@router.post("/tables/{id}/actions")
def act(table: ThisTable, plan: Plan) -> Response:
    with table.lock:
        table.act(plan.seat, plan.decision, plan.actions)
        return _update(table, plan)


@router.post("/tables/{id}/advance")
def advance(table: ThisTable, cursor: Cursor) -> Response:
    with table.lock:
        table.advance()
        return _update(table, cursor)


@router.post("/tables/{id}/undo")
def undo(table: ThisTable, undo: Undo) -> Response:
    with table.lock:
        table.undo(undo.seat, undo.decision)
        return _update(table, undo)


@router.get("/tables/{id}/par")
def par(table: ThisTable) -> Response:
    """The page asks as it opens, so that the slow work is done while people look at the board."""
    with table.lock:
        view, playing = table.match.view(None), bool(table.match.deciders)
    if playing:
        table.title.coach.study(view)
    return _json({"par": table.title.coach.par(view)})


@router.get("/tables/{id}/hint")
def hint(table: ThisTable, seat: int) -> Response:
    if not table.allows_hints:
        raise IllegalActionError("This table plays without hints.")
    if not table.is_person(seat):
        raise IllegalActionError(f"No person sits in seat {seat}.")
    with table.lock:
        view = table.match.view(seat)
    return _json(table.title.coach.hint(view))


@router.get("/tables/{id}/review")
def review(table: ThisTable, seat: int) -> Response:
    with table.lock:
        if table.match.deciders:
            raise IllegalActionError("A review waits until the game ends.")
    if not 0 <= seat < len(table.match.players):
        raise IllegalActionError(f"There is no seat {seat}.")
    if seat not in table.reviews:
        table.reviews[seat] = table.title.coach.review(table.match, seat)
    return _json(table.reviews[seat])


@router.get("/tables/{id}/record")
def download_record(table: ThisTable) -> Response:
    with table.lock:
        if table.match.deciders:
            raise IllegalActionError("A record shows every hand, so it waits until the game ends.")
        text = dumps(table.match.record())
    name = f"{table.match.game.id}-{table.id}.json"
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(text, media_type="application/json", headers=headers)
