"""The web application: the page, its routes and their errors."""

import mimetypes
from pathlib import Path

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles

from downhill.core.errors import DownhillError
from downhill.server.guard import LOOPBACK_NAMES, Guard
from downhill.server.routes import router
from downhill.server.store import StorageError, Store
from downhill.server.table import StaleError
from downhill.server.tables import NoTableError, Tables

WEB = Path(__file__).parent.parent / "web"
_STATUS = {NoTableError: 404, StaleError: 409, StorageError: 507}


def create_app(store: Store, names: frozenset[str] | None = LOOPBACK_NAMES) -> FastAPI:
    # Some Windows machines register .js as plain text, and browsers then refuse the modules.
    mimetypes.add_type("text/javascript", ".js")
    app = FastAPI(title="Downhill", openapi_url=None)
    app.state.tables = Tables(store)
    app.add_middleware(GZipMiddleware, compresslevel=3)
    app.add_middleware(Guard, names=names)

    @app.exception_handler(DownhillError)
    def refuse(request: Request, error: DownhillError) -> JSONResponse:
        return JSONResponse({"error": str(error)}, _STATUS.get(type(error), 400))

    @app.exception_handler(RequestValidationError)
    def refuse_malformed(request: Request, error: RequestValidationError) -> JSONResponse:
        fault = error.errors()[0]
        place = ".".join(map(str, fault["loc"][1:])) or "the request"
        return JSONResponse({"error": f"{fault['msg']} (at {place})."}, 422)

    @app.get("/healthz")
    async def health() -> dict[str, str]:
        return {"status": "ok"}

    app.include_router(router)
    app.mount("/", StaticFiles(directory=WEB, html=True))
    return app
