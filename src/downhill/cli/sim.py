import secrets
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from downhill.bot_runner.roster import TIME_LIMIT
from downhill.cli.options import (
    EditionOption,
    GameOption,
    JsonOption,
    RulesOption,
    SaveRulesOption,
    SetOption,
)
from downhill.cli.output import print_json
from downhill.cli.riders import RidersOption, TimeLimitOption, bot_names
from downhill.cli.rules import house_rules, save_house_rules, warn_of_slips
from downhill.cli.sim_files import Report, spreadsheet
from downhill.cli.sim_summary import print_faults, print_summary
from downhill.cli.stopping import stop_requests
from downhill.engine.errors import SetupError
from downhill.games import find_plugin
from downhill.lab import variants
from downhill.lab.document import document
from downhill.lab.picks import PickedStudy, credit_picks, with_picks
from downhill.lab.results import Results
from downhill.lab.run import run
from downhill.lab.study import Study, find_tracks

_SIGNALLED = 128
"""Shells report a program that a signal ended as this plus the signal's number."""


def sim(
    riders: RidersOption,
    races: Annotated[int, typer.Option(min=1, help="On each track, under each ruleset.")] = 1000,
    game: GameOption = "downhill",
    edition: EditionOption = None,
    track: Annotated[
        list[str] | None, typer.Option(help="An id, a file, or 'codex' for all. May be repeated.")
    ] = None,
    athlete: Annotated[
        list[str] | None, typer.Option(help="An id or a build file. Repeat it for each rider.")
    ] = None,
    seed: Annotated[int | None, typer.Option(help="One seed always gives one result.")] = None,
    jobs: Annotated[int | None, typer.Option(min=1, help="Workers. [default: all cores]")] = None,
    cluster: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask scheduler's workers.")
    ] = None,
    settings: SetOption = None,
    rules_file: RulesOption = None,
    save_rules: SaveRulesOption = None,
    versus: Annotated[
        list[str] | None,
        typer.Option(metavar="RULES", help="Compare with KEY=VALUE, a file or 'standard'."),
    ] = None,
    sweep: Annotated[
        str | None, typer.Option(metavar="KEY=4..8", help="Try each value of one number.")
    ] = None,
    csv: Annotated[Path | None, typer.Option(help="Write a row for each rider and race.")] = None,
    report: Annotated[Path | None, typer.Option(help="Write a report as one HTML file.")] = None,
    time_limit: TimeLimitOption = TIME_LIMIT,
    as_json: JsonOption = False,
) -> None:
    """Play many races, with seats, athletes and starting positions rotated."""
    if sweep and versus:
        raise SetupError("Use --sweep or --versus, not both.")
    plugin = find_plugin(game)
    plugin.need(plugin.analyst, "measures for the lab")
    seed = secrets.randbelow(10**9) if seed is None else seed
    house = house_rules(plugin, edition, rules_file, settings)
    swept, rulesets = (
        variants.sweep(house, sweep) if sweep else ("", variants.versus(house, versus or []))
    )
    for rival, variant in zip(versus or [], rulesets[1:], strict=False):
        warn_of_slips(plugin, variant.rules, rival)
    tracks = find_tracks(plugin, track or [], seed, house.edition)
    study = Study(game, tuple(bot_names(riders)), tracks, rulesets, races, seed, time_limit, swept)
    if athlete:
        study = with_picks(study, athlete, house)
    study.check()
    save_house_rules(house, save_rules)
    results, page = Results(study), Report(report) if report else None
    with stop_requests() as stop, ExitStack() as files:
        write = files.enter_context(spreadsheet(csv)) if csv else None
        if page:
            files.callback(page.finish, results)  # Even if a worker or the cluster fails.
        with _progress(study.total, page) as show:
            run(study, jobs, cluster, results, on_rows=write, on_progress=show, stopped=stop.asked)
    if as_json:
        found = document(results)
        if isinstance(study, PickedStudy):
            credit_picks(found, study)
        print_json(found)
    else:
        print_summary(results)
    print_faults(results)
    if results.played < study.total:
        print(f"Stopped after {results.played:,} of {study.total:,} races.", file=sys.stderr)
        raise typer.Exit(_SIGNALLED + stop.signal)


@contextmanager
def _progress(total: int, page: Report | None) -> Iterator[Callable[[Results], None]]:
    console = Console(stderr=True)
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    hidden = not console.is_terminal
    with Progress(
        *columns, console=console, transient=True, refresh_per_second=4, disable=hidden
    ) as progress:
        task = progress.add_task("Racing", total=total)

        def show(results: Results) -> None:
            progress.update(task, completed=results.played)
            if page:
                page.draft(results)

        yield show
