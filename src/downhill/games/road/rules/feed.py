"""Feed zones, and the tiles that they give."""

from downhill.engine.chance import Chance
from downhill.games.road.rules.events import Befell, Cause
from downhill.games.road.rules.ruleset import Ruleset
from downhill.games.road.rules.state import Race, Rider


def draw_tile(rules: Ruleset, chance: Chance) -> int:
    tiles = range(rules.feed.least, rules.feed.most + 1)
    return int(chance.draw(dict.fromkeys(map(str, tiles), 1)))


def collect(race: Race, rider: Rider, chance: Chance) -> None:
    zones = race.course.feed_zones
    while rider.zones < len(zones) and rider.row >= zones[rider.zones]:
        rider.zones += 1
        _set_tiles(race, rider, (*race.feed[rider.number], draw_tile(race.rules, chance)))
        race.events.append(Befell(rider.number, "fed"))


def eat(race: Race, rider: Rider, tile: int, cause: Cause = "feed") -> None:
    held = list(race.feed[rider.number])
    held.remove(tile)
    _set_tiles(race, rider, tuple(held))
    race.gain(rider, tile, cause)


def _set_tiles(race: Race, rider: Rider, tiles: tuple[int, ...]) -> None:
    race.feed = (*race.feed[: rider.number], tiles, *race.feed[rider.number + 1 :])
