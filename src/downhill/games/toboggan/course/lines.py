"""A course file's lines of cells, whatever they were saved as."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple
from unicodedata import normalize

from downhill.games.toboggan.course.boxes import GOES_ON, KINDS, MOST_ROWS

MARKS = frozenset({*KINDS, GOES_ON})
"""What a cell of the grid may hold."""
MOST_LINES = 3 * MOST_ROWS
NO_VALUE = "#FORMULA!"
"""In place of a formula that was saved without its result."""
_ERRORS = (
    r"#(?:N/A|N/D|NV|(?:REF|DIV/0|VALUE|NAME|NUM|NULL|SPILL|CALC|ERROR|FORMULA"
    r"|BEZUG|WERT|ZAHL|VALEUR|NOM|NOMBRE|¡REF|¡VALOR|¿NOMBRE)[!?])(?!\w)|Err:5\d\d"
)
_COMMENT = re.compile(f"(?!{_ERRORS})#")


class Line(NamedTuple):
    number: int
    cells: list[str]
    joint: str = " "
    """What goes between two cells that are one piece of text."""
    long_snow: Mapping[int, str] = {}
    """For each column where empty cells are merged, the mark that they stand for."""
    taken: frozenset[int] = frozenset()
    """The columns that a setting or a comment has been taken out of."""


class Sheet(NamedTuple):
    lines: list[Line]
    name: str = ""
    hidden: bool = False
    warnings: Sequence[str] = ()


def before_comment(text: str) -> str:
    """Return the text up to its first `#`, unless that begins a spreadsheet's error.

    >>> before_comment(". #REF! # a pine")
    '. #REF! '
    """
    return _COMMENT.split(text, maxsplit=1)[0]


def fault_in(cell: str) -> str | None:
    """Return what is wrong with a cell that a spreadsheet couldn't work out, if it is one."""
    if cell == NO_VALUE:
        return "a formula was saved without its value. Type the value, or save it from Excel again."
    if re.fullmatch(_ERRORS, cell):
        return f"{cell} is a spreadsheet's error. Mend its formula, or type the value."
    return None


def quoted(text: str) -> str:
    return repr(text if len(text) <= 60 else f"{text[:59]}…")


def clean(text: str) -> str:
    """Word processors and web pages swap letters for ones that look the same."""
    text = re.sub("[│¦]", GOES_ON, re.sub("[\ufeff\u200b\x1a]", "", normalize("NFKC", text)))
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "?", text.replace("−", "-"))
