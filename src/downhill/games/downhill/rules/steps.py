"""One step of a move, in the rulebook's order: strain, enter, slope, surface, contact, ramp."""

from downhill.engine.chance import Chance
from downhill.games.downhill.mountain.hexes import WAYS, Hex
from downhill.games.downhill.rules import steering
from downhill.games.downhill.rules.actions import Step
from downhill.games.downhill.rules.cards import card_for, none_for, play_at, play_card
from downhill.games.downhill.rules.checks import attempt
from downhill.games.downhill.rules.contact import contact
from downhill.games.downhill.rules.events import Cause
from downhill.games.downhill.rules.hazards import drift, hazard_at, skid, surface
from downhill.games.downhill.rules.jumps import ramp
from downhill.games.downhill.rules.position import enter
from downhill.games.downhill.rules.stamina import can_spend, spend
from downhill.games.downhill.rules.state import Check, Race, Rider
from downhill.games.downhill.rules.steering import FREE, PAY, ROLL
from downhill.games.downhill.rules.velocity import descend, slow_down

_PLAIN = {way: Step(way) for way in WAYS}
_WITH_LINE = {way: Step(way, line=True) for way in WAYS}


def legal_steps(race: Race, rider: Rider) -> list[Step]:
    steps: list[Step] = []
    hexes, freely = race.track.hexes, steering.steers_freely(race, rider)
    for way, target in hexes[rider.hex].steps.items():
        strain = FREE if freely else steering.strain_of(race, rider, way)
        if strain is FREE and not hexes[target].spot:
            steps.append(_PLAIN[way])  # As below, but sooner.
            continue
        if strain is PAY:
            ways_to_pay = [_WITH_LINE[way]] if card_for(race, rider, "strain") else []
            if can_spend(rider, race.rules.steering.strain_stamina):
                ways_to_pay.append(_PLAIN[way])
        elif strain in steering.REFUSALS:
            continue
        else:
            ways_to_pay = [_PLAIN[way]]
        steps += ways_to_pay
        if hexes[target].spot and _may_be_hazard(race, target) and card_for(race, rider, "hazard"):
            steps += [Step(way, step.line, hop=True) for step in ways_to_pay]
    return steps


def step_refusal(race: Race, rider: Rider, step: Step) -> str:
    """Return why an illegal step is illegal."""
    target = race.under(rider).steps.get(step.way)
    if target is None:
        return "There is no trail that way."
    strain = steering.strain_of(race, rider, step.way)
    if strain in steering.REFUSALS:
        return strain.value
    if step.hop and not card_for(race, rider, "hazard"):
        return none_for(race, rider, "hazard")
    if step.hop and not _may_be_hazard(race, target):
        return "There is no hazard there to hop."
    if not step.line:
        return "Nobody may spend their last point of Stamina: pay with a Line card."
    return none_for(race, rider, "strain") if strain is PAY else "There is nothing to pay."


def take_step(race: Race, rider: Rider, step: Step, chance: Chance) -> None:
    race.move.step = step
    # The strain and its card are settled first, since a hop's cost might change either.
    freely = steering.steers_freely(race, rider)
    strain = FREE if freely else steering.strain_of(race, rider, step.way)
    line = card_for(race, rider, "strain") if step.line else None
    if step.hop:
        play_at(race, rider, "hazard")
    if strain is FREE:
        _ride_on(race, rider, chance)
        return
    if strain is PAY:
        if line:
            play_card(race, rider, line)
        else:
            spend(race, rider, race.rules.steering.strain_stamina, _cause(race, rider))
        _ride_on(race, rider, chance)
        return
    target, cause = _target(race, rider), _cause(race, rider)
    if strain is ROLL:
        dice = steering.step_dice(race, rider, step.way, target)
        need = steering.step_need(race, rider, step.way)
        attempt(race, rider, Check(cause, "blue", dice, need, _run_wide, _ride_on), chance)
    else:
        enter(race, rider, target, "step", chance)
        skid(race, rider, race.track.outward(target), "terminal", chance)


def _make_step(race: Race, rider: Rider, chance: Chance) -> None:
    """Change the rider's hex and Velocity, whether the Control check passed or not."""
    move, step, origin = race.move, race.move.step, race.track.hexes[rider.hex]
    target = race.track.hexes[origin.steps[step.way]]
    move.left -= 1
    move.shifts += step.way != "ahead" and not steering.fans_out(race.rules, origin)
    if target.corner is not None and (corner := steering.turn(race.track, origin, target)):
        if corner.hairpin:
            apex = steering.on_apex_line(step.way, target, steering.has_apex_cut(race, rider))
            loss = steering.hairpin_loss(race.rules, apex=apex, on_ice=race.on_ice(rider))
            slow_down(race, rider, loss, "hairpin")
        move.corners += 1
    enter(race, rider, target, "step", chance)
    if target.elevation < origin.elevation:
        descend(race, rider, origin)


def _ride_on(race: Race, rider: Rider, chance: Chance) -> None:
    _make_step(race, rider, chance)
    move, target = race.move, race.track.hexes[rider.hex]
    if (target.spot or target.chasm) and not move.step.hop:
        move.todo = surface, contact, ramp
    else:
        move.todo = (contact,) if rider.velocity >= race.rules.contact.velocity else ()


def _run_wide(race: Race, rider: Rider, chance: Chance) -> None:
    """Fail a Control check: make the step, and drift on from there."""
    cause = _cause(race, rider)
    side = steering.drift_side(race.track, race.move.step.way, _target(race, rider))
    _make_step(race, rider, chance)
    if rider.status == "riding":
        drift(race, rider, side, cause, chance)


def _target(race: Race, rider: Rider) -> Hex:
    hexes = race.track.hexes
    return hexes[hexes[rider.hex].steps[race.move.step.way]]


def _cause(race: Race, rider: Rider) -> Cause:
    if corner := steering.turn(race.track, race.under(rider), _target(race, rider)):
        return "hairpin" if corner.hairpin else "corner"
    return "shift"


def _may_be_hazard(race: Race, hex: int) -> bool:
    if hex in race.tokens:
        return hazard_at(race, hex) is not None
    return bool(race.rules.lookups.hazards_on(race.track.hexes[hex].spot))
