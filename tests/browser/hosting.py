"""The tests' server, made cheap to load a page from."""

from copy import deepcopy

from tests.server import hosting

_ASKED_BY = (b"accept-encoding", b"if-none-match")
_answers = {}


def _remembering(app):
    """Each script and stylesheet is served for real once. Every new device needs 150 of them."""

    async def serve(scope, receive, send):
        if not scope.get("path", "").endswith((".js", ".css")):
            return await app(scope, receive, send)
        key = scope["path"], *map(dict(scope["headers"]).get, _ASKED_BY)
        if key not in _answers:
            messages = []

            async def note(message):
                messages.append(deepcopy(message))

            await app(scope, receive, note)
            _answers[key] = messages
        for message in _answers[key]:
            await send(message)
        return None

    return serve


class Server(hosting.Server):
    middleware = (_remembering,)
