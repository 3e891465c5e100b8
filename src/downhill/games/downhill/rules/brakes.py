"""Braking, Brake Heat and the emergency scrub."""

from downhill.engine.chance import Chance
from downhill.games.downhill.rules.actions import Scrub
from downhill.games.downhill.rules.cards import card_for, none_for, play_at
from downhill.games.downhill.rules.crashes import THIS_ROUND_AND_NEXT, hurt, wipe_out
from downhill.games.downhill.rules.events import Cause, Mishap, Rolled
from downhill.games.downhill.rules.ruleset import Ruleset, Talents, Weather
from downhill.games.downhill.rules.state import Race, Rider


def tolerance_of(rules: Ruleset, talents: Talents) -> int:
    return rules.tolerance(talents)


def max_brake(rules: Ruleset, weather: Weather) -> int:
    return rules.speed.max_brake + weather.max_brake


def brake_heat(rules: Ruleset, amount: int) -> int:
    return amount * rules.heat.per_brake


def scrub_costs(rules: Ruleset, velocity: int) -> tuple[int, int]:
    """Return the Velocity that a scrub takes away, and the Heat that it adds."""
    excess = velocity - rules.steering.terminal + 1
    return excess, excess * rules.heat.per_scrub


def scrub_distance(talents: Talents, excess: int) -> int:
    """Return the hexes that scrubbing away so much Velocity takes off the move."""
    return 0 if talents.scrub_keeps_distance else excess


def cooling(rules: Ruleset, weather: Weather) -> int:
    return max(rules.heat.cooling + weather.cooling, 0)


def cooled(rules: Ruleset, weather: Weather, heat: int) -> int:
    """Return the Heat that is left after a round without braking."""
    return max(heat - cooling(rules, weather), 0) if heat else 0


def heat_after_overheat(rules: Ruleset, talents: Talents) -> int:
    return min(rules.heat.after_overheat, tolerance_of(rules, talents))


def brake(race: Race, rider: Rider, amount: int, chance: Chance) -> None:
    race.set(rider, "velocity", rider.velocity - amount, "brake")
    _heat_up(race, rider, brake_heat(race.rules, amount), "brake", chance)


def cool(race: Race, rider: Rider) -> None:
    if rider.heat:
        race.set(rider, "heat", cooled(race.rules, race.weather, rider.heat), "cooling")


def scrub_refusal(race: Race, rider: Rider, action: Scrub) -> str | None:
    if rider.velocity < race.rules.steering.terminal:
        return "An emergency scrub is only for Terminal velocity."
    if race.on_ice(rider):
        return f"There is no braking on {race.locked_by(rider)}."
    if rider.brakes_out:
        return "The brakes have failed."
    if action.anchor and not card_for(race, rider, "scrub"):
        return none_for(race, rider, "scrub")
    return None


def scrub(race: Race, rider: Rider, action: Scrub, chance: Chance) -> None:
    excess, heat = scrub_costs(race.rules, rider.velocity)
    if action.anchor:
        play_at(race, rider, "scrub")
    race.set(rider, "velocity", rider.velocity - excess, "scrub")
    race.move.left = max(race.move.left - scrub_distance(rider.talents, excess), 0)
    if not action.anchor:
        _heat_up(race, rider, heat, "scrub", chance)


def _heat_up(race: Race, rider: Rider, heat: int, cause: Cause, chance: Chance) -> None:
    race.set(rider, "heat", rider.heat + heat, cause)
    if rider.heat > tolerance_of(race.rules, rider.talents):
        _overheat(race, rider, cause, chance)


def _overheat(race: Race, rider: Rider, cause: Cause, chance: Chance) -> None:
    rules = race.rules.heat
    race.events.append(Mishap(rider.seat, "overheat", cause))
    race.set(rider, "heat", heat_after_overheat(race.rules, rider.talents), "overheat")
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
