"""Elimination: the last rider at the end of each sector is out, until one remains."""

from math import inf

from msgspec.structs import replace

from downhill.games.downhill.rules import ledger
from downhill.games.downhill.rules.events import Eliminated
from downhill.games.downhill.rules.results import Result
from downhill.games.downhill.rules.state import Race, Rider


def still_in(race: Race) -> list[Rider]:
    """Return the riders who are not out, from the leader to whoever is next to be cut."""
    riders = [rider for rider in race.riders if rider.status in ("riding", "finished")]
    return sorted(riders, key=lambda rider: _place(race, rider))


def next_cut(race: Race) -> int:
    """Return the sector that the next cut ends. Each rider who is out, by DNF too, used one up."""
    return sum(rider.status in ("dnf", "eliminated") for rider in race.riders)


def make_cuts(race: Race) -> None:
    """Make each cut that is due as a round ends: at most one rider is short of its line."""
    out = list(race.meet.out)
    fallen = [rider for rider in race.riders if rider.status == "dnf" and rider.seat not in out]
    out += [rider.seat for rider in sorted(fallen, key=lambda r: _place(race, r), reverse=True)]
    while len(riders := still_in(race)) > 1 and sum(_is_short(race, r) for r in riders) <= 1:
        last = riders[-1]
        race.events.append(Eliminated(last.seat, next_cut(race)))
        last.status, last.last_round = "eliminated", race.round
        out.append(last.seat)
    race.meet = replace(race.meet, out=tuple(out))


def standings(race: Race) -> list[Result]:
    """Return the results, longest-lasting first. Of those who fell together, the furthest leads."""
    rows = {row.seat: row for row in ledger.standings(race)}
    last = [rider for rider in race.riders if rider.seat not in race.meet.out]
    last.sort(key=lambda rider: _place(race, rider))
    seats = [*(rider.seat for rider in last), *reversed(race.meet.out)]
    return [replace(rows[seat], won=place == 0) for place, seat in enumerate(seats)]


def _is_short(race: Race, rider: Rider) -> bool:
    return not rider.crossed and race.under(rider).sector <= next_cut(race)


def _place(race: Race, rider: Rider) -> tuple[float, ...]:
    """Return a key that sorts last the furthest back, then the slower, then the later starter."""
    behind = -race.under(rider).sector, race.track.hexes_left[rider.hex]
    return rider.crossed or inf, *behind, -rider.velocity, rider.start
