"""Programs written from each release's manual run on today's code."""

import json
import runpy
import subprocess
import sys
from contextlib import chdir

import pytest

from tests.released import readings, surface
from tests.released.readings import Device
from tests.released.releases import RELEASES, each, read
from tests.server.hosting import PATIENCE, Server, eventually

releases = pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
PROGRAMS = [path for release in RELEASES for path in sorted(release.glob("programs/*.py"))]
BOT = {"name": "Bot", "bot": "rookie"}


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path / "races") as server:
        yield server


@releases
@pytest.mark.parametrize("part", ["python", "commands", "environments"])
def test_every_name_flag_and_action_number_is_kept(release, part):
    assert surface.breaks(read(release / "surface.json")[part], getattr(surface, part)()) == []


@releases
def test_every_route_and_field_is_kept(release, server):
    frozen = read(release / "surface.json")["routes"]
    assert surface.breaks(frozen, surface.routes(server.http)) == []
    assert server.http.get("/healthz").status_code == 200


@pytest.mark.parametrize("path", PROGRAMS, ids=lambda path: f"{path.parts[-3]}-{path.stem}")
def test_a_block_of_the_python_manual_runs(path, tmp_path):
    """They make their own assertions."""
    with chdir(tmp_path):
        runpy.run_path(str(path), run_name="__main__")


@each("commands.json")
def test_a_command_runs_and_its_json_has_every_key(release, name, frozen, tmp_path):
    readings.lay_out(release, tmp_path)
    with chdir(tmp_path):
        assert set(frozen) - set(readings.of_command(name)) == set()
    words = name.split()
    for flag in {"--save", "--out", "--report", "--save-rules"} & set(words):
        assert (tmp_path / words[words.index(flag) + 1]).stat().st_size


@releases
def test_the_remote_bot_plays_a_race(release, server):
    new = {"players": [BOT], "options": {"track": "alpine-sprint"}}
    made = server.http.post("/api/v1/tables", json=new).json()
    host = Device(server.http, made["id"], [made["host_secret"]])
    # Its own luck only breaks ties, and is seeded like the server's.
    seeded = "random.seed(1); del sys.argv[0]; runpy.run_path(sys.argv[0], run_name='__main__')"
    arguments = [release / "examples" / "remote_bot.py", host("GET")["invite"]]
    program = [sys.executable, "-c", f"import random, runpy, sys; {seeded}", *arguments]
    with subprocess.Popen(program, stdout=subprocess.PIPE, text=True) as bot:
        try:
            eventually(lambda: (host("GET")["seats"][1] or {}).get("ready"))
            host("POST", "/start")
            printed, _ = bot.communicate(timeout=PATIENCE)
        finally:
            bot.kill()
    assert json.loads(printed) == host("GET", "/state")["standings"]
    assert len(json.loads(printed)) == 2
    assert [seat["away"] for seat in host("GET")["seats"]] == [None, None]
