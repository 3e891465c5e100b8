"""What the page shows of a game away from any table: its lobby, its rules and its own tools."""

from functools import partial

from fastapi import Request, Response

from downhill.engine.errors import unknown
from downhill.formats.files import decode_text
from downhill.games import PLUGINS, find_plugin
from downhill.server.compute.jobs import games as jobs
from downhill.server.errors import NotFoundError
from downhill.server.http.common import ThisCaller, computed, new_router, reply

router = new_router()


@router.get("/games")
async def offers() -> Response:
    return reply([jobs.offer_of(plugin) for plugin in PLUGINS.values()])


@router.get("/games/{game}")
async def lobby(game: str, caller: ThisCaller) -> Response:
    return await computed(caller, partial(jobs.lobby, game))


@router.get("/games/{game}/rulebook")
async def rulebook(game: str, caller: ThisCaller, edition: int | None = None) -> Response:
    return await computed(caller, partial(jobs.rulebook, game, edition))


@router.post("/games/{game}/house-rules")
async def house_rules(
    game: str, name: str, request: Request, caller: ThisCaller, edition: int | None = None
) -> Response:
    """Check the file in the body. Its name is only a label: nothing is read from disk."""
    text = decode_text(await request.body())
    return await computed(caller, partial(jobs.check_house_rules, game, text, name[:255], edition))


@router.post("/games/{game}/tools/{tool}")
async def use_tool(
    game: str, tool: str, request: Request, caller: ThisCaller, name: str = ""
) -> Response:
    tools, data = find_plugin(game).tools, await request.body()
    if tool not in tools:
        raise NotFoundError(unknown("tool", tool, tools))
    return await computed(caller, partial(jobs.use_tool, game, tool, data, name[:255]), "play")
