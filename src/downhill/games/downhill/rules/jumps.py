"""Ramps, flights and tricks."""

from downhill.engine.chance import Chance
from downhill.games.downhill.rules.checks import attempt
from downhill.games.downhill.rules.contact import contact
from downhill.games.downhill.rules.crashes import crash
from downhill.games.downhill.rules.events import Launched, Tried
from downhill.games.downhill.rules.hazards import surface
from downhill.games.downhill.rules.position import enter
from downhill.games.downhill.rules.state import Check, Question, Race, Rider
from downhill.games.downhill.rules.velocity import band, descend, speed_up


def ramp(race: Race, rider: Rider, chance: Chance) -> None:
    """Launch a rider who has entered a ramp fast enough."""
    rules = race.rules.ramp
    if race.tokens.get(rider.hex) != "ramp" or rider.velocity < rules.launch_at or rider.down:
        return
    air = race.move.air = max(int(band(race.rules, rider.velocity)), 1)
    landing = race.track.landing(race.under(rider), air)
    race.events.append(Launched(rider.seat, air, landing.index))
    speed_up(race, rider, rules.boost, "ramp")
    race.question = Question("trick", rider.seat)


def trick_check(race: Race, rider: Rider, name: str) -> Check:
    rules = race.rules
    dice = min(race.move.air + rider.talents.trick_dice, rules.ramp.most_dice)
    bonus = rider.talents.trick_bonus + sum(rules.cards[card].trick for card in rider.played)
    need = rules.tricks[name].need + race.weather.trick_need - bonus
    return Check("trick", "purple", dice, need, _miss, _stick)


def trick_seconds(race: Race, rider: Rider, name: str) -> int:
    seconds = race.rules.tricks[name].seconds + rider.talents.trick_seconds
    return min(seconds, race.rules.ramp.most_seconds)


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
    seconds = rider.trick_seconds + trick_seconds(race, rider, name)
    race.set(rider, "trick_seconds", seconds, "trick")
    speed_up(race, rider, race.rules.tricks[name].boost, "trick")
    land(race, rider, chance)


def _miss(race: Race, rider: Rider, chance: Chance) -> None:
    _come_down(race, rider, chance)
    crash(race, rider, "trick", chance)


def _come_down(race: Race, rider: Rider, chance: Chance) -> None:
    """A flight is always completed, even if it is longer than the distance left."""
    move = race.move
    landing = race.track.landing(race.under(rider), move.air)
    move.left = max(move.left - move.air - 1, 0)
    move.air, move.trick = 0, ""
    enter(race, rider, landing, "flight", chance)
