"""Where a speed would carry a rider who holds their lane, for choosing a dial or cards."""

from collections import defaultdict

from msgspec import Struct

from downhill.core.odds import pass_chance
from downhill.games.downhill.rules.actions import Dial, Step
from downhill.games.downhill.rules.events import Mishap, Moved
from downhill.games.downhill.rules.lookahead import after, moving, with_luck
from downhill.games.downhill.rules.state import Race
from downhill.games.downhill.rules.steering import control_dice, control_need, strain_of, turn
from downhill.games.downhill.rules.velocity import band

_CORNER_HORIZON = 16


class CornerAhead(Struct, frozen=True):
    hex: int
    hairpin: bool
    this_move: bool
    """If not, it is met later at this speed unless the next dial changes it."""
    velocity: int
    band: str
    green: bool
    strain: str
    """`free`, `pay`, `roll` or `wall`, in the rider's present lane."""
    control: float
    """The chance of passing a Control check there."""


class Forecast(Struct, frozen=True):
    velocity: int
    band: str
    path: tuple[int, ...]
    corners: tuple[CornerAhead, ...]
    """Those in this move, or else the next one."""


class DialOdds(Struct, frozen=True):
    velocities: tuple[tuple[int, float], ...]
    mishaps: dict[str, float]
    likeliest: Race


def dial_odds(race: Race, seat: int, dial: Dial) -> DialOdds:
    velocities: dict[int, float] = defaultdict(float)
    mishaps: dict[str, float] = defaultdict(float)
    example: dict[int, Race] = {}
    for p, outcome in after(race, seat, dial):
        velocity = outcome.riders[seat].velocity
        velocities[velocity] += p
        example.setdefault(velocity, outcome)
        for event in outcome.events:
            if isinstance(event, Mishap):
                mishaps[event.kind] += p
    likeliest = max(velocities, key=lambda velocity: (round(velocities[velocity], 9), velocity))
    return DialOdds(tuple(sorted(velocities.items())), dict(mishaps), example[likeliest])


def forecast(race: Race, seat: int) -> Forecast:
    """Follow the arrows from here, passing every check."""
    velocity = race.riders[seat].velocity
    race = moving(race, seat)
    path: list[int] = []
    corners: list[CornerAhead] = []
    for _ in range(_CORNER_HORIZON):
        this_move = race.move.left > 0
        rider = race.riders[seat]
        if not rider.active or not velocity or (corners and not this_move):
            break
        if corner := _corner_ahead(race, seat, this_move):
            corners.append(corner)
        race = with_luck(race, seat, Step("ahead"))
        if this_move:
            moves = (e for e in race.events if isinstance(e, Moved))
            path += [move.hex for move in moves if move.how in ("step", "flight")]
    return Forecast(velocity, band(race.rules, velocity).name.lower(), tuple(path), tuple(corners))


def _corner_ahead(race: Race, seat: int, this_move: bool) -> CornerAhead | None:
    rider = race.riders[seat]
    origin = race.under(rider)
    target = race.track.hexes[origin.steps["ahead"]]
    corner = turn(race, origin, target)
    if corner is None:
        return None
    return CornerAhead(
        hex=target.index,
        hairpin=corner.hairpin,
        this_move=this_move,
        velocity=rider.velocity,
        band=band(race.rules, rider.velocity).name.lower(),
        green=target.lane == "green",
        strain=strain_of(race, rider, "ahead").name.lower(),
        control=pass_chance(control_dice(race, rider, in_corner=True), control_need(race, rider)),
    )
