"""Downhill in its box."""

from collections.abc import Sequence
from importlib.resources import files
from pathlib import Path
from random import Random
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from downhill.core.bots import RandomBot
from downhill.core.errors import SetupError, TrackError, unknown
from downhill.core.house_rules import parse_house_rules
from downhill.core.title import BotKind, Json
from downhill.games.downhill.analysis.analyst import DownhillAnalyst
from downhill.games.downhill.bots.ace import Ace
from downhill.games.downhill.bots.pro import Pro
from downhill.games.downhill.bots.rookie import Rookie
from downhill.games.downhill.coach.coach import DownhillCoach
from downhill.games.downhill.encoding import DownhillEncoder
from downhill.games.downhill.game import Downhill
from downhill.games.downhill.gist import gist
from downhill.games.downhill.mountain.blueprint import Blueprint
from downhill.games.downhill.mountain.checker import problems
from downhill.games.downhill.mountain.codex import codex, find_track
from downhill.games.downhill.mountain.track import build
from downhill.games.downhill.mountain.trackfile import parse_track, read_track
from downhill.games.downhill.rules.ruleset import MOST_RIDERS, standard_rules
from downhill.games.downhill.rules.setup import Setup, check_riders
from downhill.games.downhill.rules.view import View
from downhill.games.downhill.table.presenter import DownhillPresenter, track_listing
from downhill.games.downhill.tutorial import tutorial_setup

DEFAULT_TRACK = "devils-ridge"


class Options(Struct, forbid_unknown_fields=True):
    """What the lobby may choose."""

    track: str = DEFAULT_TRACK
    track_file: str | None = None
    """The text of a track file, in place of a built-in track."""
    rules_file: str | None = None
    """The text of a file of house rules."""
    rules_name: Annotated[str, Meta(max_length=255)] = "House rules"
    """What that file is called."""
    athletes: tuple[str, ...] = ()
    ride_out: bool = False
    tutorial: bool = False


class DownhillTitle:
    name = "Downhill"
    game = Downhill()
    most_seats = MOST_RIDERS
    presenter = DownhillPresenter()
    coach = DownhillCoach()
    analyst = DownhillAnalyst()
    encoder = DownhillEncoder()
    view_type = View
    tracks = staticmethod(track_listing)
    gist = staticmethod(gist)

    def __init__(self) -> None:
        self.bots = {
            "rookie": BotKind(Rookie, "Brakes for corners and steers round hazards."),
            "pro": BotKind(Pro, "Fast and sound."),
            "ace": BotKind(Ace, "Plans its whole round, and plays to win."),
            "random": BotKind(RandomBot, "Does anything legal, and rarely gets down."),
        }

    def fixed_parts(self, view: View) -> tuple[object, ...]:
        return view.track, view.rules

    def rulebook(self) -> str:
        return (files("downhill.games.downhill") / "rulebook.md").read_text(encoding="utf-8")

    def find_track(self, name: str | None, rng: Random) -> Blueprint:
        return find_track(DEFAULT_TRACK if name is None else name, rng)

    def check_track(self, path: Path) -> str:
        blueprint = read_track(path)
        if found := problems(blueprint):
            lines = [f"{path} can't be raced:", *(problem.message for problem in found)]
            raise TrackError("\n  ".join(lines))
        track = build(blueprint)
        return (
            f"{track.blueprint.name}: {len(track.blueprint.sectors)} sectors, "
            f"{track.length} hexes by the shortest way, {len(track.corners)} corners."
        )

    def setup(
        self, seats: int, track: Blueprint, rng: Random, athletes: tuple[str, ...] = ()
    ) -> Setup:
        check_riders(seats)
        return Setup(track, athletes or tuple(rng.sample(list(standard_rules().athletes), seats)))

    def setup_from_lobby(
        self, seats: int, options: Json, rng: Random, picks: Sequence[str | None] = ()
    ) -> Setup:
        try:
            chosen = msgspec.convert(options, Options)
        except msgspec.ValidationError as error:
            raise SetupError(f"The race's options are wrong: {error}.") from None
        if chosen.tutorial:
            return tutorial_setup()
        setup = self.setup(seats, _lobby_track(chosen, rng), rng)
        if chosen.rules_file is not None:
            house = parse_house_rules(chosen.rules_file, chosen.rules_name, setup.rules)
            setup = self.analyst.with_house_rules(setup, house)
        race = replace(setup.rules.race, ride_out=chosen.ride_out or setup.rules.race.ride_out)
        rules = replace(setup.rules, race=race)
        athletes = chosen.athletes or _with_picks(setup.athletes, picks)
        return replace(setup, athletes=athletes, rules=rules)


def _with_picks(dealt: tuple[str, ...], picks: Sequence[str | None]) -> tuple[str, ...]:
    """Those who didn't pick get athletes that nobody did."""
    spare = (athlete for athlete in dealt if athlete not in picks)
    return tuple(next(spare) if pick is None else pick for pick in picks) or dealt


def _lobby_track(options: Options, rng: Random) -> Blueprint:
    if options.track_file is not None:
        return parse_track(options.track_file, "the track file")
    names = [*codex(), "random"]
    if options.track not in names:
        raise TrackError(unknown("track", options.track, names))
    return find_track(options.track, rng)
