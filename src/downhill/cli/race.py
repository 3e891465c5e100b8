import secrets
from pathlib import Path
from random import Random
from typing import Annotated

import typer

from downhill.cli.options import GameOption, JsonOption
from downhill.cli.output import print_result
from downhill.cli.riders import (
    RidersOption,
    TimeLimitOption,
    bot_names,
    players_for,
    report_fault,
    report_fault_counts,
)
from downhill.cli.rules import RulesOption, SetOption, house_rules
from downhill.core import saving
from downhill.core.bidi import isolated
from downhill.core.bots import play_out
from downhill.core.chance import RandomChance
from downhill.core.errors import RecordError
from downhill.core.match import AnyMatch, Match
from downhill.core.mix_ups import noticing_mix_ups
from downhill.core.record import dumps
from downhill.core.roster import TIME_LIMIT, Roster
from downhill.core.text import printable
from downhill.core.title import Request, Title
from downhill.games import TITLES, find_title


def race(
    riders: RidersOption,
    game: GameOption = "downhill",
    track: Annotated[str | None, typer.Option(help="A built-in id, 'random' or a file.")] = None,
    mode: Annotated[
        str, typer.Option(help="race, world-cup, time-attack, elimination or heats.")
    ] = "race",
    runs: Annotated[int | None, typer.Option(help="Of heats: 2 to 4.")] = None,
    ghost: Annotated[Path | None, typer.Option(help="A saved Time Attack to ride against.")] = None,
    athlete: Annotated[
        list[str] | None, typer.Option(help="An id or a build file. Repeat it for each seat.")
    ] = None,
    seed: Annotated[int | None, typer.Option(help="One seed always gives one result.")] = None,
    save: Annotated[Path | None, typer.Option(help="Write the record to this file.")] = None,
    settings: SetOption = None,
    rules_file: RulesOption = None,
    time_limit: TimeLimitOption = TIME_LIMIT,
    verbose: Annotated[bool, typer.Option("--verbose", help="Itemise every cost.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Let bots play one game, with commentary and the result."""
    title = find_title(game)
    seed = secrets.randbelow(10**9) if seed is None else seed
    names = bot_names(riders)
    house = house_rules(title, rules_file, settings)
    request = Request(len(names), track, mode, athlete or (), house, runs, ghost)
    with noticing_mix_ups(TITLES.values(), title, track):
        setup = title.setup_from_request(request, Random(f"{seed}/set-up"))
    match = Match(title.game, setup, players_for(names), RandomChance(seed))
    with Roster(title, names, time_limit, report_fault) as roster:
        play_out(match, roster.new_bots(), seed)
    if save:
        _save(match, save, seed)
    if not as_json:
        print(f"{title.name}, seed {seed}")
        for change in house.notice.changes:
            print(printable(f"{isolated(house.notice.name)}. {change}"))
        _commentate(title, match, verbose)
    print_result(match, as_json=as_json, seed=seed, faults=roster.faults)
    report_fault_counts(roster.faults)


def _save(match: AnyMatch, path: Path, seed: int) -> None:
    try:
        saving.save(path, dumps(match.record()).encode())
    except OSError as error:
        again = f"--seed {seed} plays the same game again"
        raise RecordError(f"Can't save to {path}: {error.strerror}. {again}.") from None


def _commentate(title: Title, match: AnyMatch, verbose: bool) -> None:
    names = [player.name for player in match.players]
    for state, events in match.history:
        view = match.game.view(state, None)
        for note in filter(None, (title.presenter.tell(event, view, names) for event in events)):
            if note.tone == "heading":
                print(f"\n{printable(note.text)}")
            elif verbose or note.tone != "detail":
                who = "" if note.seat is None else f"{names[note.seat]} "
                print(printable(f"  {who}{note.text}"))
