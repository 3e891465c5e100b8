"""Write a ruleset's figures into its rulebook.

After tuning, run `python -m tests.games.downhill.rules.book.mend`, and read the diff.
"""

import re
from itertools import zip_longest
from pathlib import Path
from string import Formatter

from downhill.games import PLUGINS
from downhill.games.downhill.rules.ruleset import standard_rules
from tests.games.downhill.rules.book.sentences import figures, sentences
from tests.games.downhill.rules.book.tables import tables


def pattern(sentence):
    """Return a pattern for the sentence with any figures, however its lines are broken."""
    parts = (
        r"[\s>]+".join(map(re.escape, words.split(" "))) + (r"(\d+)" if field else "")
        for words, field, _, _ in Formatter().parse(sentence)
    )
    return re.compile("".join(parts))


def with_figures(book, sentence, rules):
    known = figures(rules)
    fields = [field for _, field, _, _ in Formatter().parse(sentence) if field]
    values = [f"{{{field}}}".format(**known) for field in fields]
    for found in reversed(list(pattern(sentence).finditer(book))):
        for group, value in reversed(list(enumerate(values, 1))):
            book = book[: found.start(group)] + value + book[found.end(group) :]
    return book


def table_in(book, heading):
    """Return a match whose first group is that table's rows."""
    return re.search(rf"^\| {re.escape(heading)} .*\n.*\n((?:\|.*\n)+)", book, re.MULTILINE)


def cells_in(book, heading):
    rows = table_in(book, heading)[1].splitlines()
    return [[cell.strip() for cell in row.split("|")[1:-1]] for row in rows]


def with_table(book, heading, rows):
    old, lines = {row[0]: row for row in cells_in(book, heading)}, []
    for row in rows:
        pairs = zip_longest(row, old.get(str(row[0]), ()), fillvalue="")
        cells = [had if new is None else f"{new}{' ◆' * had.endswith('◆')}" for new, had in pairs]
        lines.append(f"| {' | '.join(cells)} |\n")
    start, end = table_in(book, heading).span(1)
    return book[:start] + "".join(lines) + book[end:]


def mended(book, rules):
    for sentence in sentences(rules):
        book = with_figures(book, sentence, rules)
    for heading, rows in tables(rules).items():
        book = with_table(book, heading, rows)
    return book


if __name__ == "__main__":
    path = Path(str(PLUGINS["downhill"].rulebook))
    path.write_text(mended(path.read_text(encoding="utf-8"), standard_rules()), encoding="utf-8")
