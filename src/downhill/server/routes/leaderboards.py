"""Leaderboards, for the page: that of a game about to be set up, and that of a table."""

from fastapi import Response
from pydantic import JsonValue

from downhill.core.title import Json
from downhill.games import find_title
from downhill.server.errors import NotFoundError
from downhill.server.routes.common import Caller, ThisCaller, ThisTable, new_router, reply

router = new_router()


@router.post("/games/{game}/leaderboard")
async def for_options(game: str, options: dict[str, JsonValue], caller: ThisCaller) -> Response:
    title, house = find_title(game), caller.tables.house
    rng = house.world.luck.random("set-up")
    about = await house.workers.pages.run(
        caller.client, lambda: title.leaderboard(title.setup_from_lobby(1, options, rng))
    )
    return reply(_with_leaders(about, caller))


@router.get("/tables/{id}/leaderboard")
async def for_table(table: ThisTable, caller: ThisCaller) -> Response:
    position = table.position
    about = position.title.leaderboard(position.play.match.setup)
    return reply(_with_leaders(about, caller) | {"ranked": position.score is not None})


@router.get("/tables/{id}/ranking")
async def ranking(table: ThisTable) -> Response:
    """Say whether a hint, or a bot's help, would cost this game its place on a leaderboard."""
    position = table.position
    running = position.phase == "playing" and position.rankable
    competes = running and position.title.leaderboard(position.play.match.setup) is not None
    return reply({"at_stake": competes})


def _with_leaders(about: Json | None, caller: Caller) -> Json:
    if about is None:
        raise NotFoundError("That way to play has no leaderboard.")
    return about | {"leaders": caller.tables.house.store.leaders(about["id"])}
