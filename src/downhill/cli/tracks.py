from downhill.cli.options import GameOption, JsonOption
from downhill.cli.output import print_json, print_table
from downhill.games import find_title


def tracks(game: GameOption = "downhill", as_json: JsonOption = False) -> None:
    """List the built-in tracks."""
    (print_json if as_json else print_table)(find_title(game).tracks())
