"""A sector taken apart for editing."""

from dataclasses import dataclass

from msgspec.structs import replace

from downhill.games.downhill.mountain.blueprint import Sector
from downhill.games.downhill.mountain.hexgrid import Direction, Place
from downhill.games.downhill.mountain.layout import JOIN
from downhill.games.downhill.mountain.sectormap import (
    COLUMNS,
    Cell,
    height,
    hex_name,
    read_map,
    write_map,
)
from downhill.games.downhill.mountain.validation import tidy_sector

_HIGHEST = 99


@dataclass
class Draft:
    cells: dict[Place, Cell]
    corners: list[list[Place]]
    spots: dict[Place, list[str]]
    chasms: list[Place]

    @classmethod
    def of(cls, sector: Sector) -> "Draft":
        cells = read_map(sector.map)
        at = {hex_name(place): place for place in cells}
        return cls(
            cells,
            [[at[name] for name in corner.split()] for corner in sector.corners],
            {at[name]: kinds.split() for name, kinds in sector.spots.items()},
            [at[name] for name in sector.chasms.split()],
        )

    def into(self, sector: Sector) -> Sector:
        """Return the sector with these edits, dropping whatever is no longer on the trail."""
        floor = min((cell.elevation for cell in self.cells.values()), default=0)
        cells = {
            place: cell._replace(elevation=min(cell.elevation - floor, _HIGHEST))
            for place, cell in self.cells.items()
        }

        def names(places: list[Place]) -> str:
            return " ".join(hex_name(place) for place in places if place in cells)

        spots = {names([place]): " ".join(kinds) for place, kinds in self.spots.items()}
        changed = replace(
            sector,
            map=write_map(cells),
            corners=tuple(filter(None, map(names, self.corners))),
            spots={name: kinds for name, kinds in spots.items() if name and kinds},
            chasms=names(self.chasms),
        )
        return tidy_sector(changed)

    def mirrored(self) -> "Draft":
        def across(place: Place) -> Place:
            return Place(len(COLUMNS) - 1 - place.column, place.row)

        return Draft(
            {across(p): c._replace(arrow=Direction(-c.arrow % 6)) for p, c in self.cells.items()},
            [list(map(across, corner)) for corner in self.corners],
            {across(place): kinds for place, kinds in self.spots.items()},
            list(map(across, self.chasms)),
        )

    def resize(self, rows: int) -> None:
        """Cut rows off the foot, or add straight and level ones."""
        last = height(self.cells) - 1
        low = min(cell.elevation for place, cell in self.cells.items() if place.row == last)
        self.cells = {place: cell for place, cell in self.cells.items() if place.row < rows}
        for row in range(last + 1, rows):
            self.cells |= straight_row(row, low)


def straight_row(row: int, elevation: int) -> dict[Place, Cell]:
    return {
        Place(column, row): Cell("green" if column == JOIN[1] else "yellow", Direction.S, elevation)
        for column in JOIN
    }


def blank_sector() -> Sector:
    """Return a straight sector with two gentle slopes."""
    rows = [straight_row(row, (row < 3) + (row < 9)) for row in range(16)]
    cells = {place: cell for row in rows for place, cell in row.items()}
    return Sector("New Sector", "forest", write_map(cells))
