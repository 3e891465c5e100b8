"""The public API as strangers meet it: through its schema, its page and the example bot."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
import schemathesis
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode

from downhill.server.http.app import create_app
from tests.server.hosting import PATIENCE, eventually
from tests.server.seats import ANN, BOB, BOT, Seats, ok, race

EXAMPLE = Path(__file__).parents[2] / "examples" / "remote_bot.py"
OPENAPI = create_app(store=None).openapi()
ROUTES = [(method, path) for path, methods in OPENAPI["paths"].items() for method in methods]


@pytest.fixture(scope="module")
def finished():
    return race(ANN, BOB)


# Competitions need real ids of their own, and get them in test_competition_access.py.
@pytest.mark.parametrize(("method", "path"), [it for it in ROUTES if "competitions" not in it[1]])
def test_schemathesis_finds_no_server_error(server, finished, method, path):
    """Random ids would only ever meet a 404, so real tables in each phase are put in."""
    operation = schemathesis.openapi.from_dict(OPENAPI)[path][method]
    tables = [
        Seats.lobby(server, ANN, BOB, BOT),
        Seats.online(server, ANN, BOB),
        Seats.imported(server, finished),
    ]

    @settings(max_examples=25, suppress_health_check=list(HealthCheck))
    @given(
        st.one_of([operation.as_strategy(generation_mode=mode) for mode in modes(operation)]),
        st.sampled_from([*tables, None]),
        st.sampled_from([0, 2, None]),
    )
    def holds(case, table, seat):
        headers = {}
        if table:
            headers["Authorization"] = f"Bearer {','.join(table.held)}"
            real = {"id": table.id, "seat": seat}
            case.path_parameters = {
                name: value if real[name] is None else real[name]
                for name, value in (case.path_parameters or {}).items()
            }
        answer = case.call(base_url=server.url, headers=headers, timeout=PATIENCE)
        assert answer.status_code < 500, answer.text

    holds()


def modes(operation):
    return GenerationMode if operation.body else [GenerationMode.POSITIVE]


def test_the_page_lists_every_route_and_needs_no_script(server):
    page = server.http.get("/api/docs").text
    assert all(f"{method.upper()} {path}" in page for method, path in ROUTES)
    assert "<script" not in page


def test_the_example_bot_takes_a_seat_and_plays_it_to_the_end(server):
    table = Seats.lobby(server, BOT)
    command = [sys.executable, EXAMPLE, table.get()["invite"]]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as bot:
        try:
            eventually(lambda: (table.get()["seats"][1] or {}).get("ready"))
            ok(table.send("POST", "/start"))
            printed, _ = bot.communicate(timeout=PATIENCE)
        finally:
            bot.kill()
    assert json.loads(printed) == table.state()["standings"]
    assert table.get()["seats"][1]["away"] is None
