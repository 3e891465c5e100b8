"""The rulebooks' tables, by the start of their heading. `None` is a cell of free prose."""

from downhill.games.downhill.kit import book_tables

_PROSE = {1: {"Athlete", "Ride", "Part", "Upgrade"}, 2: set()}
"""By edition, the tables whose last column has the book's own words, besides those of both."""
_BOTH = {"Hazard", "Weather", "Card"}


def tables(rules):
    prose = _BOTH | _PROSE[rules.edition]
    return {
        heading: [(*row[:-1], None if heading in prose else row[-1]) for row in rows.values()]
        for heading, rows in book_tables.tables(rules).items()
    }
