"""Routes."""

from downhill.server.http.common import new_router

router = new_router()
