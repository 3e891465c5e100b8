"""A push service or a chat's webhook on loopback, and a browser that has subscribed to it."""

import json
import re
import secrets
import threading
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections import deque
from contextlib import contextmanager
from email.message import Message
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

import pytest
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from downhill.server.notifications import subscriptions

HANG = None, {}
"""An answer that doesn't come until the service is closed."""


class Post(NamedTuple):
    path: str
    headers: Message
    body: bytes


class MockService(ThreadingHTTPServer):
    """Gives its `answers` in order, each a status and headers, and after them `usual`."""

    def __init__(self, usual):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.usual, self.answers, self.posts = (usual, {}), deque(), []
        self.closing = threading.Event()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        service = self.server
        status, headers = service.answers.popleft() if service.answers else service.usual
        service.posts.append(Post(self.path, self.headers, body))
        if status is None:
            service.closing.wait()
            return
        self.send_response(status)
        for name, value in {"Content-Length": "0", **headers}.items():
            self.send_header(name, value)
        self.end_headers()

    do_GET = do_POST  # noqa: N815

    def log_message(self, *_):
        pass


@contextmanager
def mock_service(maker=None, usual=201):
    """Yield a running service. With a maker's name, the server takes it for that maker's."""
    with MockService(usual) as service, pytest.MonkeyPatch.context() as patch:
        patch.setenv("no_proxy", "127.0.0.1")
        if maker:
            patch.setitem(subscriptions.SERVICES, maker, re.escape(service.origin))
        threading.Thread(target=service.serve_forever, args=(0.01,)).start()
        try:
            yield service
        finally:
            service.closing.set()
            service.shutdown()


def encoded(data):
    return urlsafe_b64encode(data).decode().rstrip("=")


def decoded(text):
    return urlsafe_b64decode(f"{text}==")


class Subscriber:
    """A browser's side of a subscription."""

    def __init__(self, service):
        self._service, self._path = service, f"/push/{secrets.token_hex(16)}"
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        public = self._key.public_key()
        self._point = public.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.endpoint = service.origin + self._path
        self.keys = {"p256dh": encoded(self._point), "auth": encoded(self._auth)}

    @property
    def posts(self):
        return [post for post in self._service.posts if post.path == self._path]

    @property
    def notices(self):
        return [json.loads(self._decrypt(post.body)) for post in self.posts]

    @property
    def titles(self):
        return [notice["title"] for notice in self.notices]

    def _decrypt(self, body):
        """Follows RFC 8291, without the library that encrypted it."""
        salt, sender, record = body[:16], body[21:86], body[86:]
        theirs = ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), sender)
        info = b"WebPush: info\0" + self._point + sender
        secret = HKDF(SHA256(), 32, self._auth, info).derive(self._key.exchange(ec.ECDH(), theirs))
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret)
        return AESGCM(key).decrypt(nonce, record, None).rstrip(b"\0").removesuffix(b"\2")
