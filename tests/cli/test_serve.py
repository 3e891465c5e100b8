import json
import socket
import subprocess
import sys
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import urlopen

import pytest

from downhill.server.players.limits import Limits


def test_a_busy_port_gets_one_message(downhill, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        refusal = downhill("serve", "--port", port, "--data", tmp_path, "--no-browser").refusal
    assert f"Port {port} on 127.0.0.1 is in use" in refusal


def test_a_data_folder_that_is_a_file(downhill, tmp_path):
    (tmp_path / "file").touch()
    run = downhill("serve", "--port", 0, "--data", tmp_path / "file", "--no-browser")
    assert "Choose another folder" in run.refusal


def test_it_serves_on_loopback(tmp_path):
    command = [sys.executable, "-m", "downhill", "serve", "--port", "0", "--no-browser"]
    with subprocess.Popen([*command, "--data", tmp_path], stdout=subprocess.PIPE) as server:
        try:
            url = server.stdout.readline().decode().split()[3]
            assert url.startswith("http://127.0.0.1:")
            with urlopen(f"{url}healthz", timeout=30) as response:
                assert response.status == 200
        finally:
            server.terminate()


def test_it_serves_with_the_limits_that_it_was_given(tmp_path):
    limits = "spare_loopback=no", "requests.burst=0", "workers=2"
    command = [sys.executable, "-m", "downhill", "serve", "--port", "0", "--no-browser"]
    command += ["--data", tmp_path, *(f"--limit={each}" for each in limits)]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        try:
            url = server.stdout.readline().decode().split()[3]
            with pytest.raises(HTTPError) as refused:
                urlopen(f"{url}api/v1/tables/any", timeout=30)
            with refused.value as answer:
                assert "Too many requests" in json.load(answer)["error"]
        finally:
            server.terminate()


def test_every_limit_is_shown_as_it_can_be_set_and_is_in_the_manual(downhill):
    changes = "--limit", "Tables.per-day = 50", "--limit", "workers=3"
    shown = downhill("serve", "--show-limits", *changes).out.split()
    assert {"tables.per_day=50", "tables.burst=1000", "workers=3"} < set(shown)
    again = downhill("serve", "--show-limits", *(f"--limit={each}" for each in shown))
    assert again.out.split() == shown
    names = [each.partition("=")[0] for each in shown]
    assert {name.partition(".")[0] for name in names} == set(Limits.__struct_fields__)
    manual = (Path(__file__).parents[2] / "docs/hosting.md").read_text(encoding="utf-8")
    assert [name for name in names if f"`{name}`" not in manual] == []


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ("socket=5", "Did you mean 'sockets'?"),
        ("chat=5", "chat.burst, chat.per_second"),
        ("sockets", "needs a value"),
        ("sockets=1.000", "a whole number from 1"),
        ("requests.burst=3,000", "no commas"),
        ("requests.burst=-1", "a number from 0"),
        ("cpu_seconds.burst=nan", "not 'nan'"),
        ("bot_seconds=0", "above 0"),
        ("workers=1", "from 2 to 256"),
        ("spare_loopback=perhaps", "true or false"),
    ],
)
def test_a_bad_limit_is_refused(downhill, setting, message):
    assert message in downhill("serve", "--show-limits", "--limit", setting).refusal
