"""The twelve sector sides that come in the box."""

import tomllib
from functools import cache
from importlib.resources import files

import msgspec

from downhill.games.downhill.mountain.blueprint import BOARDS, Sector
from downhill.games.downhill.mountain.validation import tidy_sector

DATA = files("downhill.games.downhill") / "data"


def sectors() -> dict[str, Sector]:
    """Return every side by id, in the order of the boards."""
    return dict(_load())


@cache
def _load() -> dict[str, Sector]:
    sides = {
        file.name.removesuffix(".toml"): tidy_sector(
            msgspec.convert(tomllib.loads(file.read_text(encoding="utf-8")), Sector)
        )
        for file in (DATA / "sectors").iterdir()
        if file.name.endswith(".toml")
    }
    boards = list(BOARDS)
    return dict(sorted(sides.items(), key=lambda item: (boards.index(item[1].board), item[0])))
