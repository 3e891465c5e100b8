"""Weather tokens: laying them, and revealing them. Their effects are in the rules they change."""

from typing import get_args

from downhill.engine.chance import Chance
from downhill.games.road.rules.events import Revealed, Weather
from downhill.games.road.rules.state import Race, Rider

TOKENS: tuple[Weather, ...] = get_args(Weather)
WIND: dict[Weather | None, int] = {
    "headwind-1": 1,
    "headwind-2": 2,
    "tailwind-1": -1,
    "tailwind-2": -2,
}
SIGHT = 2
"""Tiles."""


def lay_tokens(tiles: int, count: int, chance: Chance) -> dict[int, Weather | None]:
    laid: list[int] = []
    for _ in range(min(count, tiles)):
        laid.append(int(chance.draw({str(tile): 1 for tile in range(tiles) if tile not in laid})))
    return dict.fromkeys(sorted(laid))


def reveal(race: Race, row: int, chance: Chance) -> None:
    """Turn over the tokens that come in sight when the head of the race reaches that row."""
    seen = race.course.row(row).tile + SIGHT
    for tile in [tile for tile, token in race.weather.items() if token is None and tile <= seen]:
        token = chance.draw({each: 1 for each in TOKENS if each not in race.weather.values()})
        race.weather = race.weather | {tile: token}
        race.events.append(Revealed(tile, token))


def forced_feed(race: Race, rider: Rider, start: int, end: int) -> int:
    """Return the feed tile that the heat cashes on a move between those rows, or 0."""
    held, tiles = race.feed[rider.number], race.course.tiles_between(start, end)
    is_hot = end - start >= race.rules.heat_from and "heat" in map(race.weather.get, tiles)
    return held[0] if held and is_hot else 0
