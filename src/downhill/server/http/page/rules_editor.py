"""The rules editor's routes. They store nothing: the page holds the draft."""

from functools import partial

from fastapi import Request, Response

from downhill.formats.files import decode_text, read_json
from downhill.server.compute.jobs import rules_editor as jobs
from downhill.server.http.common import ThisCaller, computed, new_router

router = new_router()


@router.get("/games/{game}/rules-editor")
async def form(game: str, caller: ThisCaller, edition: int | None = None) -> Response:
    return await computed(caller, partial(jobs.form, game, edition))


@router.post("/games/{game}/rules-editor/file")
async def open_file(
    game: str, name: str, request: Request, caller: ThisCaller, edition: int | None = None
) -> Response:
    """Read the file in the body. Its name is only a label: nothing is read from disk."""
    text = decode_text(await request.body())
    return await computed(caller, partial(jobs.open_file, game, text, name[:255], edition))


@router.post("/games/{game}/rules-editor/check")
async def check(game: str, request: Request, caller: ThisCaller) -> Response:
    body = read_json(await request.body(), jobs.RulesDraft)
    return await computed(caller, partial(jobs.check, game, body))


@router.post("/games/{game}/rules-editor/comparison")
async def compare(game: str, request: Request, caller: ThisCaller) -> Response:
    body = read_json(await request.body(), jobs.ComparisonRequest)
    return await computed(caller, partial(jobs.compare, game, body), "long")
