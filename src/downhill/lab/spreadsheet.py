"""The lab's CSV: a row for each rider and race."""

import csv
from io import StringIO

from downhill.lab.worker import Row


def csv_text(rows: list[Row], *, headed: bool) -> str:
    writer = csv.writer(text := StringIO())
    if headed:
        writer.writerow(rows[0])
    writer.writerows(map(_cell, row.values()) for row in rows)
    return text.getvalue()


def _cell(value: object) -> object:
    """Return a value for a CSV, quoting text that a spreadsheet would run as a formula.

    >>> _cell("=1+1"), _cell(-3), _cell(True)
    ("'=1+1", -3, 1)
    """
    if isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@")):
        return f"'{value}"
    return int(value) if isinstance(value, bool) else value
