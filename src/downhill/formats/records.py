"""Opening a saved game from its file."""

from collections.abc import Mapping
from pathlib import Path

from downhill.engine.errors import RecordError
from downhill.engine.game import AnyGame
from downhill.engine.match import AnyMatch
from downhill.engine.record import MAX_BYTES
from downhill.engine.replay import loads
from downhill.formats.files import read_text


def load_record(path: Path, games: Mapping[str, AnyGame]) -> AnyMatch:
    return loads(read_text(path, MAX_BYTES, RecordError), games, source=str(path))
