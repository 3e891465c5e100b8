"""The builder's and the press's routes. They are private, and keep nothing: the page holds the
track, as the text of its file."""

from typing import Any

from fastapi import Request, Response
from msgspec import Struct
from msgspec.structs import asdict

from downhill.formats.file_warnings import on_warning
from downhill.formats.files import read_json
from downhill.formats.house_rules import UNNAMED, RulesName, parse_house_rules
from downhill.games import PLUGINS, find_plugin
from downhill.lab.trial import trial
from downhill.plugin.builder import Builder, Edit, PieceIndex
from downhill.plugin.plugin import AnyPlugin
from downhill.plugin.wrong_file_hints import hinting_at_other_games
from downhill.printing.press import print_kit
from downhill.server.http.common import ThisCaller, merged, new_router, quickly, slowly
from downhill.server.http.page.games import offer_of

router = new_router()


class _Work(Struct, forbid_unknown_fields=True):
    text: str
    piece: PieceIndex = 0
    edit: Edit | None = None


class _Test(Struct, forbid_unknown_fields=True):
    track_file: str
    rules_file: str = ""
    rules_name: RulesName = UNNAMED


class _Order(Struct, forbid_unknown_fields=True):
    options: dict[str, Any]
    """As for a table."""
    paper: str


@router.get("/games/{game}/builder")
async def bench(game: str, caller: ThisCaller) -> Response:
    plugin = find_plugin(game)
    return await quickly(caller, lambda: merged(offer_of(plugin), _builder(plugin).toolbox()))


@router.post("/games/{game}/builder/file")
async def open_file(game: str, name: str, request: Request, caller: ThisCaller) -> Response:
    """The body is a file's content. Its name is only a label: nothing is read from disk."""
    plugin, data = find_plugin(game), await request.body()

    def opened() -> object:
        with hinting_at_other_games(PLUGINS.values(), plugin, name[:255], data):
            track, warnings = _read(_builder(plugin), data, name[:255])
            return _sketch(_builder(plugin), track, 0) | {"warnings": warnings}

    return await quickly(caller, opened)


@router.post("/games/{game}/builder/sketch")
async def sketch(game: str, request: Request, caller: ThisCaller) -> Response:
    builder, work = _builder(find_plugin(game)), read_json(await request.body(), _Work)

    def edited() -> object:
        track, warnings = _read(builder, work.text.encode(), "The file")
        piece = min(work.piece, builder.count_pieces(track) - 1)
        if work.edit:
            track, piece = builder.edit(track, piece, work.edit)
            # What is shown is what the file will give back, and never more than it can hold.
            track = builder.read(builder.write(track).encode(), "The file")
        return _sketch(builder, track, piece) | {"warnings": warnings}

    return await quickly(caller, edited)


@router.post("/games/{game}/builder/par")
async def par(game: str, request: Request, caller: ThisCaller) -> Response:
    plugin, test = find_plugin(game), read_json(await request.body(), _Test)
    return await slowly(caller, lambda: {"par": _builder(plugin).par(*_tested(plugin, test))})


@router.post("/games/{game}/builder/trial")
async def try_out(game: str, request: Request, caller: ThisCaller) -> Response:
    plugin, test = find_plugin(game), read_json(await request.body(), _Test)
    return await slowly(caller, lambda: trial(game, *_tested(plugin, test)))


@router.post("/games/{game}/kit")
async def kit(game: str, request: Request, caller: ThisCaller) -> Response:
    plugin, order = find_plugin(game), read_json(await request.body(), _Order)
    rng = caller.tables.services.world.luck.random("set-up")

    def printed() -> Response:
        setup = plugin.setup_from_lobby(plugin.seat_counts(order.options)[0], order.options, rng)
        return Response(print_kit(plugin, setup, order.paper), media_type="application/pdf")

    return await caller.tables.services.workers.coach.run(caller.client, printed)


def _read(builder: Builder[Any], data: bytes, source: str) -> tuple[Any, list[str]]:
    """The track in a file, and the warnings about that file."""
    warnings: list[str] = []
    with on_warning(warnings.append):
        return builder.read(data, source), warnings


def _sketch(builder: Builder[Any], track: Any, piece: int) -> dict[str, object]:
    return asdict(builder.preview(track, piece)) | {"text": builder.write(track), "piece": piece}


def _tested(plugin: AnyPlugin, test: _Test) -> tuple[Any, Any]:
    house = parse_house_rules(test.rules_file, test.rules_name, plugin.standard_rules())
    return _builder(plugin).read(test.track_file.encode(), "The file"), house.rules


def _builder(plugin: AnyPlugin) -> Builder[Any]:
    return plugin.need(plugin.builder, "builder")
