"""Hazard tokens and ramps lie face down until a rider can see them."""

from downhill.engine.chance import Chance
from downhill.games.downhill.mountain.blueprint import Token
from downhill.games.downhill.rules.events import TurnedUp
from downhill.games.downhill.rules.ruleset import Ruleset, Weather
from downhill.games.downhill.rules.state import Race


def sight_range(rules: Ruleset, weather: Weather) -> int:
    return max(rules.race.sight + weather.sight, 0)


def turn_up_in_sight(race: Race, chance: Chance) -> None:
    sight = sight_range(race.rules, race.weather)
    for rider in race.riders:
        if rider.status == "riding":
            for spot in race.track.spots_within(rider.hex, sight):
                if spot not in race.tokens:
                    turn_up(race, spot, chance)


def turn_up(race: Race, spot: int, chance: Chance) -> None:
    """Draw the spot's token. It is drawn only now, so that no preview can have known it."""
    kinds = race.track.hexes[spot].spot
    hazards = race.rules.lookups.hazards_on(kinds)
    if race.meet.trial and len(kinds) == 1 and hazards:
        # Runs must compare, so where several hazards share the kind, the place picks one.
        hazards = (hazards[spot % len(hazards)],)
    token: Token | None = None
    if "ramp" in kinds:
        token = "ramp"
    elif pile := {kind: n for kind, n in race.bag.items() if n and kind in hazards}:
        token = drawn = chance.draw(pile)
        race.bag = {**race.bag, drawn: pile[drawn] - 1}
    race.tokens = {**race.tokens, spot: token}
    race.events.append(TurnedUp(spot, token))
