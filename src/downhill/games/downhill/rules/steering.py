"""Steering Strain: what a lane shift or a turn costs at each speed."""

from enum import Enum

from downhill.games.downhill.mountain.hexes import Corner, Hex, Way
from downhill.games.downhill.rules.cards import holds
from downhill.games.downhill.rules.stamina import can_spend
from downhill.games.downhill.rules.state import Race, Rider
from downhill.games.downhill.rules.velocity import Band, band


class Strain(Enum):
    FREE = "free"
    PAY = "pay"
    """Stamina, or a Line card."""
    ROLL = "roll"
    """A Control check."""
    WALL = "wall"
    """A corner at Terminal: a wipeout at the outer wall."""

    # The lane shift can't be made; the value says why.
    TOO_FAST = "At Terminal velocity you can only go straight on, unless you scrub."
    TOO_TIRED = "A lane shift at this speed needs spare Stamina or a Line card."
    NO_STEERING = "The scree took your steering: no more lane shifts this move."


REFUSALS = (Strain.TOO_FAST, Strain.TOO_TIRED, Strain.NO_STEERING)
_BY_BAND = (Strain.FREE, Strain.PAY, Strain.ROLL, Strain.WALL)


def turn(race: Race, origin: Hex, target: Hex) -> Corner | None:
    """The corner that this step enters, if it enters one."""
    if target.corner is None or target.corner == origin.corner:
        return None
    return race.track.corners[target.corner]


def on_apex_line(race: Race, rider: Rider, way: Way, target: Hex) -> bool:
    if way != "ahead":
        return False
    return target.lane == "green" or (not race.move.corners and "apex-cut" in rider.played)


def strain_of(race: Race, rider: Rider, way: Way) -> Strain:
    origin = race.under(rider)
    target = race.track.hexes[origin.steps[way]]
    speed = band(race.rules, rider.velocity)
    if way == "ahead":
        if not turn(race, origin, target):
            return Strain.FREE
        eased = on_apex_line(race, rider, way, target)
    elif race.move.steering_lost:
        return Strain.NO_STEERING
    elif speed is Band.TERMINAL:
        return Strain.TOO_FAST
    else:
        eased = race.move.shifts < rider.talents.easy_shifts

    strain = _BY_BAND[speed - 1 if eased and Band.LOW < speed < Band.TERMINAL else speed]
    if strain is not Strain.PAY:
        return strain
    if rider.drafting:
        return Strain.FREE
    if can_spend(rider, race.rules.steering.strain_stamina) or holds(race, rider, "line"):
        return Strain.PAY
    # At High, a rider who can't pay for an eased shift still has the roll that anyone has.
    return Strain.ROLL if way == "ahead" or speed is Band.HIGH else Strain.TOO_TIRED


def control_dice(race: Race, rider: Rider, *, in_corner: bool, shift: bool = False) -> int:
    dice = race.rules.gears[rider.gear - 1].control_dice
    if shift:
        dice += rider.talents.shift_dice[rider.gear - 1]
    return max(dice + race.weather.corner_dice, 1) if in_corner else dice


def control_need(race: Race, rider: Rider) -> int:
    rules = race.rules
    need = max(rider.velocity - rules.steering.control_margin, rules.steering.control_floor)
    return need - sum([rules.cards[card].control for card in rider.played])
