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


def projected_rounds(rules: Ruleset, hexes_left: int) -> int:
    """Return the rounds charged to a rider who is that far from the line when the race ends."""
    return ceil(hexes_left / rules.ledger.projected_pace)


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
            rounds=_rounds(race, rider),
            wipeouts=rider.wipeouts,
            trick_seconds=rider.trick_seconds,
            clean=_clean_line(rider),
            time=times[rider.seat],
        )
        for place, rider in enumerate(sorted(race.riders, key=rank))
    ]


def _rounds(race: Race, rider: Rider) -> int:
    if rider.status != "riding":
        return rider.last_round
    projected = projected_rounds(race.rules, race.track.hexes_left[rider.hex])
    return race.round + projected + rider.down


def _clean_line(rider: Rider) -> bool:
    return rider.clean and rider.status == "finished"


def _time(race: Race, rider: Rider) -> int | None:
    if rider.status in ("dnf", "eliminated"):
        return None
    rounds, clean = _rounds(race, rider), _clean_line(rider)
    return time_equivalent(race.rules, rounds, rider.wipeouts, rider.trick_seconds, clean)
