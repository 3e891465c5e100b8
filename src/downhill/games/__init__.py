"""Private: the games. Adding one is a package here and a line in `PLUGINS`."""

from downhill.engine.errors import SetupError, unknown
from downhill.games.downhill.plugin import PLUGIN as DOWNHILL
from downhill.games.road.plugin import PLUGIN as ROAD
from downhill.games.toboggan.plugin import PLUGIN as TOBOGGAN
from downhill.plugin.plugin import AnyPlugin

PLUGINS: dict[str, AnyPlugin] = {"downhill": DOWNHILL, "toboggan": TOBOGGAN, "road": ROAD}
GAMES = {key: plugin.game for key, plugin in PLUGINS.items()}


def find_plugin(game: str) -> AnyPlugin:
    if game not in PLUGINS:
        raise SetupError(unknown("game", game, PLUGINS))
    return PLUGINS[game]
