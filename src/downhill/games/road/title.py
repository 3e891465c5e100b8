"""Road Race in its box."""

from collections.abc import Sequence
from importlib.resources import files
from pathlib import Path

from downhill.core.bots import RandomBot
from downhill.core.game import Event
from downhill.core.match import AnyMatch
from downhill.core.title import BotKind, Json, Tool
from downhill.games.road import arranging
from downhill.games.road.analyst import RoadAnalyst
from downhill.games.road.bots.directors import Ace, Pro
from downhill.games.road.bots.rookie import Rookie
from downhill.games.road.builder import RoadBuilder
from downhill.games.road.course.files import read_course
from downhill.games.road.course.shelf import courses, find_course
from downhill.games.road.encoding import RoadEncoder
from downhill.games.road.game import RoadRace, Setup
from downhill.games.road.kit import kit
from downhill.games.road.rules.events import Rolled
from downhill.games.road.rules.ruleset import TEAMS
from downhill.games.road.rules.state import Race
from downhill.games.road.table.presenter import RoadCoach, RoadPresenter, describe


class RoadTitle:
    name = "Road Race"
    game = RoadRace()
    most_seats = TEAMS[-1]
    presenter = RoadPresenter()
    coach = RoadCoach()
    analyst = RoadAnalyst()
    builder = RoadBuilder()
    encoder = RoadEncoder()
    view_type = Race
    find_track = staticmethod(find_course)
    setup = staticmethod(arranging.standard)
    kit = staticmethod(kit)
    setup_from_request = staticmethod(arranging.from_request)
    setup_from_lobby = staticmethod(arranging.from_lobby)

    def __init__(self) -> None:
        self.tools: dict[str, Tool] = {}
        self.bots = {
            "rookie": BotKind(Rookie, "Attacks on a whim, and chases anything."),
            "pro": BotKind(Pro, "Paces every rider to the line."),
            "ace": BotKind(Ace, "Times its attacks, and works the wheels."),
            "random": BotKind(RandomBot, "Does anything legal."),
        }

    def fixed_parts(self, view: Race) -> tuple[object, ...]:
        return (view.course,)

    def gist(self, event: Event) -> Event | None:
        """All that a roll did is in the events that follow it."""
        return None if isinstance(event, Rolled) else event

    def rulebook(self) -> str:
        return (files("downhill.games.road") / "rulebook.md").read_text(encoding="utf-8")

    def tracks(self) -> Sequence[dict[str, Json]]:
        return [{"id": id, **describe(course)} for id, course in courses().items()]

    def check_track(self, path: Path) -> str:
        return "{name}: {tiles} tiles, {squares} squares, {energy} energy.".format(
            **describe(read_course(path))
        )

    def most_seats_with(self, options: Json) -> int:
        return self.most_seats

    def fewest_seats(self, options: Json) -> int:
        return TEAMS[0]

    def leaderboard(self, setup: Setup) -> None:
        pass

    def score(self, match: AnyMatch) -> None:
        pass
