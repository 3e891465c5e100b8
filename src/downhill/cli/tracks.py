from downhill.cli.options import GameOption, JsonOption
from downhill.cli.output import print_json, print_table
from downhill.engine.record import plain
from downhill.games import find_plugin


def tracks(game: GameOption = "downhill", as_json: JsonOption = False) -> None:
    """List the built-in tracks."""
    plugin = find_plugin(game)
    listing = plugin.need(plugin.tracks, "tracks").listing()
    (print_json if as_json else print_table)(plain(listing))
