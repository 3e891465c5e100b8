"""The weather gauge. Each weather's effect is in the rule that it changes."""

from downhill.engine.chance import Chance
from downhill.games.downhill.rules.events import Rolled, WeatherSet
from downhill.games.downhill.rules.state import Race


def roll_weather(race: Race, chance: Chance) -> None:
    race.weather_id = chance.draw(dict.fromkeys(race.rules.weathers, 1))
    race.events.append(WeatherSet(race.weather_id))


def shift_weather(race: Race, chance: Chance) -> None:
    """Roll once for each sector that the leader has newly entered."""
    if len(race.rules.weathers) == 1:
        return
    hexes = race.track.hexes
    furthest = max([hexes[rider.hex].sector for rider in race.riders])
    need = race.rules.race.weather_shifts_on
    while race.lead_sector < furthest:
        race.lead_sector += 1
        roll = Rolled(None, "weather", "red", chance.roll(1, need=need), need)
        race.events.append(roll)
        if not roll.failed:
            roll_weather(race, chance)
