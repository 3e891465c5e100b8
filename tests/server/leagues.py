"""Runs a competition through its routes, as its organiser's page or a script does."""

import time
from pathlib import Path

from tests.server.hosting import eventually
from tests.server.seats import Seats, ok

SHORT_TRACK = (Path(__file__).parents[1] / "short-track.toml").read_text(encoding="utf-8")
SHORT = {"track_file": SHORT_TRACK}
CUT_SHORT = SHORT | {"rules_file": "race.last_round = 2"}
"""Nobody gets down, so nobody scores. It is for tests that only need a race to end."""
_FLAT = '{ terrain = "flat", road = "... ... ...", energy = 3 },'
_TILES = _FLAT + _FLAT.replace(" }", ", feed = true }") + _FLAT * 2
SHORT_ROAD = {"track_file": f'format = 1\nname = "Short"\ntiles = [{_TILES}]'}
HOUR = 3600


def bots(count):
    return [{"name": f"Bot {number}", "bot": "rookie"} for number in range(1, count + 1)]


def people(names):
    return [{"name": name} for name in names.split()]


class League:
    """Holds the organiser's secret, and those of the entrants who have come through `enter`."""

    def __init__(self, server, made):
        self.server, self.id, self.host = server, made["id"], made["host_secret"]
        self.secrets = {}

    @classmethod
    def found(cls, server, entrants, format="league", game="downhill", **terms):
        terms = {"programme": [CUT_SHORT]} | terms
        new = {"name": "Cup", "game": game, "format": format, "entrants": entrants, "terms": terms}
        return cls(server, ok(server.http.post("/_api/competitions", json=new)))

    @classmethod
    def on_cardboard(cls, server, names, **more):
        return cls.found(server, people(names), cardboard=True, programme=[{}], **more)

    def send(self, method, route="", body=None, secret=..., prefix="/_api", key=None):
        secret = self.host if secret is ... else secret
        headers = {"Authorization": f"Bearer {secret}"} if secret else {}
        headers |= {"Idempotency-Key": key} if key else {}
        url = f"{prefix}/competitions/{self.id}{route}"
        return self.server.http.request(method, url, json=body, headers=headers)

    def public(self):
        return ok(self.send("GET", secret=None, prefix="/api/v1"))

    def overview(self):
        return ok(self.send("GET"))

    def phase(self):
        return self.overview()["heading"]["phase"]

    def points(self):
        return {row["name"]: row["points"] for row in self.public()["standings"]}

    def draw(self, **more):
        return self.send("POST", "/rounds", prefix="/api/v1", **more)

    def claim(self, name, secret=None, **more):
        return self.send("POST", "/entries", {"name": name}, secret, "/api/v1", **more)

    def enter(self, *names):
        self.secrets |= {name: ok(self.claim(name))["secret"] for name in names}

    def number(self, name):
        return next(it["number"] for it in self.overview()["entrants"] if it["name"] == name)

    def change(self, whom, secret=..., **changes):
        return self.send("PATCH", f"/entrants/{self.number(whom)}", changes, secret)

    def amend(self, **changes):
        terms = ok(self.send("GET", "/terms")) | changes
        return self.send("PUT", "/terms", {"name": "Cup", "terms": terms})

    def tables(self, round=0):
        """Those of a round, counted from 1, or else of the latest."""
        return self.public()["rounds"][round - 1]["tables"]

    def fixtures(self):
        return self.overview()["rounds"][-1]["fixtures"]

    def seat(self, name):
        """Returns the entrant's device at their latest table, and their seat's number."""
        table = next(it for it in self.tables() if name in it["entrants"])
        return Seats(self.server, table["id"], [self.secrets[name]]), table["entrants"].index(name)

    def hosting(self, number=1):
        return Seats(self.server, self.tables()[number - 1]["id"], [], self.host)

    def type_in(self, round, number, **places):
        """Whoever isn't given a place is a no-show."""
        seats = [places.get(name) for name in self.tables(round)[number - 1]["entrants"]]
        return self.send("PUT", f"/rounds/{round}/tables/{number}/result", {"places": seats})

    def type_alphabetically(self):
        rounds = self.public()["rounds"]
        for number, table in enumerate(rounds[-1]["tables"], start=1):
            places = {name: at for at, name in enumerate(sorted(table["entrants"]), start=1)}
            ok(self.type_in(len(rounds), number, **places))

    def await_rounds(self, count):
        """Asking too often would take the processor from the bots."""
        eventually(lambda: len(self.public()["rounds"]) == count or time.sleep(0.05))

    def await_results(self):
        eventually(lambda: self.phase() != "racing" or time.sleep(0.05))
