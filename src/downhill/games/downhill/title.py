"""Downhill in its box."""

from importlib.resources import files
from pathlib import Path
from random import Random

from downhill.core.bots import RandomBot
from downhill.core.errors import TrackError
from downhill.core.files import decode_text
from downhill.core.title import BotKind
from downhill.games.downhill.analysis.analyst import DownhillAnalyst
from downhill.games.downhill.bots.ace import Ace
from downhill.games.downhill.bots.pro import Pro
from downhill.games.downhill.bots.rookie import Rookie
from downhill.games.downhill.builder.builder import DownhillBuilder
from downhill.games.downhill.coach.coach import DownhillCoach
from downhill.games.downhill.encoding import DownhillEncoder
from downhill.games.downhill.game import Downhill
from downhill.games.downhill.gist import gist
from downhill.games.downhill.kit.box import kit
from downhill.games.downhill.modes import arranging, scores
from downhill.games.downhill.modes.builds import parse_build
from downhill.games.downhill.mountain.blueprint import Blueprint
from downhill.games.downhill.mountain.checker import problems
from downhill.games.downhill.mountain.track import build
from downhill.games.downhill.mountain.trackfile import read_track
from downhill.games.downhill.rules.athletes import Build, check_build
from downhill.games.downhill.rules.ruleset import MOST_RIDERS, standard_rules
from downhill.games.downhill.rules.setup import Setup, check_riders
from downhill.games.downhill.rules.view import View
from downhill.games.downhill.table.presenter import DownhillPresenter, track_listing


class DownhillTitle:
    name = "Downhill"
    game = Downhill()
    most_seats = MOST_RIDERS
    presenter = DownhillPresenter()
    coach = DownhillCoach()
    analyst = DownhillAnalyst()
    builder = DownhillBuilder()
    encoder = DownhillEncoder()
    view_type = View
    tracks = staticmethod(track_listing)
    kit = staticmethod(kit)
    gist = staticmethod(gist)
    find_track = staticmethod(arranging.find_track)
    setup_from_request = staticmethod(arranging.from_request)
    setup_from_lobby = staticmethod(arranging.from_lobby)
    fewest_seats = staticmethod(arranging.fewest_seats)
    most_seats_with = staticmethod(arranging.most_seats)
    leaderboard = staticmethod(scores.leaderboard)
    score = staticmethod(scores.score)

    def __init__(self) -> None:
        self.tools = {"build": _checked_build}
        self.bots = {
            "rookie": BotKind(Rookie, "Brakes for corners and steers round hazards."),
            "pro": BotKind(Pro, "Fast and sound."),
            "ace": BotKind(Ace, "Plans its whole round, and plays to win."),
            "random": BotKind(RandomBot, "Does anything legal, and rarely gets down."),
        }

    def fixed_parts(self, view: View) -> tuple[object, ...]:
        return *view.meet.tracks, view.rules

    def rulebook(self) -> str:
        return (files("downhill.games.downhill") / "rulebook.md").read_text(encoding="utf-8")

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
        return Setup(track, athletes or arranging.dealt(seats, rng))


def _checked_build(data: bytes, name: str) -> Build:
    build = parse_build(decode_text(data), name)
    check_build(standard_rules(), build)
    return build
