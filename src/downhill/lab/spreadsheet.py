"""A row for each rider and race, written as the races come in."""

import csv
from io import StringIO
from typing import TextIO

from downhill.lab.worker import Row


class Spreadsheet:
    def __init__(self, file: TextIO) -> None:
        self._file = file
        self._headed = False

    def write(self, rows: list[Row]) -> None:
        """Write the rows in one piece and flush them, so that they outlast a killed run."""
        writer = csv.writer(text := StringIO())
        for row in rows:
            if not self._headed:
                writer.writerow(row)
                self._headed = True
            writer.writerow(map(_cell, row.values()))
        self._file.write(text.getvalue())
        self._file.flush()


def _cell(value: object) -> object:
    """Return a value for a CSV, quoting text that a spreadsheet would run as a formula.

    >>> _cell("=1+1"), _cell(-3), _cell(True)
    ("'=1+1", -3, 1)
    """
    if isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@")):
        return f"'{value}"
    return int(value) if isinstance(value, bool) else value
