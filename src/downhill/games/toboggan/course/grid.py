"""Finding the grid on a sheet, among its headings, notes and empty rows."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from downhill.engine.errors import TrackError
from downhill.games.toboggan.course.boxes import GOES_ON, KINDS, check_size
from downhill.games.toboggan.course.lines import Line, fault_in, quoted
from downhill.games.toboggan.course.rows import (
    headed_columns,
    is_mark,
    is_row,
    marked_columns,
    row_number,
    spread,
)

_LEGEND = ", ".join(f"{cell} {kind}" for cell, kind in KINDS.items())
_HOW_TO_KEEP = "Number the rows and lanes, or write all snow as a dot, to say where the slope ends."


class Grid(NamedTuple):
    rows: tuple[str, ...]
    above: list[Line]
    """The lines of text over it, which may hold its title."""
    below: list[Line]
    warnings: list[tuple[int, str]]
    """Each with its line."""


def count_rows(lines: Sequence[Line]) -> int:
    return sum(is_row(spread(line)) for line in lines)


class GridFinder:
    """Finds the grid in lines that have had their settings taken out, or raises `TrackError`."""

    def __init__(self, lines: Sequence[Line]) -> None:
        self.typed = lines
        self.lines = [spread(line) for line in lines]
        self.warnings: list[tuple[int, str]] = []
        self.headings: dict[int, list[int]] = {}
        """The columns that each line of lane headings names, by its index."""
        self.marked: list[int] = []
        """The indexes of the lines that have boxes."""
        for index, line in enumerate(self.lines):
            if not self.marked and (columns := headed_columns(lines[index])) is not None:
                self.headings[index] = columns
            elif is_row(line):
                self.marked.append(index)
        rows = [self.lines[index] for index in self.marked]
        columns = [column for row in rows for column in marked_columns(row)]
        self.lanes = range(min(columns, default=0), max(columns, default=-1) + 1)
        check_size(len(rows), len(self.lanes))
        cells = [cell for row in rows for cell in self._in_lanes(row)]
        self.dots, self.blanks = cells.count("."), cells.count("")
        self.snow_is_blank = not self.dots or self.blanks > self.dots
        self.is_numbered = all(self._number(row) is not None for row in rows)
        if self.snow_is_blank:
            self._widen()

    def find(self) -> Grid:
        first, last = self._ends()
        inside = [line for line in self.lines[first : last + 1] if not self._is_taken(line)]
        rows = [line for line in inside if self._counts(line)]
        check_size(len(rows), len(self.lanes))
        grid = tuple(self._row(number, line) for number, line in enumerate(rows, 1))
        for line in inside:
            self._name_notes(line)
        self._check_numbers(rows)
        if not self.is_numbered:
            self._name_doubts(first, last, inside)
        if self.snow_is_blank and not any(self.headings.values()):
            self._name_empty_lanes(rows)
        above = [line for n, line in enumerate(self.typed[:first]) if n not in self.headings]
        return Grid(grid, above, list(self.typed[last + 1 :]), self.warnings)

    def _widen(self) -> None:
        """Take in the lanes that are all blank snow, where headings or merges show them."""
        shown = {column for columns in self.headings.values() for column in columns}
        if not shown.issuperset(self.lanes):
            shown = set()
        shown |= {column for n in self.marked for column in self.lines[n].long_snow}
        first, end = self.lanes.start, self.lanes.stop
        while first - 1 in shown and not (self.is_numbered and first == 1):
            first -= 1
        while end in shown:
            end += 1
        self.lanes = range(first, end)

    def _ends(self) -> tuple[int, int]:
        """Return the indexes of the first and last rows, which may be past the outermost boxes."""
        first, last = self.marked[0], self.marked[-1]
        top = max(self.headings, default=-1) + 1
        up = list(takewhile(self._may_be_row, range(first - 1, top - 1, -1)))
        if self.is_numbered:
            highest = self._number(self.lines[first]) or 0
            up = [n for n in up if (self._number(self.lines[n]) or 0) < highest]
        down = list(takewhile(self._may_be_row, range(last + 1, len(self.lines))))
        if self.headings and top in up and self.snow_is_blank and not self.is_numbered:
            first = top
        sure = [n for n in up + down if self._is_drawn(self.lines[n])]
        return min([first, *sure]), max([last, *sure])

    def _may_be_row(self, index: int) -> bool:
        line = self.lines[index]
        return self._is_drawn(line) or not (any(self._in_lanes(line)) or self._is_taken(line))

    def _is_drawn(self, line: Line) -> bool:
        """Return whether a line with no boxes is still a row: numbered, merged or mistyped."""
        cells = [cell for cell in self._in_lanes(line) if cell]
        if cells:
            slips = len(cells) > 1 and all(len(cell) == 1 for cell in cells)
            return slips or any(map(fault_in, cells))
        is_merged = any(column in self.lanes for column in line.long_snow)
        return is_merged or (self.is_numbered and self._number(line) is not None)

    def _is_taken(self, line: Line) -> bool:
        """Return whether a setting or a comment is all that stands where its boxes would be."""
        if not line.taken or any(self._in_lanes(line)) or self._is_drawn(line):
            return False
        covers = not line.taken.isdisjoint(self.lanes)
        return covers or (len(line.cells) <= self.lanes.start and not any(line.cells))

    def _counts(self, line: Line) -> bool:
        if any(self._in_lanes(line)) or self._is_drawn(line):
            return True
        return self.snow_is_blank and not self.is_numbered

    def _in_lanes(self, line: Line) -> list[str]:
        cells = line.cells[self.lanes.start : self.lanes.stop]
        return cells + [""] * (len(self.lanes) - len(cells))

    def _number(self, line: Line) -> int | None:
        numbers = map(row_number, line.cells[: self.lanes.start])
        return next((number for number in numbers if number is not None), None)

    def _row(self, number: int, line: Line) -> str:
        def refuse(column: int, reason: str) -> TrackError:
            place = f"Row {number}, column {max(column - self.lanes.start + 1, 1)}"
            place += f" (line {line.number})" * (line.number != number)
            return TrackError(f"{place}: {reason}")

        for column, cell in enumerate(line.cells):
            # Just beside the grid, one letter is a slip in a lane and not a note.
            is_beside = column in (self.lanes.start - 1, self.lanes.stop)
            is_slip = fault_in(cell) or (len(cell) == 1 and row_number(cell) is None)
            is_slip = is_slip or (column == self.lanes.stop and cell == "0")
            if cell and not is_mark(cell) and (column in self.lanes or (is_beside and is_slip)):
                if column == self.lanes.stop and self._begins_note(line, column):
                    continue
                wrong = f"{cell[:20]!r} isn't a cell. Use {_LEGEND}, or |."
                raise refuse(column, fault_in(cell) or wrong)
        marks = "".join(
            cell.lower() or line.long_snow.get(column, ".")
            for column, cell in zip(self.lanes, self._in_lanes(line), strict=True)
        )
        if number == 1 and GOES_ON in marks:
            column = self.lanes[marks.index(GOES_ON)]
            raise refuse(column, "| continues the box above, and row 1 has none.")
        return marks

    @staticmethod
    def _begins_note(line: Line, column: int) -> bool:
        """Return whether a cell that looks like a box begins a note, as `a` in `. o . a troll`."""
        following = "".join(line.cells[column + 1 : column + 2])
        return len(line.cells[column]) == 1 and len(following) > 1

    def _name_notes(self, line: Line) -> None:
        left = [cell for cell in line.cells[: self.lanes.start] if row_number(cell) is None]
        for side in (left, line.cells[self.lanes.stop :]):
            if note := " ".join(filter(None, side)):
                self._warn(line, f"{quoted(note)} is beside the grid, and isn't read.")

    def _check_numbers(self, rows: list[Line]) -> None:
        for place, line in enumerate(rows, 1):
            if (number := self._number(line)) not in (None, place):
                self._warn(line, f"this is numbered {number}, but is read as row {place}.")
                return

    def _name_doubts(self, first: int, last: int, inside: list[Line]) -> None:
        """Warn of the empty rows that might have been meant the other way."""
        empty = [line for line in inside if not any(self._in_lanes(line))]
        empty = [line for line in empty if not self._is_drawn(line)]
        if empty and self.dots and self.blanks:
            read_as = "a row of snow" if self.snow_is_blank else "a spacer"
            mixed = "the grid has both dots and empty cells, and each empty row is read as"
            self._warn(empty[0], f"{mixed} {read_as}.")
        if not self.snow_is_blank:
            return
        over = list(takewhile(_is_empty, reversed(self.lines[:first])))
        under = list(takewhile(_is_empty, self.lines[last + 1 :]))
        # One empty row sets the grid off from a title or a note.
        below = len(self.lines) - last - 1
        for run, room, side in ((over, first, "above"), (under, below, "below")):
            if len(run) > (len(run) < room):
                rows = f"{len(run)} empty rows" if len(run) > 1 else "an empty row"
                are = "aren't" if len(run) > 1 else "isn't"
                start = min(run, key=lambda line: line.number)
                self._warn(start, f"{rows} {side} the grid {are} read as snow. {_HOW_TO_KEEP}")

    def _name_empty_lanes(self, rows: list[Line]) -> None:
        """Warn of a column at the edge that was typed out, and has nothing in it."""
        used = {n for line in self.lines for n, cell in enumerate(line.cells) if cell}
        used |= {column for line in self.lines for column in line.taken}
        for column, side in ((self.lanes.start - 1, "left"), (self.lanes.stop, "right")):
            is_typed = all(0 <= column < len(row.cells) for row in rows if any(row.cells))
            is_gap = column < max(used) if side == "right" else column > min(used)
            if is_typed and not is_gap and column not in used:
                empty = f"the empty column on the {side} isn't read as a lane."
                self._warn(rows[0], f"{empty} {_HOW_TO_KEEP}")

    def _warn(self, line: Line, text: str) -> None:
        self.warnings.append((line.number, text))


def _is_empty(line: Line) -> bool:
    return not any(line.cells) and not line.taken
