"""Who may do what to a competition, and what its routes do with hostile input."""

import httpx2
import pytest
import schemathesis
from fastapi import FastAPI
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode

from downhill.server.http.api import competitions as public
from downhill.server.http.page import competitions as private
from downhill.server.players.keys import key_of
from tests.server.hosting import PATIENCE, eventually
from tests.server.leagues import League, bots, people
from tests.server.seats import Seats, ok, refusal


def schema():
    app = FastAPI()
    app.include_router(public.router, prefix="/api/v1")
    app.include_router(private.router, prefix="/_api")
    return app.openapi()


OPENAPI = schema()
SCHEMA = schemathesis.openapi.from_dict(OPENAPI)
ROUTES = [(method, path) for path, methods in OPENAPI["paths"].items() for method in methods]


@pytest.fixture
def league(server):
    league = League.found(server, people("Ann Bob Cat Dan"), programme=[{}])
    league.enter("Ann", "Bob")
    ok(league.draw())
    return league


@pytest.mark.parametrize(("method", "path"), ROUTES)
def test_schemathesis_finds_no_server_error(server, league, method, path):
    operation = SCHEMA[path][method]
    modes = GenerationMode if operation.body else [GenerationMode.POSITIVE]
    knockout = League.on_cardboard(server, "A B C D", format="knockout", rounds=2)
    ok(knockout.draw())
    knockout.type_alphabetically()
    real = {"round": 1, "number": 1, "table": league.tables()[0]["id"]}

    @settings(max_examples=8 if operation.body else 3, suppress_health_check=list(HealthCheck))
    @given(
        st.one_of([operation.as_strategy(generation_mode=mode) for mode in modes]),
        st.sampled_from([league, knockout]),
        st.sampled_from([real, real, {}]),
    )
    def holds(case, it, known):
        known = known | {"id": it.id}
        case.path_parameters = {k: known.get(k, v) for k, v in (case.path_parameters or {}).items()}
        if isinstance(case.body, dict) and "game" in case.body:
            case.body["game"] = "downhill"
        headers = {"Authorization": f"Bearer {it.host}"}
        answer = case.call(base_url=server.url, headers=headers, timeout=PATIENCE)
        assert answer.status_code < 500, answer.text

    holds()


def test_only_the_organiser_organises(server, league):
    before, bob = league.overview(), f"/entrants/{league.number('Bob')}"
    requests = [
        ("POST", "/rounds", None, "/api/v1"),
        ("DELETE", "", None, "/api/v1"),
        ("PUT", "/terms", {"name": "Mine", "terms": {}}, "/_api"),
        ("POST", "/entrants", {"entrants": bots(1)}, "/_api"),
        ("PATCH", bob, {"withdrawn": True}, "/_api"),
        ("PATCH", bob, {"free": True}, "/_api"),
        ("PATCH", f"/entrants/{league.number('Ann')}", {"withdrawn": True, "bonus": 9}, "/_api"),
        ("PUT", "/rounds/1/deadlines", {"start_by": 0, "deadline": 0}, "/_api"),
        ("DELETE", "/rounds/1", None, "/_api"),
        ("PUT", "/rounds/1/tables/1/result", {"places": [1, 2, 3, 4]}, "/_api"),
        ("POST", "/rounds/1/tables/1/again", None, "/_api"),
    ]
    for secret in (None, league.secrets["Ann"], League.found(server, bots(4)).host):
        for method, route, body, prefix in requests:
            refusal(league.send(method, route, body, secret, prefix), 403)
    assert "isn't on the list" in refusal(league.claim("Zed"), 403)
    assert "already" in refusal(league.claim("Cat", league.secrets["Ann"]), 409)
    assert league.overview() == before


def test_no_answer_holds_a_secret_or_a_key(league):
    routes = "", "/terms", "/standings.csv", f"/tables/{league.tables()[0]['id']}"
    text = "".join(league.send("GET", route).text for route in routes) + str(league.public())
    for secret in (league.host, *league.secrets.values()):
        assert secret not in text
        assert key_of(secret) not in text


def test_a_drawn_table_keeps_its_seats_and_its_terms(server, league):
    (ann, seat), (_, bobs) = league.seat("Ann"), league.seat("Bob")
    host, stranger = league.hosting(), Seats(server, ann.id, [])
    before = stranger.get()
    for response in (
        stranger.send("POST", "/seats", {"name": "Zed"}),
        stranger.send("POST", "/claims", {"name": "Cat"}),
        ann.send("DELETE", f"/seats/{seat}"),
        ann.change(seat, gone=True),
        ann.change(seat, name="Bob"),
        ann.change(bobs, away=True),
        ann.send("POST", f"/seats/{seat}/secret"),
        ann.send("POST", "/secrets"),
        ann.send("POST", "/rematch"),
        host.send("POST", "/secrets"),
        host.send("PATCH", "", {"options": {}}),
        host.send("DELETE", f"/seats/{bobs}"),
    ):
        assert "part of a competition" in refusal(response, 409)
    assert stranger.get() == before
    assert ok(host.change(bobs, away=True))["seats"][bobs]["away"] == "offline"


def test_an_entry_belongs_to_its_player_who_is_told_of_it_and_can_erase_it(server, monkeypatch):
    league, told = League.found(server, [*people("Ann"), *bots(3)], rounds=1), []
    monkeypatch.setattr(server.club.notifier, "tell_player", lambda *news: told.append(news))
    monkeypatch.setattr(server.club.notifier, "tell_club", lambda *news: told.append(news))
    with httpx2.Client(base_url=server.url, trust_env=False) as device:
        player = ok(device.post("/_api/player", json={"name": "Ann"}))["id"]
        ok(device.post(f"/api/v1/competitions/{league.id}/entries", json={"name": "Ann"}))
        table = ok(league.draw())["tables"][0]["id"]
        assert ok(device.get(f"/api/v1/tables/{table}"))["you"]["seats"]
        assert [it["table"] for it in ok(device.get("/_api/competitions"))] == [table]
        assert ok(server.http.get("/_api/competitions")) == []
        link = f"#/competitions/{league.id}"
        assert told == [
            ("Cup", "Round 1 is open.", link),
            (player, "Cup", "Round 1 is open. You are at table 1.", f"#/table/{table}"),
        ]
        (exported,) = server.club.competitions.export(player)
        assert exported["entries"][0]["name"] == "Ann"
        ok(device.delete("/_api/player"))
    league.await_results()
    assert eventually(lambda: told[2:]) == [("Cup", "Won by Bot 1, Bot 2 and Bot 3.", link)]
    assert league.points()["Deleted player"] == 0
    assert "Ann" not in [it["name"] for it in league.hosting().get()["seats"]]


def test_a_deleted_organiser_leaves_a_competition_that_runs_by_itself(server):
    new = {"game": "downhill", "format": "league", "entrants": people("Ann Bob Cat Dan")}
    with httpx2.Client(base_url=server.url, trust_env=False) as device:
        ok(device.post("/_api/player", json={}))
        made = [ok(device.post("/api/v1/competitions", json=new)) for _ in range(2)]
        raced, unused = (League(server, it) for it in made)
        raced.enter("Ann")
        ok(raced.draw())
        raced.type_alphabetically()
        ok(device.delete("/_api/player"))
    raced.await_rounds(2)
    refusal(unused.send("GET"), 404)
