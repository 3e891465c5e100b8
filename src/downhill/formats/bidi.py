"""Keeping the direction of someone's words from spreading to the words around them.

An override such as U+202E reverses the rest of its paragraph. Plain Arabic or Hebrew does less, but
takes in any numbers that follow it, and turns a row of figures round.
"""

import re
from unicodedata import bidirectional

_OPEN, _CLOSE = "\N{FIRST STRONG ISOLATE}", "\N{POP DIRECTIONAL ISOLATE}"
# Embeddings, overrides and isolates, and the separators that would end an isolate early.
_CONTROLS = "\u2028-\u202e\u2066-\u2069"
_CONTROL = re.compile(f"[{_CONTROLS}]")
_ISOLATE_OR_CONTROL = re.compile(f"({_OPEN}[^{_CONTROLS}]*{_CLOSE})|[{_CONTROLS}]")
_RIGHT_TO_LEFT = {"R", "AL", "AN"}


def isolated(name: str) -> str:
    r"""Return a name fit to go in a sentence: it reads in its own direction, and moves nothing.

    >>> isolated("Ann\u202e"), ascii(isolated("\u05d3\u05df"))
    ('Ann', "'\\u2068\\u05d3\\u05df\\u2069'")
    """
    name = _CONTROL.sub("", name)
    return f"{_OPEN}{name}{_CLOSE}" if _directions(name) & _RIGHT_TO_LEFT else name


def without_strays(text: str, stand_in: str = "") -> str:
    """Return the text with no direction controls but the pairs that `isolated` adds."""
    return _ISOLATE_OR_CONTROL.sub(lambda found: found[1] or stand_in, text)


def contained(text: str) -> str:
    """Return any text fit for a page. One with no left-to-right letter is taken to be a name."""
    if text.isascii():
        return text
    is_sentence = "L" in _directions(text)
    return without_strays(text) if is_sentence else isolated(text)


def _directions(text: str) -> set[str]:
    return set(map(bidirectional, text))
