"""Steering Strain: what a lane shift or a turn costs at each speed."""

from enum import Enum

from downhill.games.downhill.mountain.hexes import Corner, Hex, Way
from downhill.games.downhill.mountain.hexgrid import Side
from downhill.games.downhill.mountain.track import Track
from downhill.games.downhill.rules.cards import card_for
from downhill.games.downhill.rules.ruleset import Card, Ruleset, Talents, Weather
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
    """A corner or a bend at Terminal: a wipeout at the outer wall."""

    # The lane shift can't be made; the value says why.
    TOO_FAST = "At Terminal velocity you can only go straight on, unless you scrub."
    TOO_TIRED = "A lane shift at this speed needs spare Stamina or a Line card."
    NO_STEERING = "The slide took your steering: no more lane shifts this move."


# Python 3.11 is slow to find an enum's members, and every step asks for these.
FREE, PAY, ROLL, WALL = Strain.FREE, Strain.PAY, Strain.ROLL, Strain.WALL
REFUSALS = (Strain.TOO_FAST, Strain.TOO_TIRED, Strain.NO_STEERING)
_BY_BAND = (FREE, PAY, ROLL)
_TERMINAL = Band.TERMINAL
_IN_THE_BOX = 3


def turn(track: Track, origin: Hex, target: Hex) -> Corner | None:
    """Return the corner that this step enters, if it enters one."""
    if target.corner is None or target.corner == origin.corner:
        return None
    return track.corners[target.corner]


def bends(rules: Ruleset, origin: Hex, target: Hex) -> bool:
    """Return whether following the arrow changes the heading, and so is barred at Terminal."""
    turned = target.arrow != origin.arrow and not (origin.start or target.finish)
    return turned and rules.switches.terminal_holds_heading


def fans_out(rules: Ruleset, origin: Hex) -> bool:
    """Return whether a lane shift from here is the free one out of the start gate."""
    return origin.start and rules.switches.free_lane_from_gate


def counted_shifts(talents: Talents) -> int:
    """Return how many of a round's first lane shifts a perk makes cheaper."""
    return max(talents.easy_shifts, talents.free_shifts)


def on_apex_line(way: Way, target: Hex, apex_cut: bool = False) -> bool:
    return way == "ahead" and (apex_cut or target.lane == "green")


def has_apex_cut(race: Race, rider: Rider) -> bool:
    """Return whether the rider's next corner counts as Green, by a card or a perk."""
    if rider.talents.always_apex:
        return True
    return not (race.move.corners or race.rules.lookups.apex.isdisjoint(rider.played))


def hairpin_loss(rules: Ruleset, *, apex: bool = False, on_ice: bool = False) -> int:
    """Return the Velocity that entering a hairpin takes."""
    return 0 if apex or on_ice else rules.steering.hairpin_loss


def strain_at(rules: Ruleset, velocity: int, way: Way, eased: bool) -> Strain:
    """Return the strain of a turn (`ahead`) or a lane shift. `eased` makes it one band easier."""
    speed = band(rules, velocity)
    if speed is _TERMINAL:
        return WALL if way == "ahead" else Strain.TOO_FAST
    return _BY_BAND[speed - 1 if eased and speed else speed]


def unpaid_strain(rules: Ruleset, velocity: int, way: Way) -> Strain:
    """Return what `PAY` becomes for a rider who can't pay."""
    # At High, a rider who can't pay for an eased shift still has the roll that anyone has.
    return ROLL if way == "ahead" or band(rules, velocity) is Band.HIGH else Strain.TOO_TIRED


def steers_freely(race: Race, rider: Rider) -> bool:
    """Return whether every way is `FREE`, as it is at Low for a rider who has their steering."""
    return rider.velocity < race.rules.steering.medium and not race.move.steering_lost


def strain_of(race: Race, rider: Rider, way: Way) -> Strain:
    rules, move, origin = race.rules, race.move, race.track.hexes[rider.hex]
    if way == "ahead":
        target = race.track.hexes[origin.steps[way]]
        if not turn(race.track, origin, target):
            too_fast = rider.velocity >= rules.steering.terminal
            return WALL if too_fast and bends(rules, origin, target) else FREE
        eased = on_apex_line(way, target, has_apex_cut(race, rider))
    elif move.steering_lost:
        return Strain.NO_STEERING
    elif move.shifts < rider.talents.free_shifts or (origin.start and fans_out(rules, origin)):
        return FREE if rider.velocity < rules.steering.terminal else Strain.TOO_FAST
    else:
        eased = move.shifts < rider.talents.easy_shifts or _cuts_in(race, rider, origin, way)

    strain = strain_at(rules, rider.velocity, way, eased)
    if strain is not PAY:
        return strain
    if rider.drafting:
        return FREE
    if can_spend(rider, race.rules.steering.strain_stamina) or card_for(race, rider, "strain"):
        return PAY
    return unpaid_strain(race.rules, rider.velocity, way)


def _cuts_in(race: Race, rider: Rider, origin: Hex, way: Way) -> bool:
    """Return whether this lane shift enters a corner that counts as Green."""
    target = race.track.hexes[origin.steps.get(way, origin.index)]
    if target.corner is None or not turn(race.track, origin, target):
        return False
    return race.rules.switches.apex_cut_covers_shift and has_apex_cut(race, rider)


def control_dice(
    rules: Ruleset, weather: Weather, talents: Talents, gear: int, in_corner: bool, shift: bool
) -> int:
    """Return how many dice a Control check rolls."""
    own = rules.gears[gear - 1].control_dice
    dice = own + talents.shift_dice[gear - 1] * shift
    if dice > own and rules.switches.three_control_dice_at_most:
        dice = max(min(dice, _IN_THE_BOX), own)
    return max(dice + weather.corner_dice, 1) if in_corner else dice


def step_dice(race: Race, rider: Rider, way: Way, target: Hex) -> int:
    """Return how many dice the rider's Control check rolls for a step into that hex."""
    in_corner, shift = target.corner is not None, way != "ahead"
    return control_dice(race.rules, race.weather, rider.talents, rider.gear, in_corner, shift)


def control_need(rules: Ruleset, velocity: int, played: tuple[Card, ...], *, shift: bool) -> int:
    need = max(velocity - rules.steering.control_margin, rules.steering.control_floor)
    need += rules.steering.shift_need * shift
    for card in played:
        need -= rules.cards[card].control
    return need


def step_need(race: Race, rider: Rider, way: Way) -> int:
    """Return what the rider's Control check for a step needs now."""
    need = control_need(race.rules, rider.velocity, rider.played, shift=way != "ahead")
    return need + rider.roosted


def drift_side(track: Track, way: Way, target: Hex) -> Side:
    """Return the edge that a failed Control check carries the rider toward."""
    return way if way != "ahead" and target.corner is None else track.outward(target)
