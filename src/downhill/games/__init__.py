"""Private: the games. Adding one is a package here and a line in `TITLES`."""

from downhill.core.errors import SetupError, unknown
from downhill.core.title import Title
from downhill.games.downhill.title import DownhillTitle
from downhill.games.road.title import RoadTitle
from downhill.games.toboggan.title import TobogganTitle

TITLES: dict[str, Title] = {
    "downhill": DownhillTitle(),
    "toboggan": TobogganTitle(),
    "road": RoadTitle(),
}
GAMES = {key: title.game for key, title in TITLES.items()}


def find_title(game: str) -> Title:
    if game not in TITLES:
        raise SetupError(unknown("game", game, TITLES))
    return TITLES[game]
