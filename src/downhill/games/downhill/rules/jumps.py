"""Ramps, flights and tricks."""

from downhill.engine.chance import Chance
from downhill.games.downhill.rules.checks import attempt
from downhill.games.downhill.rules.contact import contact
from downhill.games.downhill.rules.crashes import crash
from downhill.games.downhill.rules.events import FreeAir, Launched, Tried
from downhill.games.downhill.rules.hazards import surface
from downhill.games.downhill.rules.position import enter, flag_is_out
from downhill.games.downhill.rules.ruleset import Card, Ruleset, Talents, Weather
from downhill.games.downhill.rules.state import Check, Question, Race, Rider
from downhill.games.downhill.rules.velocity import band, descend, speed_up


def launches(rules: Ruleset, velocity: int) -> bool:
    return velocity >= rules.ramp.launch_at


def air_at(rules: Ruleset, velocity: int) -> int:
    """Return how many hexes a rider who takes off at this Velocity flies over."""
    return max(int(band(rules, velocity)), 1)


def counted_hexes(rules: Ruleset, air: int, *, trick: bool) -> int:
    """Return how much of the move a flight uses, with a landed trick or without."""
    return 1 if trick and rules.ramp.free_air else air + 1


def left_on_landing(race: Race, *, trick: bool) -> int:
    """Return the hexes that the rider in the air will have left to ride."""
    return max(race.move.left - counted_hexes(race.rules, race.move.air, trick=trick), 0)


def free_air(race: Race) -> int:
    """Return the hexes that a landed trick would add to the move of the rider in the air."""
    return left_on_landing(race, trick=True) - left_on_landing(race, trick=False)


def most_free_air(rules: Ruleset) -> int:
    """Return the most hexes that one landed trick adds to a move."""
    return air_at(rules, rules.speed.top) * rules.ramp.free_air


def trick_dice(rules: Ruleset, talents: Talents, air: int) -> int:
    return min(max(air - rules.ramp.dice_fewer, 1) + talents.trick_dice, rules.ramp.most_dice)


def trick_need(
    rules: Ruleset, weather: Weather, talents: Talents, name: str, played: tuple[Card, ...]
) -> int:
    bonus = talents.trick_bonus + sum([rules.cards[card].trick for card in played])
    return rules.tricks[name].need + weather.trick_need - bonus


def trick_prize(rules: Ruleset, talents: Talents, name: str) -> int:
    """Return the seconds that landing the trick takes off the ledger."""
    return min(rules.tricks[name].seconds + talents.trick_seconds, rules.ramp.most_seconds)


def ramp(race: Race, rider: Rider, chance: Chance) -> None:
    """Launch a rider who has entered a ramp fast enough."""
    rules = race.rules
    if race.tokens.get(rider.hex) != "ramp" or not launches(rules, rider.velocity) or rider.down:
        return
    air = race.move.air = air_at(rules, rider.velocity)
    landing = race.track.landing(race.under(rider), air)
    race.events.append(Launched(rider.seat, air, landing.index))
    speed_up(race, rider, rules.ramp.boost, "ramp")
    race.question = Question("trick", rider.seat)


def nothing_to_lose(race: Race, rider: Rider) -> int:
    """Return how much less the rider's tricks need, for having wiped out in company."""
    return race.rules.ramp.after_wipeout if rider.wipeouts and len(race.riders) > 1 else 0


def trick_check(race: Race, rider: Rider, name: str) -> Check:
    dice = trick_dice(race.rules, rider.talents, race.move.air)
    need = trick_need(race.rules, race.weather, rider.talents, name, rider.played)
    need += race.rules.ramp.under_the_flag * flag_is_out(race) - nothing_to_lose(race, rider)
    return Check("trick", "purple", dice, need, _miss, _stick)


def try_trick(race: Race, rider: Rider, name: str, chance: Chance) -> None:
    race.move.trick = name
    race.events.append(Tried(rider.seat, name))
    attempt(race, rider, trick_check(race, rider, name), chance)


def land(race: Race, rider: Rider, chance: Chance) -> None:
    takeoff = race.under(rider)
    _come_down(race, rider, chance)
    descend(race, rider, takeoff)
    race.move.todo = (surface, contact, ramp)


def _stick(race: Race, rider: Rider, chance: Chance) -> None:
    name = race.move.trick
    seconds = rider.trick_seconds + trick_prize(race.rules, rider.talents, name)
    race.set(rider, "trick_seconds", seconds, "trick")
    speed_up(race, rider, race.rules.tricks[name].boost, "trick")
    if hexes := free_air(race):
        race.events.append(FreeAir(rider.seat, hexes))
    land(race, rider, chance)


def _miss(race: Race, rider: Rider, chance: Chance) -> None:
    _come_down(race, rider, chance)
    crash(race, rider, "trick", chance)


def _come_down(race: Race, rider: Rider, chance: Chance) -> None:
    """Complete the flight, even if it is longer than the distance left."""
    move = race.move
    landing = race.track.landing(race.under(rider), move.air)
    move.left = left_on_landing(race, trick=bool(move.trick))
    move.air, move.trick = 0, ""
    enter(race, rider, landing, "flight", chance)
