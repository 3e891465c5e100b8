"""The standings as CSV."""

import csv
from io import StringIO

from downhill.server.competitions.competition import Competition
from downhill.server.competitions.standings import Score, standings

_FORMULA_STARTS = tuple("=+-@\t\r\uff1d\uff0b\uff0d\uff20")


def standings_csv(competition: Competition) -> bytes:
    """Return a row for each entrant, as UTF-8 with the mark by which Excel knows it."""
    text, numbers = StringIO(), range(1, len(competition.rounds) + 1)
    # With text always quoted, a spreadsheet that splits at semicolons can't cut a name in two.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    rounds = [f"Round {number} {what}" for number in numbers for what in ("place", "points")]
    writer.writerow(["Rank", "Name", "Points", "Wins", "Adjustment", "Status", *rounds])
    for row in standings(competition):
        entrant = competition.entrants[row.entrant]
        status = "withdrawn" if entrant.withdrawn else "out" if row.out else ""
        absence = "withdrew" if entrant.withdrawn else "no-show"
        cells = [cell for score in row.scores for cell in _cells(score, absence)]
        name = _as_text(entrant.name)
        writer.writerow([row.rank, name, row.points, row.wins, entrant.bonus, status, *cells])
    return text.getvalue().encode("utf-8-sig")


def _cells(score: Score | None, absence: str) -> tuple[object, object]:
    return (score.place or absence, score.points) if score else ("", "")


def _as_text(name: str) -> str:
    """Return the name so that no spreadsheet takes it for a formula."""
    return f"'{name}" if name.startswith(_FORMULA_STARTS) else name
