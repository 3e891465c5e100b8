"""Road Race's parts, put together."""

from importlib.resources import files
from pathlib import Path

from downhill.engine.bots import RandomBot
from downhill.games.road import arranging
from downhill.games.road.analyst import RoadAnalyst
from downhill.games.road.builder import RoadBuilder
from downhill.games.road.course.catalogue import course_facts, find_course, listing
from downhill.games.road.course.files import read_course
from downhill.games.road.course.tiles import Blueprint
from downhill.games.road.editions import STANDARDS
from downhill.games.road.encoding import RoadEncoder
from downhill.games.road.game import RoadRace, Setup, foresee
from downhill.games.road.kit import kit
from downhill.games.road.results import RESULTS
from downhill.games.road.review import TOPICS
from downhill.games.road.rules.events import Rolled
from downhill.games.road.rules.state import Race
from downhill.games.road.table.lobby import house_terms
from downhill.games.road.tour.actions import Action
from downhill.games.road.tour.bots import TourAce, TourPro, TourRookie
from downhill.games.road.tour.coach import hint, legs, review
from downhill.games.road.tour.presenter import PRESENTER
from downhill.games.road.tour.state import Stage
from downhill.plugin.coach import Coach
from downhill.plugin.plugin import BotKind, Odds, Plugin, Tuning
from downhill.plugin.setups import Setups
from downhill.plugin.tracks import Tracks


def _check(path: Path) -> str:
    facts = course_facts("", read_course(path))
    return f"{facts.name}: {facts.tiles} tiles, {facts.squares} squares, {facts.energy} energy."


PLUGIN: Plugin[Setup, Action, Race, Blueprint] = Plugin(
    name="Road Race",
    game=RoadRace(),
    presenter=PRESENTER,
    bots={
        "rookie": BotKind(TourRookie, "Attacks on a whim, and chases anything."),
        "pro": BotKind(TourPro, "Paces every rider to the line."),
        "ace": BotKind(TourAce, "Times its attacks, and works the wheels."),
        "random": BotKind(RandomBot, "Does anything legal."),
    },
    rulebook=files("downhill.games.road") / "rulebook.md",
    older_rulebooks={1: files("downhill.games.road") / "rulebook-first-edition.md"},
    setups=Setups(from_lobby=arranging.from_lobby, from_request=arranging.from_request),
    tracks=Tracks(
        listing=listing,
        find=find_course,
        name=lambda it: it.name,
        check=_check,
        listing_in=listing,
        find_in=find_course,
    ),
    tuning=Tuning(
        standards=STANDARDS,
        notice=lambda setup: setup.house,
        descriptions=files("downhill.games.road") / "descriptions.toml",
    ),
    # All that a roll did is in the events that follow it.
    odds=Odds(
        view_type=Race, foresee=foresee, gist=lambda it: None if isinstance(it, Rolled) else it
    ),
    coach=Coach(hint=hint, review=review, legs=legs, topics=TOPICS),
    analyst=RoadAnalyst(),
    builder=RoadBuilder(),
    kit=kit,
    encoder=RoadEncoder(),
    results=RESULTS,
    tools={"house-terms": house_terms},
    fixed_parts=lambda view: view.tour.courses if isinstance(view, Stage) else (view.course,),
)
