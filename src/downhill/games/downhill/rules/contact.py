"""Contact: two fast riders in one hex."""

from downhill.engine.chance import Chance
from downhill.games.downhill.rules.checks import attempt
from downhill.games.downhill.rules.crashes import wipe_out
from downhill.games.downhill.rules.events import Collided
from downhill.games.downhill.rules.stamina import can_spend, spend
from downhill.games.downhill.rules.state import Check, Question, Race, Rider
from downhill.games.downhill.rules.steering import control_dice


def contact(race: Race, rider: Rider, chance: Chance) -> None:
    fast = race.rules.contact.velocity
    if rider.velocity < fast or rider.status != "riding":
        return
    for rival in race.riders:
        if rival.hex != rider.hex or rival is rider:
            continue
        pair = min(rider.seat, rival.seat), max(rider.seat, rival.seat)
        if rival.status == "riding" and rival.velocity >= fast and pair not in race.collided:
            race.collided += (pair,)
            race.events.append(Collided(rider.seat, rival.seat))
            race.move.rival = rival.seat
            # The hex may hold more rivals, so look again afterwards.
            race.move.todo = (_brace, _rival_braces, contact, *race.move.todo)
            return


def is_immune(rider: Rider) -> bool:
    return rider.talents.ignores_contact or rider.drafting


def stay_up(race: Race, rider: Rider, pay: bool, chance: Chance) -> None:
    rules = race.rules
    if pay:
        spend(race, rider, rules.contact.stamina, "contact")
    else:
        dice = control_dice(race, rider, in_corner=race.under(rider).corner is not None)
        attempt(race, rider, Check("contact", "blue", dice, rules.contact.need, _fall), chance)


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
