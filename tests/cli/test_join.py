"""`downhill join`, against a server of the test's own."""

from concurrent.futures import Future
from threading import Event, Thread

import pytest

from downhill.bot_runner import remote_seat
from downhill.bot_runner.remote_seat import RemoteSeat
from downhill.games import PLUGINS
from downhill.plugin.plugin import BotKind
from downhill.server.club import Policy
from tests.cli.searcher import Searcher
from tests.server.hosting import PATIENCE, Server, eventually
from tests.server.seats import ok

pytestmark = pytest.mark.usefixtures("short_tracks")
BOT = {"name": "Bot", "bot": "rookie"}
PASSPHRASE = "Straße über 雪"


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path / "races") as server:
        yield server


class Table:
    """A table, as its host reaches it."""

    def __init__(self, server, *players, headers=(), **new):
        self.server, self.headers = server, dict(headers)
        new["players"] = players
        made = ok(server.http.post("/api/v1/tables", json=new, headers=self.headers))
        self.id, self.secrets = made["id"], made["seat_secrets"]
        self.headers["Authorization"] = f"Bearer {made['host_secret']}"
        self.link = self.ask("GET")["invite"]

    def ask(self, method, route="", body=None):
        url = f"/api/v1/tables/{self.id}{route}"
        return ok(self.server.http.request(method, url, json=body, headers=self.headers))

    def await_ready(self, seat=1):
        eventually(lambda: (self.ask("GET")["seats"][seat] or {}).get("ready"))


def meanwhile(command, *words):
    result = Future()
    Thread(target=lambda: result.set_result(command(*words)), daemon=True).start()
    return lambda: result.result(PATIENCE)


@pytest.mark.parametrize(
    ("game", "options"),
    [("downhill", {}), ("toboggan", {"real_dice": True}), ("road", {"track": "village-circuit"})],
)
def test_a_bot_class_plays_as_it_does_locally(downhill, server, monkeypatch, game, options):
    # A process takes a while to start, so only one game's bot gets its own.
    monkeypatch.setitem(PLUGINS[game].bots, "searcher", BotKind(Searcher, ""))
    bot = "tests.cli.searcher:Searcher" if game == "downhill" else "Searcher"
    table = Table(server, BOT, game=game, options=options)
    run = meanwhile(downhill, "join", table.link, "--bot", bot, "--json")
    table.await_ready()
    table.ask("POST", "/start")
    result = run().json
    assert (result["game"], result["seats"], result["faults"]) == (game, [1], [])
    assert {row["name"] for row in result["standings"]} == {"Bot", "Searcher"}
    for row, official in zip(
        result["standings"], table.ask("GET", "/state")["standings"], strict=True
    ):
        assert row.items() >= official.items()
    entries = table.ask("GET", "/record")["entries"]
    assert not any("face" in entry["action"] for entry in entries)


def test_it_plays_on_through_a_restart_of_the_server(downhill, server, monkeypatch):
    table = Table(server, {"name": "Ann"}, BOT, start=True)
    thinking, down, change = Event(), Event(), RemoteSeat._change

    def answer_late(*arguments):
        thinking.set()
        down.wait(PATIENCE)
        change(*arguments)

    monkeypatch.setattr(RemoteSeat, "_change", answer_late)
    monkeypatch.setenv("DOWNHILL_SECRET", table.secrets[0])
    run = meanwhile(downhill, "join", table.link, "--bot", "rookie")
    assert thinking.wait(PATIENCE)
    server.__exit__()
    down.set()
    server.__enter__()
    code, out, err = run()
    assert code == 0
    assert "Ann" in out
    assert "Trying again" in err
    assert "Connected again" in err


def test_it_sends_the_passphrase_and_takes_a_seat_back_by_its_link(downhill, tmp_path, monkeypatch):
    with Server(tmp_path, policy=Policy(passphrase=PASSPHRASE)) as server:
        headers = {"Downhill-Passphrase": PASSPHRASE.encode()}
        table = Table(server, {"name": "Ann"}, game="toboggan", start=True, headers=headers)
        table.ask("PATCH", "/seats/0", {"away": True})
        words = "join", f"{table.link}?seat={table.secrets[0]}", "--bot", "rookie", "--json"
        assert "Set DOWNHILL_PASSPHRASE" in downhill(*words).refusal
        assert "isn't the club's" in downhill(*words, "--passphrase", "a wrong one").refusal
        monkeypatch.setenv("DOWNHILL_PASSPHRASE", PASSPHRASE)
        assert downhill(*words).json["seats"] == [0]


@pytest.mark.parametrize(("route", "reason"), [("/seats/1", "lost its seat"), ("", "deleted")])
def test_it_stops_when_the_host_sends_it_away(downhill, server, route, reason):
    table = Table(server, BOT)
    run = meanwhile(downhill, "join", table.link, "--bot", "rookie", "--athlete", "trickster")
    table.await_ready()
    assert table.ask("GET")["seats"][1]["pick"] == "trickster"
    table.ask("DELETE", route)
    assert reason in run().refusal


def test_it_gives_up_on_a_server_that_stays_away(downhill, server, monkeypatch):
    monkeypatch.setattr(remote_seat, "LONGEST_OUTAGE", 0)
    table = Table(server, BOT)
    run = meanwhile(downhill, "join", table.link, "--bot", "rookie")
    table.await_ready()
    server.__exit__()
    try:
        assert "Gave up" in run().refusal
        assert "Can't reach" in downhill("join", table.link, "--bot", "rookie").refusal
    finally:
        server.__enter__()


def test_an_interrupted_bot_leaves_the_lobby(downhill, server, monkeypatch):
    def interrupt(_):
        raise KeyboardInterrupt

    monkeypatch.setattr(RemoteSeat, "play", interrupt)
    table = Table(server, BOT)
    assert "Seated" in downhill("join", table.link, "--bot", "rookie").err
    assert table.ask("GET")["seats"][1] is None


def test_bad_input_is_explained_and_takes_no_seat(downhill, server):
    table, begun = Table(server, BOT), Table(server, {"name": "Ann"}, start=True)
    for words, reason in [
        (["nonsense"], "isn't a table's link"),
        ([f"{table.link}x"], "no such"),
        ([begun.link], "started"),
        ([table.link, "--secret", "wrong"], "No seat at this table has that secret"),
        ([table.link, "--secret", "a b\n"], "only letters"),
        ([table.link, "--athlete", "yeti"], "Unknown athlete"),
        ([table.link, "--bot", "rooky"], "Did you mean 'rookie'"),
    ]:
        assert reason in downhill("join", "--bot", "rookie", *words).refusal
    assert table.ask("GET")["seats"][1] is None


def test_a_snapshot_needs_its_seats_secret(server):
    table = Table(server, {"name": "Ann"}, {"name": "Bob"}, start=True)
    url = f"/api/v1/tables/{table.id}/seats/0/snapshot"
    own, rival = ({"Authorization": f"Bearer {secret}"} for secret in table.secrets)
    assert ok(server.http.get(url, headers=own))["view"]["seat"] == 0
    for headers in (rival, table.headers, {}):
        assert server.http.get(url, headers=headers).status_code == 403
