"""The builder's and the press's routes. They are private, and keep nothing: the page holds the
track, as the text of its file."""

from typing import Any

from fastapi import Request, Response
from msgspec import Struct
from msgspec.structs import asdict

from downhill.core.builder import Builder, Edit, Place
from downhill.core.file_warnings import on_warning
from downhill.core.files import read_json
from downhill.core.house_rules import UNNAMED, RulesName, parse_house_rules
from downhill.core.mix_ups import noticing_mix_ups
from downhill.core.title import Json, Title
from downhill.games import TITLES, find_title
from downhill.lab.trial import trial
from downhill.printing.press import print_kit
from downhill.server.routes.common import ThisCaller, bots_of, new_router, quickly, slowly

router = new_router()


class _Work(Struct, forbid_unknown_fields=True):
    text: str
    piece: Place = 0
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
    title = find_title(game)
    seats = {"fewest_seats": title.fewest_seats({}), "most_seats": title.most_seats}
    return await quickly(
        caller, lambda: asdict(title.builder.bench()) | seats | {"bots": bots_of(title)}
    )


@router.post("/games/{game}/builder/file")
async def open_file(game: str, name: str, request: Request, caller: ThisCaller) -> Response:
    """The body is a file's content. Its name is only a label: nothing is read from disk."""
    title, data = find_title(game), await request.body()

    def opened() -> Json:
        with noticing_mix_ups(TITLES.values(), title, name[:255], data):
            track, warnings = _read(title.builder, data, name[:255])
            return _sketch(title.builder, track, 0) | {"warnings": warnings}

    return await quickly(caller, opened)


@router.post("/games/{game}/builder/sketch")
async def sketch(game: str, request: Request, caller: ThisCaller) -> Response:
    builder, work = find_title(game).builder, read_json(await request.body(), _Work)

    def edited() -> Json:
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
    title, test = find_title(game), read_json(await request.body(), _Test)
    return await slowly(caller, lambda: {"par": title.builder.par(*_tested(title, test))})


@router.post("/games/{game}/builder/trial")
async def try_out(game: str, request: Request, caller: ThisCaller) -> Response:
    title, test = find_title(game), read_json(await request.body(), _Test)
    return await slowly(caller, lambda: trial(game, *_tested(title, test)))


@router.post("/games/{game}/kit")
async def kit(game: str, request: Request, caller: ThisCaller) -> Response:
    title, order = find_title(game), read_json(await request.body(), _Order)
    rng = caller.tables.house.world.luck.random("set-up")

    def printed() -> Response:
        setup = title.setup_from_lobby(title.fewest_seats(order.options), order.options, rng)
        return Response(print_kit(title, setup, order.paper), media_type="application/pdf")

    return await caller.tables.house.workers.coach.run(caller.client, printed)


def _read(builder: Builder, data: bytes, source: str) -> tuple[Any, list[str]]:
    """The track in a file, and the warnings about that file."""
    warnings: list[str] = []
    with on_warning(warnings.append):
        return builder.read(data, source), warnings


def _sketch(builder: Builder, track: Any, piece: int) -> Json:
    return asdict(builder.sketch(track, piece)) | {"text": builder.write(track), "piece": piece}


def _tested(title: Title, test: _Test) -> tuple[Any, Any]:
    house = parse_house_rules(test.rules_file, test.rules_name, title.analyst.standard_rules())
    return title.builder.read(test.track_file.encode(), "The file"), house.rules
