from contextlib import closing
from random import Random
from typing import Annotated

import typer

from downhill.bot_runner.roster import TIME_LIMIT, Roster
from downhill.cli.faults import report_fault, report_fault_counts, warn
from downhill.cli.options import JsonOption
from downhill.cli.output import print_json, print_standings
from downhill.cli.riders import TimeLimitOption
from downhill.engine.errors import SetupError
from downhill.games import find_plugin

_LONGEST_NAME = 30


def join(
    link: Annotated[str, typer.Argument(help="The table's invite link, or a seat's private one.")],
    bot: Annotated[str, typer.Option(help="A built-in bot, or package.module:Class.")],
    name: Annotated[str | None, typer.Option(help="At the table. [default: the bot's]")] = None,
    athlete: Annotated[str | None, typer.Option(help="An athlete's id, or a line-up.")] = None,
    secret: Annotated[
        str | None, typer.Option(envvar="DOWNHILL_SECRET", help="Play the seat that has this.")
    ] = None,
    passphrase: Annotated[
        str | None, typer.Option(envvar="DOWNHILL_PASSPHRASE", help="The club's, if it has one.")
    ] = None,
    seed: Annotated[int | None, typer.Option(help="For the bot's own luck.")] = None,
    time_limit: TimeLimitOption = TIME_LIMIT,
    as_json: JsonOption = False,
) -> None:
    """Seat a bot at an online table, and let it play to the end."""
    # Only this command needs a client, and it is slow to import.
    from downhill.bot_runner.remote_seat import RemoteSeat, Table
    from downhill.bot_runner.table_client import TableClient, read_link

    address = read_link(link)
    address = address._replace(secret=address.secret or (secret or "").strip())
    rng = Random(seed)
    with closing(TableClient(address, passphrase)) as client:
        table = client.ask("GET", "", Table)
        if address.secret and not table.you.seats:
            raise SetupError("No seat at this table has that secret. Leave it out for a new seat.")
        if address.secret and (name or athlete):
            raise SetupError("A seat that has a secret keeps its own name and athlete.")
        plugin = find_plugin(table.game)
        with Roster(plugin, [bot], time_limit, lambda it: report_fault(it, it.bot)) as roster:
            seat = RemoteSeat(client, plugin, roster.new_guarded_bots()[0], rng, warn)
            if not address.secret:
                seat.sit_down(name or bot.rpartition(":")[2][:_LONGEST_NAME], athlete)
                warn(f"Seated. If this stops, run it again with DOWNHILL_SECRET={client.secret}")
            if table.phase == "lobby":
                warn("The bot is ready, and waits for someone to start the game.")
            try:
                ending = seat.play()
            except KeyboardInterrupt:
                if not address.secret:
                    seat.leave_lobby()
                raise
    if as_json:
        played = {"game": table.game, "table": client.id, "seats": ending.table.you.seats}
        print_json({**played, "faults": roster.faults, "standings": ending.rows})
    else:
        print_standings(ending.rows)
    report_fault_counts(roster.faults, bot)
