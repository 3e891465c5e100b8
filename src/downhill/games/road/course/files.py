"""Course files: the TOML that people write."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from msgspec import to_builtins

from downhill.core.errors import SetupError, TrackError, unknown
from downhill.core.files import read_text
from downhill.core.toml import read_toml
from downhill.core.tunables import tuned, written
from downhill.games.road.course.tiles import Blueprint, Fault, Tile, problems, refuse

FORMAT = 1
MAX_BYTES = 32 * 1024
_KEYS = "format", "name", "about", "tiles"


def read_course(path: Path) -> Blueprint:
    return parse_course(read_text(path, MAX_BYTES, TrackError), str(path))


def parse_course(
    text: str, source: str, faults: Callable[[Blueprint], list[Fault]] = problems
) -> Blueprint:
    """A course that has none of those faults. Errors begin with `source`."""
    try:
        given = _lower_keys(read_toml(text, MAX_BYTES))
        tiles = given.pop("tile", None) or given.get("tiles")
        for key in given.keys() - _KEYS:
            raise TrackError(unknown("key", key, _KEYS))
        if str(given.get("format")) != str(FORMAT):
            raise TrackError(f"This release reads courses that begin with `format = {FORMAT}`.")
        if not isinstance(tiles, list):
            raise TrackError('List the tiles: tiles = [{ terrain = "flat", road = "..... ....." }]')
        name, about = (" ".join(str(given.get(key, "")).split()) for key in ("name", "about"))
        if not 0 < len(name) <= 80 or len(about) > 400:
            raise TrackError("A course needs a `name` of up to 80 letters; `about` may have 400.")
        blueprint = Blueprint(name, tuple(_tile(n, it) for n, it in enumerate(tiles, 1)), about)
        refuse(blueprint, faults(blueprint))
        return blueprint
    except SetupError as error:
        raise TrackError(f"{source}: {error}") from None


def write_course(course: Blueprint) -> str:
    lines = [f"format = {FORMAT}", f"name = {written(course.name)}"]
    lines += [f"about = {written(course.about)}"] * bool(course.about)
    tiles = (
        ", ".join(f"{key} = {written(value)}" for key, value in to_builtins(tile).items())
        for tile in course.tiles
    )
    return "\n".join([*lines, "tiles = [", *(f"    {{ {tile} }}," for tile in tiles), "]", ""])


def _tile(number: int, given: object) -> Tile:
    if not isinstance(given, dict) or not {"terrain", "road"} <= _lower_keys(given).keys():
        raise TrackError(f"Tile {number} needs a `terrain` and a `road`.")
    fields = _lower_keys(given)
    for key in fields.keys() - Tile.__struct_fields__:
        raise TrackError(f"Tile {number}: {unknown('key', key, Tile.__struct_fields__)}")
    road = fields.pop("road")
    lanes = " ".join(map(str, road)) if isinstance(road, list) else str(road)
    # A word processor makes one letter of three dots.
    tidy = " ".join(re.split(r"[\s,;/|]+", lanes.lower().replace("…", "..."))).strip()
    try:
        return tuned(Tile("flat", tidy), fields)
    except SetupError as error:
        raise TrackError(f"Tile {number}: {error}") from None


def _lower_keys(table: dict[str, Any]) -> dict[str, Any]:
    return {key.strip().lower(): value for key, value in table.items()}
