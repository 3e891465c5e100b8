"""The files of `downhill sim`. However a run ends, they keep its races, and an earlier report."""

import csv
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from io import StringIO
from pathlib import Path
from time import monotonic

from downhill.formats.saving import explain_write_errors, save
from downhill.lab.report.page import render
from downhill.lab.results import Results
from downhill.lab.worker import Row

DRAFT_SECONDS = 10.0
"""The least time between two drafts of a report."""
_DRAFT_SHARE = 0.02
"""The most of a run's time that goes on drafts."""


class Report:
    """An HTML report. Drafts are saved beside it, and it is replaced only as the run ends."""

    def __init__(self, path: Path) -> None:
        with explain_write_errors(path):
            # Tried now, so that a wrong path doesn't cost a long run.
            if not path.exists():
                save(path, b"")
                path.resolve().unlink()
            elif not path.is_fifo():
                path.open("a").close()
        self._path = path
        self._draft = path.with_name(f"{path.stem}.partial{path.suffix}")
        self._due = monotonic() + DRAFT_SECONDS
        self._drafted = False

    def draft(self, results: Results) -> None:
        """Save the races so far if it is time to, in case the run is killed."""
        if (began := monotonic()) < self._due or (self._path.exists() and not self._path.is_file()):
            return
        with suppress(OSError):  # The run is worth more than its draft.
            save(self._draft, _page(results))
            self._drafted = True
        self._due = monotonic() + max(DRAFT_SECONDS, (monotonic() - began) / _DRAFT_SHARE)

    def finish(self, results: Results) -> None:
        with explain_write_errors(self._path):
            if results.played or not self._path.is_file():
                save(self._path, _page(results))
            if self._drafted:
                self._draft.unlink(missing_ok=True)


@contextmanager
def spreadsheet(path: Path) -> Iterator[Callable[[list[Row]], None]]:
    """Yield what writes a batch's rows. An earlier file stays until the first of them come."""
    with explain_write_errors(path):
        file = path.open("a", encoding="utf-8", errors="replace", newline="")
    is_first = True

    def write(rows: list[Row]) -> None:
        nonlocal is_first
        writer = csv.writer(text := StringIO())
        if is_first:
            writer.writerow(rows[0])
        writer.writerows(map(_cell, row.values()) for row in rows)
        with explain_write_errors(path):
            if is_first and path.is_file():
                file.truncate(0)
            # In one piece and flushed, so that the rows outlast a killed run.
            file.write(text.getvalue())
            file.flush()
        is_first = False

    try:
        yield write
    finally:
        with explain_write_errors(path):
            file.close()


def _page(results: Results) -> bytes:
    return render(results).encode(errors="replace")


def _cell(value: object) -> object:
    """Return a value for a CSV, quoting text that a spreadsheet would run as a formula.

    >>> _cell("=1+1"), _cell(-3), _cell(True)
    ("'=1+1", -3, 1)
    """
    if isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@")):
        return f"'{value}"
    return int(value) if isinstance(value, bool) else value
