"""The routes of the builder and of printing. They store nothing: the page holds the track file."""

from functools import partial

from fastapi import Request, Response

from downhill.formats.files import read_json
from downhill.server.compute.jobs import builder as jobs
from downhill.server.http.common import ThisCaller, computed, new_router

router = new_router()


@router.get("/games/{game}/builder")
async def config(game: str, caller: ThisCaller) -> Response:
    return await computed(caller, partial(jobs.config, game))


@router.post("/games/{game}/builder/file")
async def open_file(game: str, name: str, request: Request, caller: ThisCaller) -> Response:
    """Preview the file in the body. Its name is only a label: nothing is read from disk."""
    return await computed(caller, partial(jobs.open_file, game, await request.body(), name[:255]))


@router.post("/games/{game}/builder/sketch")
async def preview(game: str, request: Request, caller: ThisCaller) -> Response:
    body = read_json(await request.body(), jobs.PreviewRequest)
    return await computed(caller, partial(jobs.preview, game, body))


@router.post("/games/{game}/builder/par")
async def par(game: str, request: Request, caller: ThisCaller) -> Response:
    body = read_json(await request.body(), jobs.TrackOptions)
    return await computed(caller, partial(jobs.par, game, body), "long")


@router.post("/games/{game}/builder/trial")
async def track_report(game: str, request: Request, caller: ThisCaller) -> Response:
    body = read_json(await request.body(), jobs.TrackOptions)
    return await computed(caller, partial(jobs.track_report, game, body), "long")


@router.post("/games/{game}/kit")
async def kit(game: str, request: Request, caller: ThisCaller) -> Response:
    body = read_json(await request.body(), jobs.KitRequest)
    work = partial(jobs.kit, game, body, caller.services.world.luck)
    return Response(await caller.run_while_connected(work, "long"), media_type="application/pdf")


@router.post("/games/{game}/kit/pages")
async def kit_pages(game: str, request: Request, caller: ThisCaller) -> Response:
    body = read_json(await request.body(), jobs.KitRequest)
    work = partial(jobs.kit_pages, game, body, caller.services.world.luck)
    return await computed(caller, work, "play")
