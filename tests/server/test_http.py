"""What monitors, browsers and bad connections ask of any web server."""

import logging
import mimetypes
import socket
from urllib.parse import urlsplit

import pytest

from downhill.server.http.app import WEB
from tests.server.hosting import PATIENCE, Server

TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}


@pytest.mark.parametrize("path", ["/healthz", "/favicon.ico", "/", "/_api/games/road"])
def test_head_is_get_without_the_body(server, path):
    head, get = server.http.head(path), server.http.get(path)
    assert (head.status_code, head.content) == (200, b"")
    assert head.headers["content-type"] == get.headers["content-type"]
    assert get.content


def test_types_do_not_come_from_the_machine(tmp_path):
    examples = {it.suffix: it.relative_to(WEB).as_posix() for it in WEB.rglob("[!.]*.*")}
    del examples[".ts"]  # Declarations are for the type checker, and no browser asks for them.
    for suffix in examples:
        mimetypes.add_type("text/plain", suffix)
    with Server(tmp_path) as server:
        sent = {it: server.http.get(path).headers["content-type"] for it, path in examples.items()}
    assert {suffix: each.partition(";")[0] for suffix, each in sent.items()} == TYPES


def test_a_dropped_upload_logs_nothing(tmp_path, caplog, monkeypatch):
    paths = "/api/v1/records", "/api/v1/tables", "/_api/games/road/builder/sketch"
    with Server(tmp_path) as server:
        monkeypatch.setattr(logging.getLogger("uvicorn.error"), "handlers", [caplog.handler])
        for path in paths:
            address = "127.0.0.1", urlsplit(server.url).port
            with socket.create_connection(address, PATIENCE) as upload:
                head = "Host: localhost\r\nContent-Length: 900\r\nExpect: 100-continue"
                upload.sendall(f"POST {path} HTTP/1.1\r\n{head}\r\n\r\n".encode())
                assert b"100 Continue" in upload.recv(100)
                upload.sendall(b'{"game":')
    assert caplog.text == ""
