"""Surfaces: hazards and the chasm, and sliding across the trail into them."""

from functools import partial

from downhill.engine.chance import Chance
from downhill.games.downhill.mountain.blueprint import Hazard
from downhill.games.downhill.mountain.hexes import Hex
from downhill.games.downhill.mountain.hexgrid import Side
from downhill.games.downhill.rules.checks import attempt
from downhill.games.downhill.rules.contact import contact, rivals_met
from downhill.games.downhill.rules.crashes import crash, hit_wall, hurt, wipe_out
from downhill.games.downhill.rules.events import Cause, Mishap
from downhill.games.downhill.rules.position import end_move, enter
from downhill.games.downhill.rules.ruleset import Ruleset, Talents, Weather
from downhill.games.downhill.rules.state import Check, Race, Rider
from downhill.games.downhill.rules.velocity import Band, band, descend, slow_down


def hazard_at(race: Race, hex: int) -> Hazard | None:
    token = race.tokens.get(hex)
    return None if token == "ramp" else token


def hazard_need(rules: Ruleset, weather: Weather, talents: Talents, hazard: Hazard) -> int:
    """Return the lowest face that passes the hazard's check."""
    change = weather.fails_on.get(hazard, 0) + talents.fails_on.get(hazard, 0)
    return rules.hazards[hazard].fails_on + change + 1


def friction(rules: Ruleset, talents: Talents, hazard: Hazard) -> int:
    return 0 if talents.ignores_friction else rules.hazards[hazard].friction


def surface(race: Race, rider: Rider, chance: Chance) -> None:
    """Check the hex that the rider has just entered."""
    if race.under(rider).chasm:
        crash(race, rider, "chasm", chance)
    elif hazard := hazard_at(race, rider.hex):
        rules = race.rules.hazards[hazard]
        slow_down(race, rider, friction(race.rules, rider.talents, hazard), hazard)
        need = hazard_need(race.rules, race.weather, rider.talents, hazard)
        attempt(race, rider, Check(hazard, rules.die, 1, need, _fail), chance)


def drift(race: Race, rider: Rider, side: Side, cause: Cause, chance: Chance) -> None:
    """Slide toward an edge until a hazard or the wall is in the way. The move ends."""
    race.events.append(Mishap(rider.seat, "drift", cause))
    end_move(race, rider)
    rider.slingshot = 0
    _drift_on(side, cause, race, rider, chance)


def skid(race: Race, rider: Rider, side: Side, cause: Cause, chance: Chance) -> None:
    """Slide all the way into the wall, which at Terminal is a wipeout. Only a chasm stops it."""
    end_move(race, rider)
    race.move.todo, rider.slingshot = (), 0
    _skid_on(side, cause, race, rider, chance)


def _drift_on(side: Side, cause: Cause, race: Race, rider: Rider, chance: Chance) -> None:
    while rider.active:
        if race.under(rider).chasm or hazard_at(race, rider.hex):
            race.move.todo = (surface, contact)
        elif _slides_into_rival(race, rider):
            race.move.todo = (contact, partial(_drift_on, side, cause))
        elif path := race.track.across(race.under(rider), side):
            _slide(race, rider, path[0], chance)
            continue
        else:
            hit_wall(race, rider, cause)
        return


def _skid_on(side: Side, cause: Cause, race: Race, rider: Rider, chance: Chance) -> None:
    while rider.active:
        if race.under(rider).chasm:
            crash(race, rider, "chasm", chance)
        elif _slides_into_rival(race, rider):
            race.move.todo = (contact, partial(_skid_on, side, cause))
        elif path := race.track.across(race.under(rider), side):
            enter(race, rider, path[0], "slide", chance)
            continue
        elif band(race.rules, rider.velocity) is Band.TERMINAL:
            wipe_out(race, rider, cause)
        else:
            hit_wall(race, rider, cause)
        return


def _slides_into_rival(race: Race, rider: Rider) -> bool:
    counts = race.rules.switches.slides_make_contact
    return counts and bool(rivals_met(race, rider, rider.hex, rider.velocity))


def _slide(race: Race, rider: Rider, hex: Hex, chance: Chance) -> None:
    origin = race.under(rider)
    enter(race, rider, hex, "slide", chance)
    descend(race, rider, origin)


def _fail(race: Race, rider: Rider, chance: Chance) -> None:
    hazard = hazard_at(race, rider.hex)
    assert hazard is not None
    rules = race.rules.hazards[hazard]
    match rules.failure:
        case "slide":
            _lose_steering(race, rider, hazard, chance)
        case "bog":
            race.events.append(Mishap(rider.seat, "bogged", hazard))
            slow_down(race, rider, rider.velocity - 1, hazard)
            end_move(race, rider)
        case "skid":
            skid(race, rider, race.track.nearer_edge(race.under(rider)), hazard, chance)
        case "wipeout":
            wipe_out(race, rider, hazard)
        case "stumble":
            race.events.append(Mishap(rider.seat, "stumble", hazard))
    hurt(race, rider, rules.stamina, rules.damage, hazard)


def _lose_steering(race: Race, rider: Rider, hazard: Hazard, chance: Chance) -> None:
    race.events.append(Mishap(rider.seat, "drift", hazard))
    race.move.steering_lost = True
    hex = race.under(rider)
    if path := race.track.across(hex, race.track.outward(hex)):
        _slide(race, rider, path[0], chance)
        race.move.todo = (surface, contact)
    else:
        race.move.todo = ()
        hit_wall(race, rider, hazard)
