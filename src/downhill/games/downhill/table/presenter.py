"""Downhill behind the presenter protocol."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

from downhill.core.game import Event
from downhill.core.title import Json
from downhill.games.downhill import drawing
from downhill.games.downhill.modes.arranging import CUP_STAGES, find_track
from downhill.games.downhill.modes.conditions import SET_TRACK, todays_id
from downhill.games.downhill.mountain.blueprint import Blueprint
from downhill.games.downhill.mountain.codex import codex, par_times
from downhill.games.downhill.mountain.track import build
from downhill.games.downhill.rules import events as ev
from downhill.games.downhill.rules.ruleset import MOST_RIDERS, standard_rules
from downhill.games.downhill.rules.view import View
from downhill.games.downhill.table import commentary, meets, plain, prompts, scenes, standing


def track_listing() -> list[dict[str, Json]]:
    return [_facts(id, blueprint) for id, blueprint in codex().items()]


def _facts(id: str, blueprint: Blueprint) -> dict[str, Json]:
    return {
        "id": id,
        "name": blueprint.name,
        "sectors": len(blueprint.sectors),
        "length": build(blueprint).length,
        "corners": len(build(blueprint).corners),
        "par": par_times().get(id),
        "about": blueprint.about,
    }


def _card(id: str) -> Json:
    """A track as the lobby offers it."""
    blueprint = find_track(id, Random())
    thumbnail = drawing.draw_thumbnail(build(blueprint))
    return _facts(id, blueprint) | {"thumbnail": thumbnail}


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


class DownhillPresenter:
    board = staticmethod(scenes.board)
    scene = staticmethod(scenes.scene)
    tell = staticmethod(commentary.tell)
    obvious = staticmethod(prompts.obvious)
    plain_view = staticmethod(plain.plain_view)
    standing_choices = standing.CHOICES
    standing = staticmethod(standing.standing)

    def lobby(self) -> Json:
        return _lobby(todays_id())

    def prompt(self, view: View) -> Json:
        return prompts.prompt(view) | {"hazard_odds": scenes.hazard_odds(view)}

    def surprises(self, events: Sequence[Event]) -> bool:
        return any(
            isinstance(event, ev.Mishap | ev.TurnedUp | ev.RoundBegan | ev.MoveBegan)
            for event in events
        )

    def reveals(self, events: Sequence[Event]) -> bool:
        return any(isinstance(event, ev.Declared | ev.TurnedUp | ev.Placed) for event in events)
