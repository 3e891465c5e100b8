"""The text above and below a grid: its title, and what has to be warned of."""

import re
from difflib import get_close_matches
from itertools import dropwhile, takewhile

from downhill.engine.errors import TrackError, unknown
from downhill.games.toboggan.course.grid import Grid
from downhill.games.toboggan.course.keys import KEYS, pair_in
from downhill.games.toboggan.course.lines import Line, fault_in, quoted

_NUMBER = re.compile(r"-?\d[\d., ]*")


def read_margins(grid: Grid, *, needs_title: bool) -> tuple[Line | None, list[tuple[int, str]]]:
    """Return the title, as a line of one cell, and a warning with its line for all other text."""
    title, warnings = None, []
    for index, line in enumerate(grid.above + grid.below):
        cells = list(dropwhile(lambda cell: not cell, line.cells))
        if not cells:
            continue
        place = "above" if index < len(grid.above) else "below"
        if _is_unknown_setting(line, cells):
            text = quoted(line.joint.join(filter(None, cells)))
            warnings.append((line.number, f"{text} isn't a known setting, and isn't read."))
            continue
        words = list(takewhile(bool, cells))
        if needs_title and not title and place == "above" and _may_be_title(words):
            text, cells = line.joint.join(words), cells[len(words) :]
            title = Line(line.number, [text])
            if re.match(r"(?i)[a-z]+ ?[:=]|.*\bdc\W{0,3}\d", text):
                doubt = f"{quoted(text)} is read as the title, not a setting."
                warnings.append((line.number, doubt))
        if rest := line.joint.join(filter(None, cells)):
            warnings.append((line.number, f"{quoted(rest)} is {place} the grid, and isn't read."))
    return title, warnings


def _may_be_title(words: list[str]) -> bool:
    has_letters = any(letter.isalpha() or not letter.isascii() for letter in "".join(words))
    return has_letters and not any(map(fault_in, words))


def _is_unknown_setting(line: Line, cells: list[str]) -> bool:
    """Return whether the line looks like a setting. Raise if it is misspelt or has a number."""
    pair = pair_in(cells[0])
    if pair is None or len(pair.key) == 1:
        return False
    value = pair.value or next(filter(None, cells[1:]), "")
    is_number = bool(_NUMBER.fullmatch(value))
    is_misspelt = value and pair.key not in KEYS and get_close_matches(pair.key, KEYS, cutoff=0.8)
    if is_misspelt or (pair.sign and is_number):
        raise TrackError(f"Line {line.number}: {unknown('setting', pair.key, KEYS)}")
    if pair.value:
        return bool(pair.sign) and cells[0][0].islower()
    return is_number or bool(pair.sign and value)
