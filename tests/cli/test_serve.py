import socket
import subprocess
import sys
from urllib.request import urlopen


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
