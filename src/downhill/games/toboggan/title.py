"""Toboggan in its box."""

from collections.abc import Sequence
from importlib.resources import files
from pathlib import Path
from random import Random

from downhill.core.bots import RandomBot
from downhill.core.game import Event
from downhill.core.match import AnyMatch
from downhill.core.title import BotKind, Json
from downhill.games.toboggan import arranging
from downhill.games.toboggan.analyst import TobogganAnalyst
from downhill.games.toboggan.bots import Ace, Pro, Rookie
from downhill.games.toboggan.builder import TobogganBuilder
from downhill.games.toboggan.course.boxes import Layout, lay
from downhill.games.toboggan.course.files import read_course
from downhill.games.toboggan.course.shelf import courses
from downhill.games.toboggan.encoding import TobogganEncoder
from downhill.games.toboggan.game import Setup, Toboggan
from downhill.games.toboggan.kit import kit
from downhill.games.toboggan.rules.events import Checked, Hurt
from downhill.games.toboggan.rules.settings import MOST_SLEDS, Overrides
from downhill.games.toboggan.rules.state import Chase
from downhill.games.toboggan.table import tools
from downhill.games.toboggan.table.presenter import TobogganCoach, TobogganPresenter


class TobogganTitle:
    name = "Toboggan"
    game = Toboggan()
    most_seats = MOST_SLEDS
    presenter = TobogganPresenter()
    coach = TobogganCoach()
    analyst = TobogganAnalyst()
    builder = TobogganBuilder()
    encoder = TobogganEncoder()
    view_type = Chase
    kit = staticmethod(kit)
    find_track = staticmethod(arranging.find_track)
    setup_from_request = staticmethod(arranging.from_request)
    setup_from_lobby = staticmethod(arranging.from_lobby)

    def __init__(self) -> None:
        self.tools = {
            "course": tools.read,
            "file": tools.write,
            "assess": tools.assess,
            "generate": tools.make,
        }
        self.bots = {
            "rookie": BotKind(Rookie, "Looks one turn ahead."),
            "pro": BotKind(Pro, "Plans the whole run, a little too boldly."),
            "ace": BotKind(Ace, "Plays perfectly."),
            "random": BotKind(RandomBot, "Does anything legal, and mostly gives up."),
        }

    def fixed_parts(self, view: Chase) -> tuple[object, ...]:
        return view.course, view.layout

    def gist(self, event: Event) -> Event | None:
        """All that a roll did is in the arrival that follows it."""
        return None if isinstance(event, Checked | Hurt) else event

    def rulebook(self) -> str:
        return (files("downhill.games.toboggan") / "rulebook.md").read_text(encoding="utf-8")

    def tracks(self) -> Sequence[dict[str, Json]]:
        return [
            {
                "id": id,
                "name": layout.title,
                "rows": len(layout.grid),
                "lanes": len(layout.grid[0]),
                "dc": arranging.settings_for(layout).dc,
                "avalanche": layout.avalanche is not None,
                "about": layout.about,
            }
            for id, layout in courses().items()
        ]

    def check_track(self, path: Path) -> str:
        layout = read_course(path)
        course, dc = lay(layout.grid), arranging.settings_for(layout).dc
        size = f"{course.rows} rows, {course.lanes} lanes, {len(course.boxes)} boxes"
        return f"{layout.title}: {size}, DC {dc}{', with an avalanche' * bool(layout.avalanche)}."

    def setup(
        self, seats: int, track: Layout, rng: Random, athletes: tuple[str, ...] = ()
    ) -> Setup:
        return arranging.with_overrides(track, seats, Overrides())

    def most_seats_with(self, options: Json) -> int:
        return self.most_seats

    def fewest_seats(self, options: Json) -> int:
        return 1

    def leaderboard(self, setup: Setup) -> None:
        pass

    def score(self, match: AnyMatch) -> None:
        pass
