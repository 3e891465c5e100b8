"""Downhill's parts, put together."""

import sys
from importlib.resources import files
from pathlib import Path

from msgspec.structs import replace

from downhill.engine.bots import RandomBot
from downhill.engine.errors import TrackError
from downhill.formats.files import decode_text
from downhill.games.downhill.analysis.analyst import DownhillAnalyst
from downhill.games.downhill.bots.ace import Ace
from downhill.games.downhill.bots.guide import Guide
from downhill.games.downhill.bots.levels import levels
from downhill.games.downhill.bots.pro import Pro
from downhill.games.downhill.bots.rookie import Rookie
from downhill.games.downhill.builder.builder import DownhillBuilder
from downhill.games.downhill.coach.hints import hint
from downhill.games.downhill.coach.review import TOPICS, legs, review
from downhill.games.downhill.content_warnings import content_warnings
from downhill.games.downhill.encoding import DownhillEncoder
from downhill.games.downhill.game import Downhill, foresee
from downhill.games.downhill.gist import gist
from downhill.games.downhill.kit.box import kit
from downhill.games.downhill.modes import arranging, conditions
from downhill.games.downhill.modes.builds import parse_build
from downhill.games.downhill.modes.editions import STANDARDS
from downhill.games.downhill.mountain.blueprint import Blueprint
from downhill.games.downhill.mountain.checker import problems
from downhill.games.downhill.mountain.track import build
from downhill.games.downhill.mountain.trackfile import read_track
from downhill.games.downhill.previews import previews
from downhill.games.downhill.results import RESULTS
from downhill.games.downhill.rules.actions import Action
from downhill.games.downhill.rules.athletes import Build, check_build
from downhill.games.downhill.rules.ruleset import NEWEST_EDITION, Builds, standard_rules
from downhill.games.downhill.rules.setup import Setup
from downhill.games.downhill.rules.view import View, imagine
from downhill.games.downhill.solver.estimator import timetable_for
from downhill.games.downhill.solver.timetable import par_time
from downhill.games.downhill.table.lobby import roster_tool, track_listing
from downhill.games.downhill.table.presenter import PRESENTER
from downhill.plugin.coach import Coach
from downhill.plugin.leaderboard import Leaderboards
from downhill.plugin.plugin import BotKind, Odds, Plugin, Tuning
from downhill.plugin.setups import Setups
from downhill.plugin.tracks import Tracks


def _par(view: View, leg: int) -> int:
    meet = view.meet
    if meet.trial:
        return meet.trial.par
    return par_time(meet.tracks[min(leg, len(meet.tracks) - 1)], view.rules)


def _prepare(view: View) -> None:
    for rider in view.riders:
        timetable_for(imagine(view), rider)


def _check_track(path: Path) -> str:
    blueprint = read_track(path)
    if found := problems(blueprint):
        lines = [f"{path} can't be raced:", *(problem.message for problem in found)]
        raise TrackError("\n  ".join(lines))
    track = build(blueprint)
    return (
        f"{track.blueprint.name}: {len(track.blueprint.sectors)} sectors, "
        f"{track.length} hexes by the shortest way, {len(track.corners)} corners."
    )


def _open_build(data: bytes, name: str) -> Build:
    """Return the build in a file, whatever it costs, since house rules may raise the budget."""
    build = parse_build(decode_text(data), name)
    check_build(replace(standard_rules(), builds=Builds(budget=sys.maxsize)), build)
    return build


PLUGIN: Plugin[Setup, Action, View, Blueprint] = Plugin(
    name="Downhill",
    game=Downhill(),
    presenter=PRESENTER,
    bots={
        "rookie": BotKind(Rookie, "Brakes for corners and steers round hazards."),
        "pro": BotKind(Pro, "Fast and sound."),
        "ace": BotKind(Ace, "Plans its whole round, and plays to win."),
        **{id: BotKind(it.bot, f"{it.name}. {it.style}") for id, it in levels().items()},
        "random": BotKind(RandomBot, "Does anything legal, and rarely gets down."),
        "guide": BotKind(Guide, "The tutorial's rival. Elsewhere, a rookie.", offered=False),
    },
    rulebook=files("downhill.games.downhill") / "rulebook.md",
    older_rulebooks={1: files("downhill.games.downhill") / "rulebook-first-edition.md"},
    setups=Setups(
        from_lobby=arranging.from_lobby,
        from_request=arranging.from_request,
        seat_counts=arranging.seat_counts,
        implied_edition=arranging.implied_edition,
    ),
    tracks=Tracks(
        listing=track_listing,
        find=arranging.find_track,
        name=lambda it: it.name,
        check=_check_track,
        listing_in=track_listing,
    ),
    tuning=Tuning(
        standards=STANDARDS,
        notice=lambda setup: setup.house,
        descriptions=files("downhill.games.downhill") / "descriptions.toml",
        previews=previews,
        warnings=content_warnings,
    ),
    odds=Odds(view_type=View, foresee=foresee, gist=gist),
    coach=Coach(hint=hint, review=review, legs=legs, topics=TOPICS, par=_par, prepare=_prepare),
    analyst=DownhillAnalyst(),
    builder=DownhillBuilder(),
    kit=kit,
    encoder=DownhillEncoder(),
    leaderboards=Leaderboards(contest=conditions.contest, score=conditions.score),
    results=RESULTS,
    tools={"build": _open_build, "roster": roster_tool(NEWEST_EDITION), "roster-1": roster_tool(1)},
    fixed_parts=lambda view: (*view.meet.tracks, view.rules),
)
