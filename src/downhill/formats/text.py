"""Keeping what people type as plain text."""

import re

from downhill.engine.errors import TrackError
from downhill.formats.bidi import without_strays

MAX_NAME, MAX_ABOUT = 80, 400
# These would steer a terminal, or break a UTF-8 or XML writer.
_UNWRITABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
# Persian, Indic scripts and many emoji are spelled with these.
_JOINERS = "\u200c\u200d"
# Arabic and Hebrew place punctuation with the marks. A closed isolate moves nothing outside it.
_MARKS_AND_ISOLATE = "\u061c\u200e\u200f\u2068\u2069"


def printable(text: str) -> str:
    r"""Return the text with `?` for whatever could drive a terminal or turn a line round.

    >>> printable("Ann\x1b[2J\u202e")
    'Ann?[2J?'
    """
    kept = _JOINERS + _MARKS_AND_ISOLATE
    letters = without_strays(text, "?")
    return "".join(it if it.isprintable() or it in kept else "?" for it in letters)


def check_heading(name: str, about: str) -> None:
    """Raise `TrackError` unless these suit a track, or a piece of one."""
    if not name.strip():
        raise TrackError("The name is empty.")
    for field, text, limit in (("name", name, MAX_NAME), ("about", about, MAX_ABOUT)):
        if len(text) > limit:
            raise TrackError(f"`{field}` has {len(text):,} characters: the limit is {limit}.")
        if _UNWRITABLE.search(text):
            raise TrackError(f"`{field}` must be one line of plain text.")
