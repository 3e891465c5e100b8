"""A browser as the server meets it: a cookie jar, and the page's own routes."""

from random import Random

import httpx2

from downhill.engine.record import plain
from tests.server.hosting import PATIENCE
from tests.server.seats import PLUGIN, Seats, ok


def ride(server, table):
    """Ride seat 0 to the end as a person, though the rookie chooses."""
    rookie, rng = PLUGIN.bots["rookie"].make(), Random(0)
    while turns := table.state()["turns"]:
        match = server.tables.in_memory[table.id].state.match
        action = rookie.choose(match.view(0), match.actions(0), rng)
        ok(table.act(0, plain(action), turns[0]["decision"]))


class Device:
    """It stands in for the server wherever `Seats` takes one, and then its cookie goes along."""

    def __init__(self, server):
        self._server, self._cookies = server, httpx2.Cookies()

    @classmethod
    def of_new_player(cls, server, name=None):
        device = cls(server)
        ok(device.send("POST", "", {"name": name}))
        return device

    @property
    def url(self):
        return self._server.url

    @property
    def http(self):
        return self

    @property
    def cookie(self):
        return "; ".join(f"{name}={value}" for name, value in self._cookies.items())

    def request(self, method, url, headers=None, **more):
        # The server's own client would keep the cookies for everyone.
        request = httpx2.Request(
            method, self.url + url, headers=headers, cookies=self._cookies, **more
        )
        request.extensions["timeout"] = httpx2.Timeout(PATIENCE).as_dict()
        response = self._server.http.send(request)
        self._cookies.extract_cookies(response)
        self._server.http.cookies.clear()
        return response

    def post(self, url, **more):
        return self.request("POST", url, **more)

    def send(self, method, route, body=None, headers=None):
        return self.request(method, f"/_api/player{route}", json=body, headers=headers)

    @property
    def me(self):
        return ok(self.send("GET", ""))

    def tables(self, *adopted):
        """Return the player's tables by id, once it has been shown the secrets of these."""
        shown = [{"id": table.id, "secrets": table.held} for table in adopted]
        return {it["id"]: it for it in ok(self.send("POST", "/tables", {"tables": shown}))}

    def at(self, table):
        """Return this device at a table, with no secret but its cookie."""
        return Seats(self, table.id, [])

    def sit(self, table, name):
        """Take a seat in a lobby, and return this device there, holding the seat's secret."""
        seated = ok(self.at(table).send("POST", "/seats", {"name": name}))
        return Seats(self, table.id, [seated["secret"]])

    def code(self, kind="links"):
        return ok(self.send("POST", f"/{kind}"))["code"]

    def sign_in(self, code, **more):
        return self.send("POST", "/sign-in", {"code": code, **more})

    def another(self):
        """Return a second device of the same player."""
        other = Device(self._server)
        ok(other.sign_in(self.code()))
        return other

    def belongings(self, **holding):
        return ok(self.send("POST", "/belongings", holding))
