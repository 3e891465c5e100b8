"""Is a blueprint well formed? Whether it can be raced is the checker's question."""

import re
from collections.abc import Collection

from msgspec.structs import replace

from downhill.engine.errors import TrackError, unknown
from downhill.formats.text import MAX_NAME, check_heading, printable
from downhill.games.downhill.mountain.blueprint import BOARDS, HAZARDS, Blueprint, Sector
from downhill.games.downhill.mountain.sectormap import hex_name, read_map, write_map

MIN_SECTORS = 4
MAX_SECTORS = 6
MAX_BYTES = 256 * 1024
"""A whole track, in a file or in a record."""
MAX_TEXT = 20_000
"""Characters in a map, or in a list of hexes or kinds."""
MAX_CORNERS = 20
MAX_SPOTS = 60


def check_sector_count(count: int) -> None:
    if not MIN_SECTORS <= count <= MAX_SECTORS:
        raise TrackError(f"A track has {MIN_SECTORS} to {MAX_SECTORS} sectors, not {count}.")


def sector_label(number: int, sector: Sector) -> str:
    """Return how messages name the sector at that position, counted from 0."""
    return f"Sector {number + 1} ({printable(sector.name[:MAX_NAME])})"


def tidy_sector(sector: Sector) -> Sector:
    """Return the sector in its standard spelling, or raise `TrackError` saying what is wrong."""
    check_heading(sector.name, sector.about)
    if sector.board not in BOARDS:
        raise TrackError(unknown("board", sector.board, BOARDS))
    _check_size(sector)
    cells = read_map(sector.map)
    if not cells:
        raise TrackError("The map has no trail.")
    trail = {hex_name(place) for place in cells}
    return replace(
        sector,
        map=write_map(cells),
        corners=_corners(sector.corners, trail),
        spots=_spots(sector.spots, trail),
        chasms=" ".join(_hexes(sector.chasms, trail, "`chasms`")),
    )


def tidy_blueprint(blueprint: Blueprint) -> Blueprint:
    """Tidy every sector. An error names the sector at fault."""
    check_heading(blueprint.name, blueprint.about)
    check_sector_count(len(blueprint.sectors))
    sectors = []
    for number, sector in enumerate(blueprint.sectors):
        try:
            sectors.append(tidy_sector(sector))
        except TrackError as error:
            raise TrackError(f"{sector_label(number, sector)}: {error}") from None
    return replace(blueprint, sectors=tuple(sectors))


def _check_size(sector: Sector) -> None:
    for what, count, limit in (
        ("corners", len(sector.corners), MAX_CORNERS),
        ("spots", len(sector.spots), MAX_SPOTS),
    ):
        if count > limit:
            raise TrackError(f"There are {count:,} {what}: the limit is {limit} a sector.")
    texts = (sector.map, sector.chasms, *sector.corners, *sector.spots, *sector.spots.values())
    if any(len(text) > MAX_TEXT for text in texts):
        raise TrackError(f"The map or a list is too long: the limit is {MAX_TEXT:,} characters.")


def _corners(corners: tuple[str, ...], trail: Collection[str]) -> tuple[str, ...]:
    owner: dict[str, int] = {}
    tidy = []
    for number, corner in enumerate(corners, 1):
        names = _hexes(corner, trail, f"Corner {number}")
        if not names:
            raise TrackError(f'Corner {number} is empty. List its hexes, as in "G4 H4 I4".')
        for name in names:
            if owner.setdefault(name, number) != number:
                raise TrackError(f"{name} is in corners {owner[name]} and {number}. Choose one.")
        tidy.append(" ".join(names))
    return tuple(tidy)


def _spots(spots: dict[str, str], trail: Collection[str]) -> dict[str, str]:
    tidy = {}
    for names, text in spots.items():
        for name in _hexes(names, trail, "`spots`"):
            if name in tidy:
                raise TrackError(f"Spot {name} is given twice.")
            tidy[name] = " ".join(_kinds(text, name))
    return tidy


def _kinds(text: str, spot: str) -> list[str]:
    kinds = _words(text.lower())
    if not kinds:
        raise TrackError(f"Spot {spot} is empty. Give it `ramp`, or some of: {', '.join(HAZARDS)}.")
    for kind in kinds:
        if kind != "ramp" and kind not in HAZARDS:
            raise TrackError(f"Spot {spot}: {unknown('kind', kind, [*HAZARDS, 'ramp'])}")
    if "ramp" in kinds and len(kinds) > 1:
        raise TrackError(f"Spot {spot} mixes a ramp with hazards. A ramp spot holds only a ramp.")
    return kinds


def _hexes(text: str, trail: Collection[str], where: str) -> list[str]:
    names = _words(text.upper())
    for name in names:
        if name not in trail:
            raise TrackError(
                f"{where} names {name[:20]!r}, which is not a hex of the trail. "
                "Name a hex by its column and row, as in H3."
            )
    return names


def _words(text: str) -> list[str]:
    return list(dict.fromkeys(re.findall(r"[^\s,;]+", text)))
