"""Track files: the TOML that people write."""

import json
import re
from itertools import chain, count
from pathlib import Path
from typing import Any

import msgspec

from downhill.engine.errors import SetupError, TrackError, unknown
from downhill.formats.files import read_text
from downhill.formats.text import check_heading
from downhill.formats.toml import check_format, check_keys, line_of, lower_keys, read_toml
from downhill.formats.tunables import written
from downhill.games.downhill.mountain import validation
from downhill.games.downhill.mountain.blueprint import BOARDS, Blueprint, Sector
from downhill.games.downhill.mountain.sectormap import read_map, write_map
from downhill.games.downhill.mountain.sides import sectors

FORMAT = 1

_TRACK_KEYS = ("format", "name", "about", "sectors", "sector")


def read_track(path: Path) -> Blueprint:
    """Read a track file. The result is well formed, but the checker has yet to see it."""
    return parse_track(read_text(path, validation.MAX_BYTES, TrackError), str(path))


def parse_track(text: str, source: str) -> Blueprint:
    """Read a track file's text. Errors begin with `source`."""
    try:
        return _blueprint(read_toml(text, validation.MAX_BYTES))
    except SetupError as error:
        raise TrackError(f"{source}: {error}") from None


def write_track(blueprint: Blueprint) -> str:
    """Return a track file that names the built-in sides and spells out the others."""
    blueprint = validation.tidy_blueprint(blueprint)
    built_in = sectors()
    known = dict(built_in)
    ids = [_id_for(sector, known) for sector in blueprint.sectors]
    lines = [f"format = {FORMAT}", f"name = {written(blueprint.name)}"]
    if blueprint.about:
        lines.append(f"about = {written(blueprint.about)}")
    lines.append(f"sectors = {json.dumps(ids)}")
    for id, sector in known.items():
        if id not in built_in:
            lines += ["", f"[sector.{id}]", *_sector_lines(sector)]
    return "\n".join(lines) + "\n"


def _blueprint(document: dict[str, Any]) -> Blueprint:
    document = lower_keys(document)
    check_format(document, FORMAT)
    check_keys(document, _TRACK_KEYS, required=("name", "sectors"))
    name, about = line_of(document, "name"), line_of(document, "about")
    check_heading(name, about)
    ids = _listed(document["sectors"], "sectors").lower().replace(",", " ").split()
    validation.check_sector_count(len(ids))
    known = sectors() | _own_sectors(document.get("sector", {}))
    for id in ids:
        if id not in known:
            raise TrackError(unknown("sector", id, known))
    return Blueprint(name, tuple(known[id] for id in ids), about)


def _own_sectors(tables: object) -> dict[str, Sector]:
    if not isinstance(tables, dict) or not all(isinstance(t, dict) for t in tables.values()):
        raise TrackError("Begin each sector of your own with a line such as [sector.my-side].")
    own = {}
    for id, table in lower_keys(tables, "sector").items():
        if not re.fullmatch(r"[\w-]{1,80}", id):
            raise TrackError(f"{id[:80]!r} can't be a sector's id. Use letters, digits and '-'.")
        try:
            own[id] = _sector(lower_keys(table))
        except TrackError as error:
            raise TrackError(f"[sector.{id}]: {error}") from None
    return own


def _sector(table: dict[str, Any]) -> Sector:
    check_keys(table, Sector.__struct_fields__, required=("name", "board", "map"))
    board = line_of(table, "board").lower()
    if board not in BOARDS:
        raise TrackError(unknown("board", board, BOARDS))
    corners, spots = table.get("corners", []), table.get("spots", {})
    if not isinstance(table["map"], str):
        raise TrackError('`map` must be text between """ and """.')
    if not isinstance(corners, list):
        raise TrackError('`corners` must be a list, as in ["G4 H4 I4", "G9 H9 I9"].')
    if not isinstance(spots, dict):
        raise TrackError('Give each spot a line, as in spots.G3 = "mud roots".')
    fields = {
        "name": line_of(table, "name"),
        "about": line_of(table, "about"),
        "board": board,
        "map": table["map"],
        "corners": [_listed(corner, "corners") for corner in corners],
        "spots": {name: _listed(kinds, f"spots.{name[:20]}") for name, kinds in spots.items()},
        "chasms": _listed(table.get("chasms", ""), "chasms"),
    }
    return validation.tidy_sector(msgspec.convert(fields, Sector))


def _listed(value: object, key: str) -> str:
    """Return the words, whether they were written as one text or as a list."""
    items: list[Any] = value if isinstance(value, list) else [value]
    if not all(isinstance(item, str) for item in items):
        raise TrackError(f"{key!r} must hold text in quotes.")
    return " ".join(items)


def _id_for(sector: Sector, known: dict[str, Sector]) -> str:
    """Return the sector's id in `known`, where it is added if new."""
    for id, other in known.items():
        if other == sector:
            return id
    stem = "-".join(re.findall("[a-z0-9]+", sector.name.lower()))[:60] or "side"
    id = next(it for it in chain([stem], (f"{stem}-{n}" for n in count(2))) if it not in known)
    known[id] = sector
    return id


def _sector_lines(sector: Sector) -> list[str]:
    lines = [f"name = {written(sector.name)}", f'board = "{sector.board}"']
    if sector.about:
        lines.append(f"about = {written(sector.about)}")
    lines += ['map = """', write_map(read_map(sector.map), rulers=True), '"""']
    if sector.corners:
        lines += ["corners = [", *(f'    "{corner}",' for corner in sector.corners), "]"]
    if sector.chasms:
        lines.append(f'chasms = "{sector.chasms}"')
    return lines + [f'spots.{name} = "{kinds}"' for name, kinds in sector.spots.items()]
