"""The ledger: each rider's Time Equivalent, and the standings."""

from math import ceil, inf

from downhill.games.downhill.rules.results import Result
from downhill.games.downhill.rules.state import Race, Rider


def standings(race: Race) -> list[Result]:
    """The lowest time first; ties by crossing order, then distance."""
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
    projected = ceil(race.track.hexes_left[rider.hex] / race.rules.ledger.projected_pace)
    return race.round + projected + rider.down


def _clean_line(rider: Rider) -> bool:
    return rider.clean and rider.status == "finished"


def _time(race: Race, rider: Rider) -> int | None:
    if rider.status in ("dnf", "eliminated"):
        return None
    seconds = race.rules.ledger
    return (
        seconds.round * _rounds(race, rider)
        + seconds.wipeout * rider.wipeouts
        - rider.trick_seconds
        - seconds.clean_line * _clean_line(rider)
    )
