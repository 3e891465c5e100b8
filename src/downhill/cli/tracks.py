from downhill.cli.options import EditionOption, GameOption, JsonOption
from downhill.cli.output import print_json, print_table
from downhill.engine.record import plain
from downhill.games import find_plugin


def tracks(
    game: GameOption = "downhill", edition: EditionOption = None, as_json: JsonOption = False
) -> None:
    """List the built-in tracks."""
    plugin = find_plugin(game)
    built_in, edition = plugin.need(plugin.tracks, "tracks"), plugin.edition(edition)
    rows = plain(built_in.listing_in(edition) if built_in.listing_in else built_in.listing())
    if as_json:
        print_json([row | {"edition": edition} for row in rows])
    else:
        print_table(rows)
