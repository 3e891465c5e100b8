"""The builder's routes send what the page's generated types say."""

import re

import msgspec

from downhill.lab.track_report import TrackReport
from downhill.server.compute.jobs.builder import BuilderConfig, FilePreview, TrackPar
from downhill.server.http.app import WEB
from tests.server.seats import ok

BUILDER = "/_api/games/toboggan/builder"


def exactly(kind, response):
    sent = ok(response)
    assert set(sent) == set(kind.__struct_fields__)
    return msgspec.json.decode(response.content, type=kind)


def test_each_route_sends_its_struct(server):
    config = exactly(BuilderConfig, server.http.get(BUILDER))
    opened = server.http.post(f"{BUILDER}/file?name=hill.txt", content=config.blank)
    assert exactly(FilePreview, opened).text == config.blank
    options = {"track_file": config.blank}
    assert exactly(TrackPar, server.http.post(f"{BUILDER}/par", json=options)).par is None
    assert exactly(TrackReport, server.http.post(f"{BUILDER}/trial", json=options)).races > 0


def test_the_builders_types_have_no_any():
    assert not re.search(r"\bany\b", (WEB / "builder/messages.d.ts").read_text(encoding="utf-8"))
