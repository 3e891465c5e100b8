"""Private: the games. Adding one is a package here and a line in `TITLES`."""

from downhill.core.errors import SetupError, unknown
from downhill.core.title import Title
from downhill.games.downhill.title import DownhillTitle

TITLES: dict[str, Title] = {
    "downhill": DownhillTitle(),
}
GAMES = {key: title.game for key, title in TITLES.items()}


def find_title(game: str) -> Title:
    if game not in TITLES:
        raise SetupError(unknown("game", game, TITLES))
    return TITLES[game]
