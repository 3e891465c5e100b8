"""Printing results, for people and for scripts."""

import json
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from downhill.engine.match import AnyMatch
from downhill.engine.record import plain
from downhill.formats.bidi import isolated
from downhill.formats.text import printable
from downhill.games import find_plugin


def print_json(document: object) -> None:
    print(json.dumps(plain(document), indent=2))


def print_table(rows: Iterable[Mapping[str, object]]) -> None:
    rows = list(rows)
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    for column, value in rows[0].items():
        heading, is_number = column.replace("_", " ").capitalize(), type(value) in (int, float)
        table.add_column(heading, justify="right" if is_number else "left", overflow="fold")
    for row in rows:
        table.add_row(*(Text(_cell(value)) for value in row.values()))
    console = Console()
    if not console.is_terminal:
        console.width = 200
    console.print(table)


def print_result(match: AnyMatch, *, as_json: bool, **more: object) -> None:
    rows = [
        {"seat": row["seat"], "name": player.name, "bot": player.bot} | row
        for row in plain(match.standings)
        for player in [match.players[row["seat"]]]
    ]
    if as_json:
        edition = find_plugin(match.game.id).edition_of(match.setup)
        print_json({"game": match.game.id, "edition": edition, **more, "standings": rows})
    elif not rows:
        print(f"The game is sound so far, and unfinished after {len(match.entries)} decisions.")
    else:
        print_standings(rows)


def print_standings(rows: Sequence[Mapping[str, Any]]) -> None:
    """Print a finished game's rows, each with its seat's `name`, and then who won."""
    hidden = ("seat", "bot", "won")
    print_table({key: row[key] for key in row if key not in hidden} for row in rows)
    winners = [isolated(printable(row["name"])) for row in rows if row["won"]]
    print(f"{' and '.join(winners) or 'Nobody'} {'win' if len(winners) > 1 else 'wins'}.")


def _cell(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list):
        return " ".join(map(_cell, value))
    return "–" if value is None else isolated(printable(str(value)))
