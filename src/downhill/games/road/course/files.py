"""Course files: the TOML that people write."""

import re
from collections.abc import Callable
from pathlib import Path

from msgspec import to_builtins

from downhill.engine.errors import SetupError, TrackError
from downhill.formats.files import read_text
from downhill.formats.text import check_heading
from downhill.formats.toml import check_format, check_keys, line_of, lower_keys, read_toml
from downhill.formats.tunables import tuned, written
from downhill.games.road.course.tiles import Blueprint, Fault, Tile, problems, refuse

FORMAT = 1
MAX_BYTES = 32 * 1024
_KEYS = "format", "name", "about", "tiles"


def read_course(path: Path) -> Blueprint:
    return parse_course(read_text(path, MAX_BYTES, TrackError), str(path))


def parse_course(
    text: str, source: str, faults: Callable[[Blueprint], list[Fault]] = problems
) -> Blueprint:
    """Return the course in a file's text, if it has no `faults`. Errors begin with `source`."""
    try:
        given = lower_keys(read_toml(text, MAX_BYTES))
        tiles = given.pop("tile", None) or given.get("tiles")
        check_format(given, FORMAT)
        check_keys(given, _KEYS, required=("name",))
        if not isinstance(tiles, list):
            raise TrackError('List the tiles: tiles = [{ terrain = "flat", road = "..... ....." }]')
        name, about = line_of(given, "name"), line_of(given, "about")
        check_heading(name, about)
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
    if not isinstance(given, dict):
        raise TrackError(f"Tile {number} needs a `terrain` and a `road`.")
    try:
        fields = lower_keys(given)
        check_keys(fields, Tile.__struct_fields__, required=("terrain", "road"))
        road = fields.pop("road")
        lanes = " ".join(map(str, road)) if isinstance(road, list) else str(road)
        # A word processor makes one letter of three dots.
        tidy = " ".join(re.split(r"[\s,;/|]+", lanes.lower().replace("…", "..."))).strip()
        return tuned(Tile("flat", tidy), fields)
    except SetupError as error:
        raise TrackError(f"Tile {number}: {error}") from None
