"""Finding a track by what someone typed: a ready-made one's id or name, or the path of a file."""

import os
from collections.abc import Mapping
from pathlib import Path

from downhill.engine.errors import TrackError, unknown


def look_up(wanted: str, names: Mapping[str, str], word: str) -> str | Path:
    """Return an id from `names`, or the path of a file. Never pass it a name from the network.

    >>> look_up("devils ridge", {"ridge": "Devil's Ridge"}, "track")
    'ridge'
    """
    for id, name in names.items():
        if _plain(wanted) in (_plain(id), _plain(name)):
            return id
    path = Path(wanted)
    # Unlike Path's, this isfile doesn't raise for a name that is too long.
    if path.suffix or len(path.parts) > 1 or os.path.isfile(path):  # noqa: PTH113
        return path
    raise TrackError(f"{unknown(word, wanted, names)} Or give the path of a {word} file.")


def _plain(name: str) -> str:
    return "".join(letter for letter in name.lower() if letter not in " -_'’")
