"""Private: the games. Adding one is a package here and its name in `OFFERED`."""

import os
from importlib import import_module

from downhill.engine.errors import SetupError, unknown
from downhill.plugin.plugin import AnyPlugin

OFFERED = ["downhill", "toboggan", "road"]
EXAMPLES = ["example"]
"""On offer only with DOWNHILL_EXAMPLE=1."""


def load_plugin(game: str) -> AnyPlugin:
    """Import a game's package, whether or not it is on offer. `find_plugin` is for users' input."""
    plugin: AnyPlugin = import_module(f"{__name__}.{game}.plugin").PLUGIN
    return plugin


_EXTRAS = EXAMPLES if os.environ.get("DOWNHILL_EXAMPLE") == "1" else []
PLUGINS = {game: load_plugin(game) for game in OFFERED + _EXTRAS}
GAMES = {key: plugin.game for key, plugin in PLUGINS.items()}


def find_plugin(game: str) -> AnyPlugin:
    if game not in PLUGINS:
        raise SetupError(unknown("game", game, PLUGINS))
    return PLUGINS[game]
