"""A server whose notifications a test can step through, and players who get them."""

import asyncio

from downhill.server.players.keys import key_of
from tests.server.hosting import PATIENCE, Server
from tests.server.mock_service import Subscriber
from tests.server.seats import ok


class SteppedServer(Server):
    def run(self, work):
        """Return the result of a coroutine, run on the server's event loop."""
        loop = self._uvicorn.servers[0].get_loop()
        return asyncio.run_coroutine_threadsafe(work, loop).result(PATIENCE)

    def call(self, function, *arguments):
        async def work():
            function(*arguments)

        self.run(work())

    def after(self, seconds):
        """Put the clock forward, and return once all that falls due has been attempted."""
        notifier = self.club.notifier

        async def work():
            self.clock.advance(seconds)
            await notifier.tick()
            while sending := list(notifier._outbox._sending.values()):
                await asyncio.wait(sending)

        self.run(work())


class Player(Subscriber):
    """One with a single device, which has turned pushes on."""

    def __init__(self, server, service):
        super().__init__(service)
        self.server = server
        made = server.http.post("/_api/player", json={})
        self.id, self.device = ok(made)["id"], ok(made)["device"]
        self.cookie = made.headers["set-cookie"].partition(";")[0]
        server.http.cookies.clear()
        ok(self.subscribe())

    def send(self, method, route="", body=None, **headers):
        headers = {"Cookie": self.cookie, **headers}
        return self.server.http.request(method, f"/_api/push{route}", json=body, headers=headers)

    def subscribe(self, **changes):
        return self.send("PUT", body={"endpoint": self.endpoint, **self.keys, **changes})

    @property
    def is_subscribed(self):
        return ok(self.send("GET"))["endpoint"] is not None

    def take(self, secret):
        players = self.server.club.players
        self.server.run(players.adopt(players.device(self.cookie.split("=")[1]), [key_of(secret)]))

    def tell(self, title="News", text="Of a race.", link="#/table/one"):
        self.server.call(self.server.club.notifier.tell_player, self.id, title, text, link)
