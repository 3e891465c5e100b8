"""Telling a row of the grid from a heading, a legend or a note, a line at a time."""

import re
from string import ascii_lowercase

from downhill.games.toboggan.course.boxes import GOES_ON, KINDS
from downhill.games.toboggan.course.lines import MARKS, Line, before_comment

_ROW_NUMBER = re.compile(r"(?i)(?:row ?)?(\d{1,4})(?:\.0|[.:)])?")
_LANE = re.compile(
    r"(?i)(?:lane|column|col|l)? ?(\d{1,2})|(?:lane|column) [a-z]"
    r"|(?:far )?(?:left|middle|mid|centre|center|right)(?: lane)?"
)
_OTHER_HEADING = re.compile(r"(?i)(?:(?:rows?|lanes?|no|notes?|comments?)[ /\\.:]*)+")
_MEANINGS = {**KINDS, GOES_ON: r".*\b(?:above|goes on|continu|long)"}


def is_mark(cell: str) -> bool:
    return cell.lower() in MARKS


def row_number(cell: str) -> int | None:
    found = _ROW_NUMBER.fullmatch(cell)
    return int(found[1]) if found else None


def spread(line: Line) -> Line:
    """Return the line with a cell for each box, splitting cells of several but not prose."""
    cells = [part for cell in line.cells for part in _parts(cell)]
    for n, cell in enumerate(cells[:-1]):
        if not (n and cells[n - 1]) and _explains(cell, cells[n + 1]):
            cells[n : n + 2] = f"{cell} {cells[n + 1]}", ""
    return line._replace(cells=cells)


def marked_columns(line: Line) -> list[int]:
    """Return the columns in which a spread line has boxes, up to any note that follows them."""
    columns: list[int] = []
    for column, cell in enumerate(line.cells):
        if is_mark(cell):
            columns.append(column)
        elif cell and columns:
            break
    return columns


def is_row(line: Line) -> bool:
    """Return whether a spread line has boxes. `Plan, B` is a title, and has none."""
    filled = [cell for cell in line.cells if cell]
    if not any(map(is_mark, filled)):
        return False
    first = next(n for n, cell in enumerate(line.cells) if is_mark(cell))
    follows_words = first > 0 and all(line.cells[:first]) and row_number(line.cells[0]) is None
    return not follows_words or _mostly_marks(filled) or bool({".", GOES_ON} & set(filled))


def headed_columns(line: Line) -> list[int] | None:
    """Return the columns that a line of lane headings names, or None if it is any other line."""
    filled = {n: cell for n, cell in enumerate(line.cells) if cell}
    if len(filled) == 1:
        text = "".join(filled.values())
        words = re.findall(r"(?i)(?:lane|column) \w+|\S+", text)
        is_heading = len(words) > 1 and row_number(text) is None and _name_lanes(words)
        return [] if is_heading or re.fullmatch(r"(?i)lanes?(?: 1)?|row", text) else None
    if not filled or not _name_lanes(list(filled.values())):
        return None
    return [n for n, cell in filled.items() if not _OTHER_HEADING.fullmatch(cell)]


def _name_lanes(cells: list[str]) -> bool:
    names = [cell.lower() for cell in cells if not _OTHER_HEADING.fullmatch(cell)]
    if len(names) > 1 and all(len(name) == 1 for name in names):
        letters = "".join(names)
        if ascii_lowercase.startswith(letters) or letters in ("lr", "lmr", "lcr"):
            return True
    found = [_LANE.fullmatch(name) for name in names]
    numbers = [int(each[1]) for each in found if each and each[1]]
    return all(found) and len(set(numbers)) == len(numbers)


def _parts(cell: str) -> list[str]:
    if is_mark(cell) or not cell:
        return [cell]
    words = re.findall(r"(?i)^row \d+\S*|\S+", before_comment(cell))
    number = words[:1] if words and row_number(words[0]) is not None else []
    words = words[len(number) :]
    if not words or _explains(words[0], " ".join(words[1:])):
        return [cell]
    parts = [part for word in words for part in _letters(word)]
    begins_well = len(parts) > 1 and all(map(is_mark, parts[:2]))
    if not (begins_well or "." in words or parts[0] == GOES_ON or _mostly_marks(parts)):
        return [cell]
    return number + parts


def _letters(word: str) -> list[str]:
    """Return a word split into cells if it is a run of them, as `..o|` is and `Robot` isn't."""
    run_together = MARKS.issuperset(word.lower()) and ("." in word or GOES_ON in word)
    return list(word) if run_together else [word]


def _mostly_marks(cells: list[str]) -> bool:
    wrong = [cell for cell in cells if not is_mark(cell)]
    # One that is half wrong is still a row, if those look like slips and not like words.
    return 2 * len(wrong) < len(cells) + all(len(cell) == 1 for cell in wrong)


def _explains(cell: str, text: str) -> bool:
    """Return whether these are an entry of a legend, such as `o = rough`."""
    meaning = _MEANINGS.get(cell.lower())
    return bool(meaning and re.match(rf"(?i)[=:–-]? ?(?:an? )?{meaning}", text[:80]))
