"""What the page shows of a game away from any table: its lobby, its rules and its own tools."""

from collections.abc import Sequence

from fastapi import Request, Response
from msgspec import Struct

from downhill.engine.errors import unknown
from downhill.formats.files import decode_text
from downhill.formats.house_rules import Notice, parse_house_rules
from downhill.games import PLUGINS, find_plugin
from downhill.plugin.plugin import AnyPlugin
from downhill.plugin.presenter import AutoAnswer
from downhill.server.errors import NotFoundError
from downhill.server.http.common import ThisCaller, merged, new_router, quickly, reply, slowly
from downhill.server.http.rulebook import render

router = new_router()


class BotOffer(Struct):
    id: str
    about: str


class Offer(Struct, kw_only=True):
    """What every game's lobby offers. The fields of the presenter's own `lobby` are added."""

    id: str
    name: str
    about: str
    has_rulebook: bool
    has_builder: bool
    has_coach: bool
    fewest_seats: int
    most_seats: int
    bots: Sequence[BotOffer]
    auto_answers: Sequence[AutoAnswer]


class Rulebook(Struct):
    html: str


class RulesFile(Notice, frozen=True):
    text: str


def offer_of(plugin: AnyPlugin) -> Offer:
    return Offer(
        id=plugin.game.id,
        name=plugin.name,
        about=plugin.about,
        has_rulebook=plugin.rulebook is not None,
        has_builder=plugin.builder is not None,
        has_coach=plugin.coach is not None,
        fewest_seats=plugin.game.seat_counts[0],
        most_seats=plugin.game.seat_counts[-1],
        bots=[BotOffer(id, kind.about) for id, kind in plugin.bots.items()],
        auto_answers=plugin.presenter.auto_answers,
    )


@router.get("/games")
async def offers() -> Response:
    return reply([offer_of(plugin) for plugin in PLUGINS.values()])


@router.get("/games/{game}")
async def lobby(game: str, caller: ThisCaller) -> Response:
    plugin = find_plugin(game)
    return await quickly(caller, lambda: merged(offer_of(plugin), plugin.presenter.lobby()))


@router.get("/games/{game}/rulebook")
async def rulebook(game: str, caller: ThisCaller) -> Response:
    return await quickly(caller, lambda: Rulebook(render(find_plugin(game).rulebook_text())))


@router.post("/games/{game}/house-rules")
async def house_rules(game: str, name: str, request: Request, caller: ThisCaller) -> Response:
    """Check the file in the body. Its name is only a label: nothing is read from disk."""
    text, standard = decode_text(await request.body()), find_plugin(game).standard_rules()

    def check() -> RulesFile:
        notice = parse_house_rules(text, name[:255], standard).notice
        return RulesFile(notice.name, notice.changes, text)

    return await quickly(caller, check)


@router.post("/games/{game}/tools/{tool}")
async def use_tool(
    game: str, tool: str, request: Request, caller: ThisCaller, name: str = ""
) -> Response:
    tools, data = find_plugin(game).tools, await request.body()
    if tool not in tools:
        raise NotFoundError(unknown("tool", tool, tools))
    return await slowly(caller, lambda: tools[tool](data, name[:255]))
