"""Braking, Brake Heat and the emergency scrub."""

from downhill.engine.chance import Chance
from downhill.games.downhill.rules.actions import Scrub
from downhill.games.downhill.rules.cards import holds, play_card
from downhill.games.downhill.rules.crashes import THIS_ROUND_AND_NEXT, hurt, wipe_out
from downhill.games.downhill.rules.events import Cause, Mishap, Rolled
from downhill.games.downhill.rules.state import Race, Rider
from downhill.games.downhill.rules.velocity import slow_down


def tolerance(race: Race, rider: Rider) -> int:
    return max(race.rules.heat.tolerance + rider.talents.tolerance, 0)


def brake(race: Race, rider: Rider, amount: int, chance: Chance) -> None:
    race.set(rider, "velocity", rider.velocity - amount, "brake")
    _heat_up(race, rider, amount * race.rules.heat.per_brake, "brake", chance)


def cool(race: Race, rider: Rider) -> None:
    if rider.heat:
        cooling = max(race.rules.heat.cooling + race.weather.cooling, 0)
        race.set(rider, "heat", max(rider.heat - cooling, 0), "cooling")


def scrub_refusal(race: Race, rider: Rider, action: Scrub) -> str | None:
    if rider.velocity < race.rules.steering.terminal:
        return "An emergency scrub is only for Terminal velocity."
    if race.on_ice(rider):
        return "There is no braking on ice."
    if rider.brakes_out:
        return "The brakes have failed."
    if action.anchor and not holds(race, rider, "anchor"):
        return "There is no Anchor in hand."
    return None


def scrub(race: Race, rider: Rider, action: Scrub, chance: Chance) -> None:
    excess = rider.velocity - race.rules.steering.terminal + 1
    if action.anchor:
        play_card(race, rider, "anchor")
    slow_down(race, rider, excess, "scrub")
    if not action.anchor:
        _heat_up(race, rider, excess * race.rules.heat.per_scrub, "scrub", chance)


def _heat_up(race: Race, rider: Rider, heat: int, cause: Cause, chance: Chance) -> None:
    race.set(rider, "heat", rider.heat + heat, cause)
    if rider.heat > tolerance(race, rider):
        _overheat(race, rider, cause, chance)


def _overheat(race: Race, rider: Rider, cause: Cause, chance: Chance) -> None:
    rules = race.rules.heat
    race.events.append(Mishap(rider.seat, "overheat", cause))
    race.set(rider, "heat", min(rules.after_overheat, tolerance(race, rider)), "overheat")
    hurt(race, rider, 0, rules.overheat_damage, "overheat")
    if rider.status != "riding":
        return
    need = rules.blowout_up_to + 1
    roll = Rolled(rider.seat, "overheat", "red", chance.roll(1, need=need), need)
    race.events.append(roll)
    if roll.failed:
        wipe_out(race, rider, "blowout")
    else:
        rider.brakes_out = THIS_ROUND_AND_NEXT
        race.events.append(Mishap(rider.seat, "brake-failure", "overheat"))
