"""Write a ruleset's figures into its rulebook.

After tuning, run `python -m tests.games.downhill.rules.book.mend`, and read the diff.
"""

import re
from itertools import zip_longest
from pathlib import Path

from downhill.games import PLUGINS
from downhill.games.downhill.rules.ruleset import standard_rules
from downhill.plugin.kit_rulebook import cells_of, find_table
from tests.games.downhill.rules.book.sentences import sentences
from tests.games.downhill.rules.book.tables import tables


def pattern(sentence):
    """Return a pattern for the sentence with any figures, however its lines are broken."""
    parts = (r"[\s>]+".join(map(re.escape, it.split(" "))) for it in re.split(r"\d+", sentence))
    return re.compile(r"(\d+)".join(parts))


def with_figures(book, sentence):
    values = re.findall(r"\d+", sentence)
    for found in reversed(list(pattern(sentence).finditer(book))):
        for group, value in reversed(list(enumerate(values, 1))):
            book = book[: found.start(group)] + value + book[found.end(group) :]
    return book


def cells_in(book, heading):
    return cells_of(find_table(book, heading)[1])


def with_table(book, heading, rows):
    old, lines = {row[0]: row for row in cells_in(book, heading)}, []
    for row in rows:
        pairs = zip_longest(row, old.get(str(row[0]), ()), fillvalue="")
        cells = [had if new is None else f"{new}{' ◆' * had.endswith('◆')}" for new, had in pairs]
        lines.append(f"| {' | '.join(cells)} |\n")
    start, end = find_table(book, heading).span(1)
    return book[:start] + "".join(lines) + book[end:]


def mended(book, rules):
    for sentence in sentences(rules):
        book = with_figures(book, sentence)
    for heading, rows in tables(rules).items():
        book = with_table(book, heading, rows)
    return book


if __name__ == "__main__":
    path = Path(str(PLUGINS["downhill"].rulebook))
    path.write_text(mended(path.read_text(encoding="utf-8"), standard_rules()), encoding="utf-8")
