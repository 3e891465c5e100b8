"""Toboggan's parts, put together."""

from importlib.resources import files
from pathlib import Path

from downhill.engine.bots import RandomBot
from downhill.engine.game import Event
from downhill.games.toboggan import arranging, coach
from downhill.games.toboggan.analyst import TobogganAnalyst
from downhill.games.toboggan.bots import Ace, Pro, Rookie
from downhill.games.toboggan.builder import TobogganBuilder
from downhill.games.toboggan.course.boxes import Layout, lay
from downhill.games.toboggan.course.catalogue import courses
from downhill.games.toboggan.course.files import read_course
from downhill.games.toboggan.encoding import TobogganEncoder
from downhill.games.toboggan.game import Setup, Toboggan, foresee
from downhill.games.toboggan.kit import kit
from downhill.games.toboggan.results import RESULTS
from downhill.games.toboggan.review import TOPICS, review
from downhill.games.toboggan.rules.actions import Action
from downhill.games.toboggan.rules.events import Checked, Faltered, Hurt
from downhill.games.toboggan.rules.state import Chase
from downhill.games.toboggan.table import tools
from downhill.games.toboggan.table.presenter import PRESENTER
from downhill.plugin.coach import Coach
from downhill.plugin.plugin import BotKind, Odds, Plugin, Tuning
from downhill.plugin.setups import Setups
from downhill.plugin.tracks import TrackFacts, Tracks


class CourseFacts(TrackFacts, frozen=True):
    rows: int
    lanes: int
    dc: int
    avalanche: bool
    about: str


def _facts(id: str, layout: Layout) -> CourseFacts:
    grid, dc = layout.grid, arranging.settings_for(layout).dc
    avalanche = layout.avalanche is not None
    return CourseFacts(id, layout.title, len(grid), len(grid[0]), dc, avalanche, layout.about)


def _check(path: Path) -> str:
    layout = read_course(path)
    course, dc = lay(layout.grid), arranging.settings_for(layout).dc
    size = f"{course.rows} rows, {course.lanes} lanes, {len(course.boxes)} boxes"
    return f"{layout.title}: {size}, DC {dc}{', with an avalanche' * bool(layout.avalanche)}."


def _gist(event: Event) -> Event | None:
    """Leave out the rolls, since all that they did is in the arrival that follows."""
    return None if isinstance(event, Checked | Faltered | Hurt) else event


PLUGIN: Plugin[Setup, Action, Chase, Layout] = Plugin(
    name="Toboggan",
    game=Toboggan(),
    presenter=PRESENTER,
    bots={
        "rookie": BotKind(Rookie, "Looks one turn ahead."),
        "pro": BotKind(Pro, "Plans the whole run, a little too boldly.", Pro().check),
        "ace": BotKind(Ace, "Plays perfectly.", Ace().check),
        "random": BotKind(RandomBot, "Does anything legal, and mostly gives up."),
    },
    rulebook=files("downhill.games.toboggan") / "rulebook.md",
    setups=Setups(from_lobby=arranging.from_lobby, from_request=arranging.from_request),
    tracks=Tracks(
        listing=lambda: [_facts(*each) for each in courses().items()],
        find=arranging.find_track,
        name=lambda layout: layout.title,
        check=_check,
    ),
    tuning=Tuning(
        standards=arranging.STANDARDS,
        notice=lambda setup: setup.house,
        descriptions=files("downhill.games.toboggan") / "descriptions.toml",
    ),
    odds=Odds(view_type=Chase, foresee=foresee, gist=_gist),
    coach=Coach(hint=coach.hint, review=review, topics=TOPICS, prepare=coach.prepare),
    analyst=TobogganAnalyst(),
    builder=TobogganBuilder(),
    kit=kit,
    encoder=TobogganEncoder(),
    results=RESULTS,
    tools={
        "course": tools.read,
        "file": tools.write,
        "assess": tools.assess,
        "generate": tools.make,
    },
    fixed_parts=lambda view: (view.course, view.layout),
)
