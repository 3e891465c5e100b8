"""One sector as the builder shows it: on a grid, or in miniature."""

from cmath import rect as polar
from math import tau
from xml.etree.ElementTree import Element

from downhill.formats.svg import INK, Box, document, lines, numbers, rect, stamp, tag, text
from downhill.games.downhill.drawing import markings
from downhill.games.downhill.drawing.artwork import art
from downhill.games.downhill.drawing.geometry import APOTHEM, UNIT, centre, centre_of, hexagon
from downhill.games.downhill.drawing.palette import GROUNDS, LANES, LETTERING, PAPER
from downhill.games.downhill.drawing.verge import Verge
from downhill.games.downhill.mountain.blueprint import Blueprint, Sector
from downhill.games.downhill.mountain.hexes import Hex
from downhill.games.downhill.mountain.hexgrid import Place
from downhill.games.downhill.mountain.layout import Mountain
from downhill.games.downhill.mountain.sectormap import COLUMNS, height, hex_name, read_map

_RULER = 30


def grid(rows: int) -> list[Place]:
    return [Place(column, row) for row in range(rows) for column in range(len(COLUMNS))]


def sheet(rows: int) -> Box:
    """Return the box of the grid with its rulers."""
    right, bottom = centre_of(Place(len(COLUMNS) - 1, rows))
    left, top = -UNIT - _RULER, -APOTHEM - _RULER
    return left, top, right + UNIT + 10 - left, bottom + 14 - top


def draw_plan(sector: Sector) -> str:
    """Return an SVG of the sector on its grid. Its tokens need the sprite sheet."""
    alone = Mountain(Blueprint(sector.name, (sector,)))
    trail = alone.trail(0)
    rows = trail[-1].place.row + 1
    verge = Verge(alone)
    verge.fence([sheet(rows)])
    squared = lines(hexagon(place) + hexagon(place)[:1] for place in grid(rows))
    return document(
        tag("defs", *art("trail")),
        rect(sheet(rows), fill=GROUNDS[sector.board].open),
        tag("path", d=squared, fill="none", stroke=INK, stroke_opacity=0.22),
        _rulers(rows),
        markings.draw_casing(trail),
        markings.draw_kerbs(alone),
        markings.draw_hexes(trail),
        markings.draw_corners(alone, verge),
        *(token for hex in trail for token in _tokens(hex)),
        markings.draw_elevations(trail),
        markings.draw_slopes(alone, verge),
        viewBox=numbers(*sheet(rows)),
        **LETTERING,
    )


def draw_side(sector: Sector) -> str:
    """Return a miniature of the sector. It has no ids, so a page may stack many."""
    cells, chasms = read_map(sector.map), sector.chasms.split()
    left, _, width, _ = sheet(0)
    area = left + _RULER - 10, -APOTHEM / 2, width - _RULER + 10, 2 * APOTHEM * height(cells)

    def dots(places: list[Place], colour: str, size: int) -> Element:
        points = "".join("M{:.0f} {:.0f}h0".format(*centre_of(place)) for place in places)
        return tag("path", d=points, stroke=colour, stroke_width=size)

    solid = {place: cell for place, cell in cells.items() if hex_name(place) not in chasms}
    ramps = [place for place in cells if sector.spots.get(hex_name(place)) == "ramp"]
    return document(
        rect(area, fill=GROUNDS[sector.board].open),
        dots(list(cells), INK, 78),
        *(dots([p for p in solid if cells[p].lane == it], LANES[it], 38) for it in LANES),
        dots([place for place in cells if hex_name(place) in sector.spots], PAPER, 46),
        dots(ramps, "#9b4dff", 34),
        viewBox=numbers(*area),
        stroke_linecap="round",
    )


def _rulers(rows: int) -> Element:
    letters = [
        text(letter, x=centre_of(Place(column, 0))[0], y=-APOTHEM - 11)
        for column, letter in enumerate(COLUMNS)
    ]
    figures = [
        text(str(row + 1), x=-UNIT - _RULER / 2, y=centre_of(Place(0, row))[1] + 5)
        for row in range(rows)
    ]
    return tag("g", *letters, *figures, font_size=14, fill=INK)


def _tokens(hex: Hex) -> list[Element]:
    """Return a sprite for every kind of token that may lie on the hex."""
    alone = len(hex.spot) == 1
    tokens = []
    for number, kind in enumerate(hex.spot):
        at = complex(*centre(hex)) + polar(0 if alone else 11, tau * number / len(hex.spot))
        tokens.append(stamp(f"token-{kind}", (at.real, at.imag), 44 if alone else 30))
    return tokens
