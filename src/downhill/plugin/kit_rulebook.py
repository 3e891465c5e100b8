"""Making a rulebook true of house rules, with no markers in its Markdown.

A game words the book's figures from a ruleset. What it says of the standard rules is looked up
in the book, and replaced by what it says of the rules in force.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

Row = Sequence[str | int]

_SOFT_BREAK = re.compile(r"(?<=\S)\n(?! *(?:[-|#\n]|\d+\. |$))[> ]*")
_MARKUP = re.compile(r"[\\`*_\[\]<>&|#]|^[-+](?= |$)|^~|(?<=\d)[.)](?= )")
_NUMBERS = "no one two three four five six seven eight nine ten".split()  # noqa: SIM905


class Wording(NamedTuple):
    """What a rulebook says of one ruleset, in Markdown."""

    passages: Sequence[str]
    """The same passages in the same order, under any rules."""
    tables: Mapping[str, Mapping[str, Row]] = {}
    """By the start of each table's headings, its rows by id. A cell that the house rules leave
    alone keeps the book's own words."""
    premises: Mapping[str, object] = {}
    """By some words of a paragraph, bullet or heading, the facts that it rests on. When they
    aren't the standard's it is left out, and a heading takes its chapter along."""


def amended(markdown: str, standard: Wording, in_force: Wording) -> str:
    """Return the rulebook, saying what `in_force` says wherever it says what `standard` does.

    >>> amended("Draw 4\\ncards, not 14.", Wording(["4 cards"]), Wording(["6 cards"]))
    'Draw 6 cards, not 14.'
    """
    untrue = [words for words, it in standard.premises.items() if in_force.premises[words] != it]
    lines = list(_without(unwrapped(markdown).split("\n"), untrue))
    swaps = dict(zip(standard.passages, in_force.passages, strict=True))
    # In one pass, so that nothing is amended twice.
    passages = any_of(swaps)
    book = "\n".join(passages.sub(lambda found: swaps[found[0]], line) for line in lines)
    for heading, rows in standard.tables.items():
        book = _with_table(book, heading, rows, in_force.tables[heading])
    return book


def unwrapped(markdown: str) -> str:
    """Return the Markdown with each paragraph and bullet on one line."""
    return _SOFT_BREAK.sub(" ", markdown)


def any_of(passages: Iterable[str]) -> re.Pattern[str]:
    """Return a pattern for the longest of them that doesn't begin or end inside a word."""
    choices = (
        r"\b" * it[0].isalnum() + re.escape(it) + r"\b" * it[-1].isalnum()
        for it in sorted(filter(None, passages), key=len, reverse=True)
    )
    return re.compile("|".join(choices) or "(?!)")


def find_table(markdown: str, heading: str) -> re.Match[str] | None:
    """Return a match whose first group is that table's rows."""
    return re.search(rf"^\| {re.escape(heading)} .*\n.*\n((?:\|.*\n)+)", markdown, re.MULTILINE)


def cells_of(rows: str) -> list[list[str]]:
    return [[it.strip() for it in re.split(r"(?<!\\)\|", row)[1:-1]] for row in rows.splitlines()]


def plain(words: str) -> str:
    r"""Return Markdown that shows a designer's words as they are.

    >>> print(plain("*Big* | <b>"))
    \*Big\* \| \<b\>
    """
    return _MARKUP.sub(r"\\\g<0>", " ".join(words.split()))


def spelt(number: int) -> str:
    """
    >>> spelt(0), spelt(4), spelt(11)
    ('no', 'four', '11')
    """
    return _NUMBERS[number] if 0 <= number < len(_NUMBERS) else str(number)


def listed(items: Iterable[object], last: str = "and") -> str:
    """
    >>> listed([1, 2, 3], "or"), listed([1])
    ('1, 2 or 3', '1')
    """
    *others, final = [*map(str, items)] or [""]
    return f"{', '.join(others)} {last} {final}" if others else final


def _without(lines: Iterable[str], untrue: Sequence[str]) -> Iterator[str]:
    chapter_stays = True
    for line in lines:
        stays = not any(words in line for words in untrue)
        if line.startswith("## "):
            chapter_stays = stays
        if stays and chapter_stays:
            yield line


def _with_table(book: str, heading: str, old: Mapping[str, Row], new: Mapping[str, Row]) -> str:
    if old == new or not (found := find_table(book, heading)):
        return book
    printed, lines = dict(zip(old, cells_of(found[1]), strict=True)), []
    for id, row in new.items():
        cells = list(map(str, row))
        for n, (was, words) in enumerate(zip(old.get(id, ()), printed.get(id, ()), strict=False)):
            cells[n] = words if was == row[n] else cells[n] + " ◆" * words.endswith("◆")
        lines.append(f"| {' | '.join(cells)} |\n")
    start = found.start(1) if lines else found.start()
    return book[:start] + "".join(lines) + book[found.end() :]
