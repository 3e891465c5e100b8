"""Points, and the order that they give."""

from collections.abc import Iterator, Sequence
from math import inf

from msgspec import Struct

from downhill.server.competitions import knockout
from downhill.server.competitions.competition import Competition, Fixture
from downhill.server.competitions.terms import USUAL_ROUNDS

Merit = tuple[float, ...]
"""Lower is better."""


class Score(Struct, omit_defaults=True):
    """What one round gave an entrant."""

    points: float
    place: int | None = None
    """None for a no-show."""
    dropped: bool = False


class Row(Struct):
    entrant: int
    scores: list[Score | None]
    """For each round that has been drawn. None where they have no result."""
    rank: int = 0
    """Those whom nothing separates share one."""
    points: float = 0
    wins: int = 0
    out: bool = False
    """Whether they have been knocked out."""


def standings(competition: Competition) -> list[Row]:
    """Return a row for each entrant, best first."""
    rows = {n: Row(n, [None] * len(competition.rounds)) for n in competition.entrants}
    for at, each in enumerate(competition.rounds):
        for fixture in each.fixtures:
            for entrant, score in _scores(fixture, competition.terms.points):
                rows[entrant].scores[at] = score
                rows[entrant].wins += score.place == 1
    merits = (_league if competition.format == "league" else _knockout)(competition, rows)
    ranks: dict[Merit, int] = {}
    ordered = sorted(rows.values(), key=lambda row: merits[row.entrant])
    for rank, row in enumerate(ordered, start=1):
        row.rank = ranks.setdefault(merits[row.entrant], rank)
    return ordered


def points_for(place: int, sharing: int, scale: Sequence[int]) -> float:
    """Return the points of each of those who share a place: the mean of the places they fill.

    >>> points_for(1, 1, [10, 7, 5]), points_for(1, 2, [10, 7, 5]), points_for(3, 2, [10, 7, 5])
    (10, 8.5, 2.5)
    """
    return _tidy(sum(scale[place - 1 : place - 1 + sharing]) / sharing)


def _scores(fixture: Fixture, scale: Sequence[int]) -> Iterator[tuple[int, Score]]:
    places = [starter.place for starter in fixture.starters]
    for starter in fixture.starters if fixture.has_result else ():
        place = starter.place
        points = 0.0
        if place and not fixture.nobody_finished:
            points = points_for(place, places.count(place), scale)
        yield starter.entrant, Score(_tidy(points), place)


def _league(competition: Competition, rows: dict[int, Row]) -> dict[int, Merit]:
    """Add up each row, and return its merit: points, then most wins, second places and so on."""
    terms, merits = competition.terms, dict[int, Merit]()
    counted = (terms.rounds or USUAL_ROUNDS) - terms.dropped
    for number, row in rows.items():
        scores = sorted(filter(None, row.scores), key=lambda score: -score.points)
        for score in scores[counted:]:
            score.dropped = True
        earned = sum(score.points for score in scores[:counted])
        row.points = _tidy(earned + competition.entrants[number].bonus)
        merits[number] = -row.points, *sorted(it.place for it in scores if it.place), inf
    return merits


def _knockout(competition: Competition, rows: dict[int, Row]) -> dict[int, Merit]:
    """Give a point for each round survived, and return merits: those, then the latest places."""
    through = knockout.went_through(competition)
    racing = {
        it.entrant for each in competition.fixtures if not each.settled for it in each.starters
    }
    merits = dict[int, Merit]()
    for number, row in rows.items():
        for score, next_field in zip(row.scores, through, strict=True):
            row.points += number in next_field
            if score:
                score.points = int(number in next_field)
        row.out = bool(through) and number not in through[-1] and number not in racing
        ridden = row.scores[: int(row.points) + 1]
        places = ((score and score.place) or inf for score in reversed(ridden))
        merits[number] = -row.points, row.out, *places
    return merits


def _tidy(points: float) -> float:
    """Return points to two decimals, and as an integer if they are whole."""
    points = round(points, 2)
    return int(points) if points == int(points) else points
