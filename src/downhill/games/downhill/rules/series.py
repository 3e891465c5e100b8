"""Heats and the World Cup: adding the legs up."""

from msgspec.structs import asdict

from downhill.games.downhill.rules.meet import Meet
from downhill.games.downhill.rules.results import CupResult, HeatsResult, Result
from downhill.games.downhill.rules.ruleset import Ruleset


def points_for(rules: Ruleset, place: int, result: Result) -> int:
    """Return the points for a place, which counts from 0."""
    return 0 if result.time is None else rules.cup.points[place]


def standings(meet: Meet, rules: Ruleset) -> list[HeatsResult]:
    """Return the standings: by points, legs finished, total time, then the latest leg's place."""
    seats = [row.seat for row in meet.results[-1]] if meet.results else []

    def rank(seat: int) -> tuple[int, int, int]:
        times = [row.time for row in _rows(meet, seat) if row.time is not None]
        return -_points(meet, rules, seat), -len(times), sum(times)

    seats.sort(key=rank)
    return [_total(meet, rules, seat, first=seat == seats[0]) for seat in seats]


def _rows(meet: Meet, seat: int) -> list[Result]:
    return [row for leg in meet.results for row in leg if row.seat == seat]


def _points(meet: Meet, rules: Ruleset, seat: int) -> int:
    if meet.mode != "world-cup":
        return 0
    places = ((place, row) for leg in meet.results for place, row in enumerate(leg))
    return sum(points_for(rules, place, row) for place, row in places if row.seat == seat)


def _total(meet: Meet, rules: Ruleset, seat: int, *, first: bool) -> HeatsResult:
    rows = _rows(meet, seat)
    timed = [row for row in rows if row.time is not None]
    total = HeatsResult(
        seat=seat,
        status="finished" if timed else "dnf",
        won=first and bool(timed),
        athlete=rows[0].athlete,
        rounds=sum(row.rounds for row in timed),
        wipeouts=sum(row.wipeouts for row in timed),
        trick_seconds=sum(row.trick_seconds for row in timed),
        clean=all(row.clean for row in rows),
        time=sum(row.time or 0 for row in timed) if timed else None,
        short=sum(row.short for row in timed),
        hexes_short=sum(row.hexes_short for row in timed),
        times=tuple(row.time for row in rows),
    )
    if meet.mode == "heats":
        return total
    return CupResult(**asdict(total), points=_points(meet, rules, seat))
