"""Downhill behind the presenter protocol."""

from collections.abc import Sequence
from functools import cache

from downhill.core.game import Event
from downhill.core.title import Json
from downhill.games.downhill import drawing
from downhill.games.downhill.mountain.codex import codex, par_times
from downhill.games.downhill.mountain.track import build
from downhill.games.downhill.rules import events as ev
from downhill.games.downhill.rules.ruleset import MOST_RIDERS, standard_rules
from downhill.games.downhill.rules.view import View
from downhill.games.downhill.table import commentary, plain, prompts, scenes, standing


def track_listing() -> list[dict[str, Json]]:
    return [
        {
            "id": key,
            "name": blueprint.name,
            "sectors": len(blueprint.sectors),
            "length": build(blueprint).length,
            "corners": len(build(blueprint).corners),
            "par": par_times()[key],
            "about": blueprint.about,
        }
        for key, blueprint in codex().items()
    ]


@cache
def _lobby() -> Json:
    return {
        "most_seats": MOST_RIDERS,
        "sprites": drawing.sprites(),
        "tracks": [
            track | {"thumbnail": drawing.draw_thumbnail(build(codex()[track["id"]]))}
            for track in track_listing()
        ],
        **scenes.glossary(standard_rules()),
    }


class DownhillPresenter:
    lobby = staticmethod(_lobby)
    board = staticmethod(scenes.board)
    scene = staticmethod(scenes.scene)
    tell = staticmethod(commentary.tell)
    obvious = staticmethod(prompts.obvious)
    plain_view = staticmethod(plain.plain_view)
    standing_choices = standing.CHOICES
    standing = staticmethod(standing.standing)

    def prompt(self, view: View) -> Json:
        return prompts.prompt(view) | {"hazard_odds": scenes.hazard_odds(view)}

    def surprises(self, events: Sequence[Event]) -> bool:
        return any(
            isinstance(event, ev.Mishap | ev.TurnedUp | ev.RoundBegan | ev.MoveBegan)
            for event in events
        )

    def reveals(self, events: Sequence[Event]) -> bool:
        return any(isinstance(event, ev.Declared | ev.TurnedUp) for event in events)
