"""An xlsx file's sheets, as whoever drew them sees them."""

import warnings
from collections import defaultdict
from io import BytesIO
from typing import Any
from xml.etree.ElementTree import Element, parse
from zipfile import ZipFile

from downhill.engine.errors import TrackError
from downhill.games.toboggan.course.boxes import GOES_ON, MOST_LANES, TOO_LARGE
from downhill.games.toboggan.course.lines import MARKS, MOST_LINES, NO_VALUE, Line, Sheet, clean

_MOST_UNPACKED = 4 * 1024 * 1024
_MOST_SHEETS, _MOST_COLUMNS = 12, 4 * MOST_LANES


def read_workbook(data: bytes) -> list[Sheet]:
    """Return the sheets that aren't empty. Those past the first dozen come without lines."""
    # Imported here, so that the commands that read no workbook start quickly.
    from openpyxl import load_workbook

    try:
        if sum(part.file_size for part in ZipFile(BytesIO(data)).infolist()) > _MOST_UNPACKED:
            raise TrackError(TOO_LARGE)
        with warnings.catch_warnings(action="ignore"):
            # Any other mode makes an object for each cell of a merge, however vast it is.
            pages = load_workbook(BytesIO(data), read_only=True, data_only=True).worksheets
            pages.sort(key=lambda page: page.sheet_state != "visible")
            sheets = [_sheet(page) for page in pages[:_MOST_SHEETS]]
    except TrackError:
        raise
    except Exception:  # A damaged workbook can raise nearly anything.
        raise TrackError(
            "This isn't a workbook that can be read. Save it as xlsx or CSV."
        ) from None
    used = [sheet for sheet in sheets if any(any(line.cells) for line in sheet.lines)]
    return used + [Sheet([], page.title) for page in pages[_MOST_SHEETS:]]


def _sheet(page: Any) -> Sheet:
    from openpyxl.utils import coordinate_to_tuple

    # Read-only sheets give values alone, so merges, formulas and hidden rows come from the XML.
    with page._get_source() as source:
        xml = parse(source).getroot()
    last = max((int(row.get("r", n)) for n, row in enumerate(_all(xml, "row"), 1)), default=1)
    values = page.iter_rows(1, min(last, MOST_LINES), 1, _MOST_COLUMNS, values_only=True)
    rows = [["" if cell is None else clean(str(cell)).strip() for cell in row] for row in values]
    beyond = []
    for cell in (cell for cell in _all(xml, "c") if len(cell) and "r" in cell.attrib):
        row, column = coordinate_to_tuple(cell.attrib["r"])
        if row > len(rows) or column > _MOST_COLUMNS:
            beyond.append(cell.attrib["r"])
        elif _all(cell, "f") and not rows[row - 1][column - 1] and cell.get("t", "n") == "n":
            rows[row - 1][column - 1] = NO_VALUE
    notes = [f"Cell {name} is too far out to be read, as is any past it." for name in beyond[:1]]
    notes += _hidden(xml, rows)
    long_snow = _merge(xml, rows, notes)
    lines = [Line(n, _trimmed(row), long_snow=long_snow[n]) for n, row in enumerate(rows, 1)]
    return Sheet(lines, page.title, page.sheet_state != "visible", notes)


def _all(xml: Element, tag: str) -> list[Element]:
    return xml.findall(f".//{{*}}{tag}")


def _trimmed(cells: list[str]) -> list[str]:
    return cells[: max((n for n, cell in enumerate(cells, 1) if cell), default=0)]


def _hidden(xml: Element, rows: list[list[str]]) -> list[str]:
    """Return a warning for each hidden row or column that has boxes in it."""
    from openpyxl.utils import get_column_letter

    def hidden(tag: str) -> list[Element]:
        return [each for each in _all(xml, tag) if each.get("hidden") in ("1", "true")]

    lines = {int(row.get("r", 0)) for row in hidden("row")}
    spans = {(int(each.attrib["min"]), int(each.attrib["max"])) for each in hidden("col")}
    marked = [[cell.lower() in MARKS for cell in row] for row in rows]
    places = [f"Line {n}" for n, row in enumerate(marked, 1) if n in lines and any(row)]
    places += [
        f"Column {get_column_letter(n)}"
        for n, column in enumerate(zip(*marked, strict=True), 1)
        if any(column) and any(first <= n <= last for first, last in spans)
    ]
    return [f"{place} is hidden, but is read. Delete it to leave it out." for place in places]


def _merge(xml: Element, rows: list[list[str]], notes: list[str]) -> dict[int, dict[int, str]]:
    """Write merged boxes out in `rows`. Returns, by line, the marks that empty ones stand for."""
    from openpyxl.worksheet.cell_range import CellRange

    long_snow: dict[int, dict[int, str]] = defaultdict(dict)
    room = MOST_LINES * _MOST_COLUMNS
    for merge in _all(xml, "mergeCell"):
        area = CellRange(merge.attrib["ref"])
        lines = range(area.min_row, min(area.max_row, MOST_LINES) + 1)
        columns = range(area.min_col - 1, min(area.max_col, _MOST_COLUMNS))
        if (room := room - len(lines) * len(columns)) < 0:
            raise TrackError(TOO_LARGE)
        if not lines or not columns:
            continue
        rows += [[""] * _MOST_COLUMNS for _ in range(len(rows), lines[-1])]
        mark = rows[lines[0] - 1][columns[0]]
        if mark.lower() in MARKS:
            for line in lines:
                for column in columns:
                    rows[line - 1][column] = mark if line == lines[0] else GOES_ON
            if len(columns) > 1:
                notes.append(f"{area.coord} is merged across lanes, so each lane has such a box.")
        elif not mark and len(columns) == 1:
            for line in lines:
                long_snow[line][columns[0]] = "." if line == lines[0] else GOES_ON
    return long_snow
