"""The operator's commands. All of them work while the server runs."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from downhill.cli.options import DataOption, JsonOption
from downhill.cli.output import print_json, print_table
from downhill.server.storage.database import open_current, usual_folder

# The server's modules are imported where they are used, so that other commands start quickly.
if TYPE_CHECKING:
    from downhill.server.admin.tasks import Task

tables = typer.Typer(help="List, remove and expire a server's tables.", rich_markup_mode=None)
players = typer.Typer(help="List and remove a server's players.", rich_markup_mode=None)
ratings = typer.Typer(help="Look after a server's ratings.", rich_markup_mode=None)

Ids = Annotated[list[str], typer.Argument(metavar="ID...", help="As `list` shows them.")]
# An id may begin with a hyphen.
_TAKES_IDS = {"ignore_unknown_options": True}


@tables.command("list")
def list_tables(
    player: Annotated[str | None, typer.Option(metavar="ID", help="Only this player's.")] = None,
    data: DataOption = None,
    as_json: JsonOption = False,
) -> None:
    """List the tables, the latest first."""
    from downhill.server.admin import listing

    with open_current(data or usual_folder()) as db:
        _print_rows("tables", listing.tables(db, player), as_json=as_json)


@tables.command("remove", context_settings=_TAKES_IDS)
def remove_tables(ids: Ids, data: DataOption = None, as_json: JsonOption = False) -> None:
    """Delete tables for good. A rated race stays in its players' records, without its replay."""
    from downhill.server.admin.tasks import RemoveTables

    _run(RemoveTables(ids), data, "Tables removed: {removed}.", as_json=as_json)


@tables.command()
def expire(
    days: Annotated[int, typer.Option(min=1, max=36_500, help="How long they have been idle.")],
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only count them.")] = False,
    data: DataOption = None,
    as_json: JsonOption = False,
) -> None:
    """Delete idle tables that no rating, leaderboard, career or competition needs."""
    from downhill.server.admin.tasks import ExpireTables

    words = "Tables expired: {expired}. Removed: {removed}."
    _run(ExpireTables(days, dry_run), data, words, as_json=as_json)


@players.command("list")
def list_players(data: DataOption = None, as_json: JsonOption = False) -> None:
    """List the players, the last to be seen first."""
    from downhill.server.admin import listing

    with open_current(data or usual_folder()) as db:
        _print_rows("players", listing.players(db), as_json=as_json)


@players.command("remove", context_settings=_TAKES_IDS)
def remove_players(ids: Ids, data: DataOption = None, as_json: JsonOption = False) -> None:
    """Delete players for good, as they could themselves."""
    from downhill.server.admin.tasks import RemovePlayers

    _run(RemovePlayers(ids), data, "Players removed: {removed}.", as_json=as_json)


@players.command(context_settings=_TAKES_IDS)
def code(id: str, data: DataOption = None, as_json: JsonOption = False) -> None:
    """Make a code for a player who has lost every device and their recovery code."""
    from downhill.server.admin.tasks import LinkPlayer

    words = "{code} signs one device in, within 15 minutes. Type it under Sign in."
    _run(LinkPlayer(id), data, words, as_json=as_json)


@ratings.command()
def rebuild(data: DataOption = None, as_json: JsonOption = False) -> None:
    """Work every result and rating out again from the stored records."""
    from downhill.server.admin.tasks import RebuildRatings

    _run(RebuildRatings(), data, "Races worked out again: {races}.", as_json=as_json)


def _run(task: "Task", data: Path | None, words: str, *, as_json: bool) -> None:
    """Carry the task out and print its outcome. In the words, a list stands for its length."""
    from downhill.server.admin.orders import carry_out

    outcome = carry_out(data or usual_folder(), task)
    if as_json:
        print_json(outcome)
    else:
        print(
            words.format_map({k: len(v) if isinstance(v, list) else v for k, v in outcome.items()})
        )


def _print_rows(kind: str, rows: Sequence[Mapping[str, Any]], *, as_json: bool) -> None:
    if as_json:
        print_json({kind: rows})
    elif rows:
        print_table(
            {**row, "names": ", ".join(row["names"])} if "names" in row else row for row in rows
        )
    else:
        print(f"There are no {kind}.")
