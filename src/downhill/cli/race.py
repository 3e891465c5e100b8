import secrets
from pathlib import Path
from random import Random
from typing import Annotated

import typer

from downhill.bot_runner.roster import TIME_LIMIT, Fault, Roster, numbered
from downhill.cli.faults import report_fault, report_fault_counts
from downhill.cli.options import EditionOption, GameOption, JsonOption, RulesOption, SetOption
from downhill.cli.output import print_result
from downhill.cli.riders import RidersOption, TimeLimitOption, bot_names
from downhill.cli.rules import house_rules
from downhill.engine.bots import play_out
from downhill.engine.chance import RandomChance
from downhill.engine.errors import RecordError
from downhill.engine.match import AnyMatch, Match
from downhill.engine.record import Player, dumps
from downhill.formats import saving
from downhill.formats.bidi import isolated
from downhill.formats.text import printable
from downhill.games import PLUGINS, find_plugin
from downhill.plugin.plugin import AnyPlugin
from downhill.plugin.setups import Request
from downhill.plugin.wrong_file_hints import hinting_at_other_games


def race(
    riders: RidersOption,
    game: GameOption = "downhill",
    edition: EditionOption = None,
    track: Annotated[str | None, typer.Option(help="A built-in id, 'random' or a file.")] = None,
    mode: Annotated[
        str, typer.Option(help="race, world-cup, time-attack, elimination, heats or tour.")
    ] = "race",
    runs: Annotated[int | None, typer.Option(help="Of heats: 2 to 4.")] = None,
    stages: Annotated[
        str | None, typer.Option(help="Of a tour: 3 to 7, or their courses with commas between.")
    ] = None,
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
    plugin = find_plugin(game)
    seed = secrets.randbelow(10**9) if seed is None else seed
    names = bot_names(riders)
    flags = {"runs": runs, "stages": stages, "ghost": ghost}
    given = {flag: it for flag, it in flags.items() if it is not None}
    request = Request(len(names), track, mode, athlete or (), mode_options=given)
    edition = _edition(plugin, edition, request)
    has_house_rules = plugin.tuning or rules_file or settings
    house = house_rules(plugin, edition, rules_file, settings) if has_house_rules else None
    with hinting_at_other_games(PLUGINS.values(), plugin, track):
        setup = plugin.setup_from_request(request._replace(house=house), Random(f"{seed}/set-up"))
    match = Match(plugin.game, setup, list(map(Player, numbered(names), names)), RandomChance(seed))
    plugin.check_bots(match.state, names, timed=False)
    with Roster(plugin, names, time_limit, _report_fault) as roster:
        play_out(match, roster.new_guarded_bots(), seed)
    if save:
        _save(match, save, seed)
    if not as_json:
        print(f"{plugin.with_edition(plugin.name, plugin.edition_of(setup))}, seed {seed}")
        if house:
            for change in house.notice.changes:
                print(printable(f"{isolated(house.notice.name)}. {change}"))
        _commentate(plugin, match, verbose)
    print_result(match, as_json=as_json, seed=seed, faults=roster.faults)
    _report_fault_counts(roster.faults)


def _edition(plugin: AnyPlugin, asked: int | None, request: Request) -> int | None:
    """Return the edition that was asked for, or else any that the request's files call for."""
    if asked is not None:
        return plugin.edition(asked)
    return plugin.setups.implied_edition(request) if plugin.setups else None


def _save(match: AnyMatch, path: Path, seed: int) -> None:
    try:
        saving.save(path, dumps(match.record()).encode())
    except OSError as error:
        again = f"--seed {seed} plays the same game again"
        raise RecordError(f"Can't save to {path}: {error.strerror}. {again}.") from None


def _commentate(plugin: AnyPlugin, match: AnyMatch, verbose: bool) -> None:
    names = [player.name for player in match.players]
    for state, events in match.history:
        view = match.game.view(state, None)
        for note in filter(None, (plugin.presenter.tell(event, view, names) for event in events)):
            if note.tone == "heading":
                print(f"\n{printable(note.text)}")
            elif verbose or note.tone != "detail":
                who = "" if note.seat is None else f"{names[note.seat]} "
                sums = f": {note.sums}" if note.sums else ""
                print(printable(f"  {who}{note.text}{sums}"))


def _report_fault(fault: Fault) -> None:
    report_fault(fault, f"{fault.bot} in seat {fault.seat}")


def _report_fault_counts(faults: list[Fault]) -> None:
    for seat, bot in sorted({(fault.seat, fault.bot) for fault in faults}):
        report_fault_counts([it for it in faults if it.seat == seat], f"{bot} in seat {seat}")
