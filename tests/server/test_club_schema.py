"""The page's routes for players, records and notifications, under Schemathesis."""

import pytest
import schemathesis
from fastapi import FastAPI
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode

from downhill.server.http import passphrase
from downhill.server.http.page import (
    devices,
    holdings,
    notifications,
    open_tables,
    player,
    results,
    votes,
)
from tests.server.devices import Device
from tests.server.hosting import PATIENCE
from tests.server.seats import ANN, BOB, Seats


def private_schema():
    app = FastAPI()
    for module in (
        devices,
        holdings,
        notifications,
        open_tables,
        passphrase,
        player,
        results,
        votes,
    ):
        app.include_router(module.router, prefix="/_api")
    return app.openapi()


OPENAPI = private_schema()
ROUTES = [(method, path) for path, methods in OPENAPI["paths"].items() for method in methods]


@pytest.fixture(scope="module")
def schema():
    return schemathesis.openapi.from_dict(OPENAPI)


@pytest.mark.parametrize(("method", "path"), ROUTES)
def test_schemathesis_finds_no_server_error(server, schema, method, path):
    operation, device = schema[path][method], Device.of_new_player(server)
    real = {"id": Seats.lobby(device, ANN, BOB).id, "seat": 1, "game": "downhill"}
    modes = GenerationMode if operation.body else [GenerationMode.POSITIVE]

    @settings(max_examples=15, suppress_health_check=list(HealthCheck))
    @given(
        st.one_of([operation.as_strategy(generation_mode=mode) for mode in modes]),
        st.sampled_from([(True, real), (True, {}), (False, real)]),
    )
    def holds(case, who):
        signed_in, known = who
        given = case.path_parameters or {}
        case.path_parameters = {name: known.get(name, value) for name, value in given.items()}
        headers = {"Cookie": device.cookie} if signed_in else {}
        answer = case.call(base_url=server.url, headers=headers, timeout=PATIENCE)
        assert answer.status_code < 500, answer.text

    holds()
