"""Contact: two fast riders in one hex."""

from downhill.engine.chance import Chance
from downhill.games.downhill.rules.checks import attempt
from downhill.games.downhill.rules.crashes import wipe_out
from downhill.games.downhill.rules.events import Collided, HeldUp
from downhill.games.downhill.rules.ruleset import Ruleset
from downhill.games.downhill.rules.stamina import can_spend, spend
from downhill.games.downhill.rules.state import Check, Question, Race, Rider
from downhill.games.downhill.rules.steering import step_dice


def contact(race: Race, rider: Rider, chance: Chance) -> None:
    if rider.velocity < race.rules.contact.velocity:
        return
    if rider.status == "riding" and (rivals := rivals_met(race, rider, rider.hex, rider.velocity)):
        rival = rivals[0]
        race.collided += (_pair(rider, rival),)
        race.events.append(Collided(rider.seat, rival.seat))
        race.move.rival = rival.seat
        # The hex may hold more rivals, so look again afterwards.
        race.move.todo = (_brace, _rival_braces, contact, *race.move.todo)


def rivals_met(race: Race, rider: Rider, hex: int, velocity: int) -> list[Rider]:
    """Return the rivals that the rider would touch on entering that hex at that Velocity."""
    if slips_past(race.rules, rider):
        return []
    met, fast = [], race.rules.contact.velocity
    for rival in race.riders:
        if rival.hex != hex or rival is rider or rival.status != "riding":
            continue
        if velocity >= fast and rival.velocity >= fast and _pair(rider, rival) not in race.collided:
            met.append(rival)
    return met


def slips_past(rules: Ruleset, rider: Rider) -> bool:
    return rider.drafting and rider.slingshot > 0 and rules.switches.drafters_slip_past


def is_immune(rider: Rider) -> bool:
    return rider.talents.ignores_contact or rider.drafting


def contact_need(rules: Ruleset, rider: Rider, other: Rider, *, mover: bool) -> int:
    """Return what the rider's best die must reach. The `mover` is who rode into the other."""
    tired = rider.stamina < other.stamina
    return rules.contact.need + rules.contact.for_mover * mover + rules.contact.for_tired * tired


def held_up(race: Race, rider: Rider) -> int:
    """Return the hexes that paying for the contact at hand would take off the rider's move."""
    return min(race.rules.contact.held_up, race.move.left) if rider.seat == race.move.seat else 0


def other_in_contact(race: Race, rider: Rider) -> Rider:
    """Return whom the rider is up against, in the contact at hand."""
    return race.riders[race.move.rival if rider.seat == race.move.seat else race.move.seat]


def contact_check(race: Race, rider: Rider) -> Check:
    mover = rider.seat == race.move.seat
    need = contact_need(race.rules, rider, other_in_contact(race, rider), mover=mover)
    dice = step_dice(race, rider, "ahead", race.under(rider))
    return Check("contact", "blue", dice, need, _fall)


def stay_up(race: Race, rider: Rider, pay: bool, chance: Chance) -> None:
    if pay:
        spend(race, rider, race.rules.contact.stamina, "contact")
        if hexes := held_up(race, rider):
            race.move.left -= hexes
            race.events.append(HeldUp(rider.seat, race.move.rival, hexes))
    else:
        attempt(race, rider, contact_check(race, rider), chance)


def _pair(rider: Rider, rival: Rider) -> tuple[int, int]:
    return min(rider.seat, rival.seat), max(rider.seat, rival.seat)


def _brace(race: Race, rider: Rider, chance: Chance) -> None:
    if is_immune(rider):
        return
    if can_spend(rider, race.rules.contact.stamina):
        race.question = Question("contact", rider.seat)
    else:
        stay_up(race, rider, False, chance)


def _rival_braces(race: Race, rider: Rider, chance: Chance) -> None:
    _brace(race, race.riders[race.move.rival], chance)


def _fall(race: Race, rider: Rider, chance: Chance) -> None:
    wipe_out(race, rider, "contact")
