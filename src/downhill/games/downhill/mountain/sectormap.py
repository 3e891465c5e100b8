"""A sector's map as text: a line a row, a word a hex."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from downhill.engine.errors import TrackError
from downhill.games.downhill.mountain.blueprint import Lane
from downhill.games.downhill.mountain.hexgrid import Direction, Place

COLUMNS = "ABCDEFGHIJKLMNO"
MAX_ROWS = 60

_LANES: dict[str, Lane] = {"G": "green", "Y": "yellow", "R": "red"}
_ARROWS = "↑↗↘↓↙↖"
_DIRECTIONS = dict(zip(_ARROWS, Direction, strict=True)) | Direction.__members__
_CELL = re.compile(rf"([GYR])({'|'.join(_DIRECTIONS)})([0-9]{{1,2}})")
_ROW_NUMBER = re.compile(r"([0-9]{1,4})[.:]?")
# A spreadsheet writes nothing at all before the comma that ends an empty cell.
_EMPTY_CELL = re.compile(r"(?:^|(?<=[,;]))\s*+(?=[,;])")
_OFF_TRAIL = frozenset(".-_·")
# Phones and chat programs put a variation selector after an arrow, and editors may turn
# three dots into one character.
_PLAIN = str.maketrans({",": " ", ";": " ", "|": " ", "…": " . . . ", "\ufe0e": "", "\ufe0f": ""})


class Cell(NamedTuple):
    """What the map says of one hex."""

    lane: Lane
    arrow: Direction
    elevation: int

    def __str__(self) -> str:
        return f"{self.lane[0].upper()}{_ARROWS[self.arrow]}{self.elevation}"


def hex_name(place: Place) -> str:
    """Return a hex's name within its sector.

    >>> hex_name(Place(7, 2))
    'H3'
    """
    return f"{COLUMNS[place.column]}{place.row + 1}"


def read_map(text: str) -> dict[Place, Cell]:
    """Return the hexes of trail, in reading order. Column letters and row numbers are optional.

    >>> {hex_name(place): str(cell) for place, cell in read_map("1  . Gs3 yse2").items()}
    {'B1': 'G↓3', 'C1': 'Y↘2'}
    """
    cells = {}
    for row, (first_column, words) in enumerate(_rows(text)):
        if row == MAX_ROWS:
            raise TrackError(f"The map has more than {MAX_ROWS} rows.")
        if number := _ROW_NUMBER.fullmatch(words[0]):
            if int(number[1]) != row + 1:
                raise TrackError(
                    f"Row {row + 1} of the map is numbered {number[1]}. "
                    "Number the rows from 1 without gaps, or leave the numbers out."
                )
            words = words[1:]
        for column, word in enumerate(words, first_column):
            if word in _OFF_TRAIL:
                continue
            if column >= len(COLUMNS):
                raise TrackError(f"Row {row + 1} of the map runs past column {COLUMNS[-1]}.")
            place = Place(column, row)
            cells[place] = _cell(word, place)
    return cells


def height(cells: dict[Place, Cell]) -> int:
    """Return the number of rows."""
    return max((place.row + 1 for place in cells), default=0)


def write_map(cells: dict[Place, Cell], *, rulers: bool = False) -> str:
    """Return the map in its one tidy form or, with `rulers`, lined up for people to read."""
    rows = [
        [str(cells.get(Place(column, row), ".")) for column in range(len(COLUMNS))]
        for row in range(height(cells))
    ]
    if not rulers:
        return "\n".join(" ".join(row).rstrip(" .") or "." for row in rows)
    width = max(len(word) for row in [["G↓0"], *rows] for word in row)
    numbered = [("", list(COLUMNS)), *((str(n), row) for n, row in enumerate(rows, 1))]
    return "\n".join(
        f"{number:>2}  {' '.join(word.ljust(width) for word in row)}".rstrip()
        for number, row in numbered
    )


def _rows(text: str) -> Iterator[tuple[int, list[str]]]:
    """Yield each row's words, and the column they start in, which a line of letters may set."""
    first_column = 0
    for line in text.splitlines():
        line = line.partition("#")[0]
        if not (written := _words(line)):
            continue
        letters = "".join(written).upper()
        if len(letters) == len(written) > 1 and letters in COLUMNS:
            first_column = COLUMNS.index(letters[0])
        else:
            yield first_column, _words(_EMPTY_CELL.sub(".", line))


def _words(line: str) -> list[str]:
    return line.translate(_PLAIN).split()


def _cell(word: str, place: Place) -> Cell:
    match = _CELL.fullmatch(word.upper())
    if match is None:
        raise TrackError(
            f"Can't read {word[:20]!r} at {hex_name(place)}. Write '.' off the trail, or a lane "
            "(G, Y, R), an arrow (↑ ↗ ↘ ↓ ↙ ↖, or n ne se s sw nw) and an elevation (0 to 99), "
            "as in G↓3 or Yse2."
        )
    return Cell(_LANES[match[1]], _DIRECTIONS[match[2]], int(match[3]))
