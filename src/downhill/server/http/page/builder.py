"""The routes of the builder and of printing. They store nothing: the page holds the track file."""

from collections.abc import Sequence
from typing import Any

from fastapi import Request, Response
from msgspec import Struct
from msgspec.structs import asdict

from downhill.formats.file_warnings import on_warning
from downhill.formats.files import read_json
from downhill.formats.house_rules import UNNAMED, RulesName, parse_house_rules
from downhill.games import PLUGINS, find_plugin
from downhill.lab.track_report import report_on_track
from downhill.plugin.builder import Builder, Edit, PieceIndex, Preview, Toolbox
from downhill.plugin.plugin import AnyPlugin
from downhill.plugin.wrong_file_hints import hinting_at_other_games
from downhill.printing.pdf import print_kit
from downhill.server.http.common import ThisCaller, new_router, quickly, slowly
from downhill.server.http.page.games import BotOffer, offer_of

router = new_router()


class PreviewRequest(Struct, forbid_unknown_fields=True, omit_defaults=True):
    text: str
    piece: PieceIndex = 0
    edit: Edit | None = None


class TrackOptions(Struct, forbid_unknown_fields=True, omit_defaults=True):
    """Those of a table's options that give a track file and house rules."""

    track_file: str
    rules_file: str = ""
    rules_name: RulesName = UNNAMED


class KitRequest(Struct, forbid_unknown_fields=True):
    options: dict[str, object]
    """The options that a table would be opened with."""
    paper: str


class BuilderConfig(Toolbox, frozen=True):
    most_seats: int
    bots: Sequence[BotOffer]


class FilePreview(Preview, frozen=True, kw_only=True):
    text: str
    """The track's file, as the builder writes it."""
    piece: int
    warnings: Sequence[str]
    """What was passed over in the file that was read."""


class TrackPar(Struct):
    par: int | None


@router.get("/games/{game}/builder")
async def config(game: str, caller: ThisCaller) -> Response:
    plugin = find_plugin(game)

    def configured() -> BuilderConfig:
        offer, toolbox = offer_of(plugin), _builder(plugin).toolbox()
        return BuilderConfig(**asdict(toolbox), most_seats=offer.most_seats, bots=offer.bots)

    return await quickly(caller, configured)


@router.post("/games/{game}/builder/file")
async def open_file(game: str, name: str, request: Request, caller: ThisCaller) -> Response:
    """Preview the file in the body. Its name is only a label: nothing is read from disk."""
    plugin, data = find_plugin(game), await request.body()

    def opened() -> FilePreview:
        with hinting_at_other_games(PLUGINS.values(), plugin, name[:255], data):
            return _preview(_builder(plugin), data, name[:255])

    return await quickly(caller, opened)


@router.post("/games/{game}/builder/sketch")
async def preview(game: str, request: Request, caller: ThisCaller) -> Response:
    builder, body = _builder(find_plugin(game)), read_json(await request.body(), PreviewRequest)
    data = body.text.encode()
    return await quickly(caller, lambda: _preview(builder, data, "The file", body.piece, body.edit))


@router.post("/games/{game}/builder/par")
async def par(game: str, request: Request, caller: ThisCaller) -> Response:
    plugin, body = find_plugin(game), read_json(await request.body(), TrackOptions)
    return await slowly(caller, lambda: TrackPar(_builder(plugin).par(*_read(plugin, body))))


@router.post("/games/{game}/builder/trial")
async def track_report(game: str, request: Request, caller: ThisCaller) -> Response:
    plugin, body = find_plugin(game), read_json(await request.body(), TrackOptions)
    return await slowly(caller, lambda: report_on_track(game, *_read(plugin, body)))


@router.post("/games/{game}/kit")
async def kit(game: str, request: Request, caller: ThisCaller) -> Response:
    plugin, body = find_plugin(game), read_json(await request.body(), KitRequest)
    rng = caller.services.world.luck.random("set-up")

    def printed() -> Response:
        setup = plugin.setup_from_lobby(plugin.seat_counts(body.options)[0], body.options, rng)
        return Response(print_kit(plugin, setup, body.paper), media_type="application/pdf")

    return await caller.services.workers.coach.run(caller.client, printed)


def _preview(
    builder: Builder[Any], data: bytes, source: str, piece: int = 0, edit: Edit | None = None
) -> FilePreview:
    """Return the preview of a track file, after making the edit if there is one."""
    warnings: list[str] = []
    with on_warning(warnings.append):
        track = builder.read(data, source)
    piece = min(piece, builder.count_pieces(track) - 1)
    if edit:
        track, piece = builder.edit(track, piece, edit)
        # What is shown is what the file will give back, and never more than it can hold.
        track = builder.read(builder.write(track).encode(), source)
    shown = asdict(builder.preview(track, piece))
    return FilePreview(**shown, text=builder.write(track), piece=piece, warnings=warnings)


def _read(plugin: AnyPlugin, options: TrackOptions) -> tuple[object, object]:
    """Return the track and the rules."""
    house = parse_house_rules(options.rules_file, options.rules_name, plugin.standard_rules())
    return _builder(plugin).read(options.track_file.encode(), "The file"), house.rules


def _builder(plugin: AnyPlugin) -> Builder[Any]:
    return plugin.need(plugin.builder, "builder")
