"""The ledger: each rider's Time Equivalent, and the standings."""

from math import ceil, inf

from downhill.games.downhill.rules.results import Result
from downhill.games.downhill.rules.ruleset import Ruleset
from downhill.games.downhill.rules.state import Race, Rider


def time_equivalent(
    rules: Ruleset, rounds: int, wipeouts: int, trick_seconds: int, clean_line: bool
) -> int:
    each = rules.ledger
    prizes = trick_seconds + each.clean_line * clean_line
    return each.round * rounds + each.wipeout * wipeouts - prizes


def projection(rules: Ruleset, hexes_left: int) -> tuple[int, int]:
    """Return the rounds and the seconds charged for being that far short when the race ends."""
    each = rules.ledger
    if each.hex_short:
        near = min(hexes_left, each.near_hexes or hexes_left)
        return 0, near * each.hex_short + (hexes_left - near) * each.hex_far
    return ceil(hexes_left / each.projected_pace), 0


def standings(race: Race) -> list[Result]:
    """Return the results, lowest time first. Ties go by crossing order, then distance."""
    times = [_time(race, rider) for rider in race.riders]

    def rank(rider: Rider) -> tuple[float, float, int, int, int]:
        time = times[rider.seat]
        last_place = race.track.hexes_left[rider.hex], -rider.velocity, rider.start
        return inf if time is None else time, rider.crossed or inf, *last_place

    return [
        Result(
            seat=rider.seat,
            status="projected" if rider.status == "riding" else rider.status,
            won=place == 0 and rider.status != "dnf",
            athlete=rider.athlete,
            rounds=_charges(race, rider)[0],
            wipeouts=rider.wipeouts,
            trick_seconds=rider.trick_seconds,
            clean=_clean_line(rider),
            time=times[rider.seat],
            short=_charges(race, rider)[1],
            hexes_short=race.track.hexes_left[rider.hex] * (rider.status == "riding"),
        )
        for place, rider in enumerate(sorted(race.riders, key=rank))
    ]


def _charges(race: Race, rider: Rider) -> tuple[int, int]:
    """Return the rider's rounds, and their seconds for being short of the line."""
    if rider.status != "riding":
        return rider.last_round, 0
    rounds, seconds = projection(race.rules, race.track.hexes_left[rider.hex])
    return race.round + rounds + rider.down, seconds


def _clean_line(rider: Rider) -> bool:
    return rider.clean and rider.status == "finished"


def _time(race: Race, rider: Rider) -> int | None:
    if rider.status in ("dnf", "eliminated"):
        return None
    (rounds, short), clean = _charges(race, rider), _clean_line(rider)
    return time_equivalent(race.rules, rounds, rider.wipeouts, rider.trick_seconds, clean) + short
