"""Text, CSV, TSV and xlsx, all as lines of cells."""

import csv
import re
import warnings
from collections.abc import Iterator
from io import BytesIO
from typing import NamedTuple
from unicodedata import normalize
from zipfile import ZipFile

from downhill.core.errors import TrackError
from downhill.core.files import decode_text
from downhill.games.toboggan.course.boxes import GOES_ON, MOST_LANES, MOST_ROWS

MAX_BYTES = 512 * 1024
_MOST_UNPACKED = 4 * 1024 * 1024
_MOST_LINES, _MOST_COLUMNS = 3 * MOST_ROWS, 4 * MOST_LANES
_PROSE = re.compile(r'(?i) *(title|about) *[:=] *[^\s,;"]')
"""Its commas are punctuation, but for any that a spreadsheet has added at the end."""
_TOO_LARGE = f"This is too large: the limit is {MOST_ROWS:,} rows of {MOST_LANES} lanes."


class Line(NamedTuple):
    number: int
    cells: list[str]
    text: str
    """The whole line, for a title or a setting."""


def lines_of(data: bytes) -> list[Line]:
    """Without comments and blank lines."""
    if len(data) > MAX_BYTES:
        raise TrackError(f"This is too large: the limit is {MAX_BYTES // 1024} KiB.")
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise TrackError("This is an old or locked Excel file. Save it as xlsx or CSV.")
    lines = _of_workbook(data) if data.startswith(b"PK\x03\x04") else _of_text(decode_text(data))
    found = []
    for line in lines:
        if any(line.cells):
            found.append(line)
        if len(found) > _MOST_LINES:
            raise TrackError(_TOO_LARGE)
    return found


def _of_text(text: str) -> Iterator[Line]:
    for number, line in enumerate(_clean(text).split("\n"), 1):
        if re.fullmatch(r'"?sep=."?|```.*', line.strip()):
            continue
        separator = next((each for each in "\t;," if each in line.partition("#")[0]), None)
        if _PROSE.match(line) or (separator is None and not line.startswith('"')):
            words = line.partition("#")[0].strip().rstrip(",;\t")
            yield Line(number, words.split(), words)
            continue
        try:
            cells = next(csv.reader([line], delimiter=separator or ",", skipinitialspace=True))
        except csv.Error:
            raise TrackError(f"Line {number} can't be read as a row of cells.") from None
        yield _line(number, cells, ", " if separator == "," else "\t")


def _of_workbook(data: bytes) -> Iterator[Line]:
    # Imported here, so that the commands that read no workbook start quickly.
    from openpyxl import load_workbook

    try:
        if sum(part.file_size for part in ZipFile(BytesIO(data)).infolist()) > _MOST_UNPACKED:
            raise TrackError(_TOO_LARGE)
        with warnings.catch_warnings(action="ignore"):
            sheets = load_workbook(BytesIO(data), read_only=True, data_only=True).worksheets
            grids = (
                list(s.iter_rows(1, _MOST_LINES + 1, 1, _MOST_COLUMNS, values_only=True))
                for s in sheets
            )
            rows = next((grid for grid in grids if any(map(any, grid))), [])
    except TrackError:
        raise
    except Exception:  # A damaged workbook can raise nearly anything.
        raise TrackError(
            "This isn't a workbook that can be read. Save it as xlsx or CSV."
        ) from None
    for number, row in enumerate(rows, 1):
        yield _line(number, ["" if cell is None else _clean(str(cell)) for cell in row], "\t")


def _line(number: int, cells: list[str], joint: str) -> Line:
    kept = []
    for cell in cells:
        before, comment, _ = cell.partition("#")
        kept.append(before.strip())
        if comment:
            break
    return Line(number, kept, joint.join(filter(None, kept)))


def _clean(text: str) -> str:
    """Word processors and web pages swap letters for ones that look the same."""
    text = re.sub("[│¦]", GOES_ON, re.sub("[\ufeff\u200b\x1a]", "", normalize("NFKC", text)))
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "?", text.replace("−", "-"))
