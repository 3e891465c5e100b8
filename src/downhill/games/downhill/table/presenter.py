"""Downhill behind the presenter protocol."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

from msgspec.structs import asdict

from downhill.engine.game import Event
from downhill.games.downhill import drawing
from downhill.games.downhill.modes.arranging import CUP_STAGES, find_track
from downhill.games.downhill.modes.conditions import SET_TRACK, todays_id
from downhill.games.downhill.mountain.blueprint import Blueprint
from downhill.games.downhill.mountain.codex import codex, par_times
from downhill.games.downhill.mountain.track import build
from downhill.games.downhill.rules import events as ev
from downhill.games.downhill.rules.ruleset import MOST_RIDERS, standard_rules
from downhill.games.downhill.rules.view import View
from downhill.games.downhill.table import commentary, meets, plain, prompts, scenes
from downhill.games.downhill.table.auto_answers import AUTO_ANSWERS, auto_answer
from downhill.plugin.plugin import Json
from downhill.plugin.presenter import Presenter
from downhill.plugin.tracks import TrackFacts


class MountainFacts(TrackFacts, frozen=True):
    sectors: int
    length: int
    corners: int
    par: int | None
    about: str


def track_listing() -> list[MountainFacts]:
    return [_facts(id, blueprint) for id, blueprint in codex().items()]


def _facts(id: str, blueprint: Blueprint) -> MountainFacts:
    track = build(blueprint)
    return MountainFacts(
        id=id,
        name=blueprint.name,
        sectors=len(blueprint.sectors),
        length=track.length,
        corners=len(track.corners),
        par=par_times().get(id),
        about=blueprint.about,
    )


def _card(id: str) -> Json:
    """A track as the lobby offers it."""
    blueprint = find_track(id, Random())
    thumbnail = drawing.draw_thumbnail(build(blueprint))
    return asdict(_facts(id, blueprint)) | {"thumbnail": thumbnail}


@lru_cache(maxsize=1)
def _lobby(daily: str) -> Json:
    return {
        "most_seats": MOST_RIDERS,
        "sprites": drawing.sprites(),
        "tracks": [_card(id) for id in codex()],
        "trials": [_card(SET_TRACK), _card(daily)],
        "cup": CUP_STAGES,
        "modes": meets.listing(),
        "budget": standard_rules().builds.budget,
        **scenes.glossary(standard_rules()),
    }


def lobby() -> Json:
    return _lobby(todays_id())


def prompt(view: View) -> Json:
    return prompts.prompt(view) | {"hazard_odds": scenes.hazard_odds(view)}


def _surprises(events: Sequence[Event]) -> bool:
    return any(
        isinstance(it, ev.Mishap | ev.TurnedUp | ev.RoundBegan | ev.MoveBegan) for it in events
    )


def _reveals(events: Sequence[Event]) -> bool:
    return any(isinstance(it, ev.Declared | ev.TurnedUp | ev.Placed) for it in events)


PRESENTER = Presenter(
    board=scenes.board,
    scene=scenes.scene,
    prompt=prompt,
    tell=commentary.tell,
    lobby=lobby,
    public_view=plain.plain_view,
    obvious=prompts.obvious,
    auto_answers=AUTO_ANSWERS,
    auto_answer=auto_answer,
    surprises=_surprises,
    reveals=_reveals,
)
