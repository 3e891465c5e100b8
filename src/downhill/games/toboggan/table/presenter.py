"""Toboggan behind the presenter and coach protocols."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cache

from downhill.core.errors import IllegalActionError, SetupError
from downhill.core.game import Event
from downhill.core.match import AnyMatch
from downhill.core.title import Json, StandingChoice
from downhill.games.toboggan import drawing
from downhill.games.toboggan.bots import actions_for
from downhill.games.toboggan.course.files import write_course
from downhill.games.toboggan.course.shelf import DEFAULT, courses
from downhill.games.toboggan.rules.actions import Action, Roll
from downhill.games.toboggan.rules.check import chances, check_of, is_checked
from downhill.games.toboggan.rules.settings import LABELS, MOST_SLEDS, Driver
from downhill.games.toboggan.rules.state import Chase
from downhill.games.toboggan.solver.advice import Choice, ranked, survival
from downhill.games.toboggan.table import commentary, prompts, tools

_MOST_HINTS = 5


@cache
def _lobby() -> Json:
    return {
        "most_seats": MOST_SLEDS,
        "sprites": drawing.sprites(),
        "courses": [{"id": id, **tools.describe(layout)} for id, layout in courses().items()],
        "default": DEFAULT,
        "driver": Driver(),
    }


class TobogganPresenter:
    lobby = staticmethod(_lobby)
    prompt = staticmethod(prompts.prompt)
    tell = staticmethod(commentary.tell)
    standing_choices: Sequence[StandingChoice] = ()

    def board(self, view: Chase) -> Json:
        return {
            "title": view.layout.title,
            "legs": [view.layout.title],
            "sprites": drawing.sprites(),
            "svg": drawing.draw_course(view.layout),
            "unit": drawing.UNIT,
            "boxes": view.course.boxes,
            "lanes": view.course.lanes,
            "rows": view.course.rows,
            "course": write_course(view.layout),
            "labels": LABELS,
        }

    def scene(self, view: Chase) -> Json:
        since = [view.ruled_since.get(sled.seat, ()) for sled in view.sleds]
        return _situation(view) | {"ruled_since": since}

    def plain_view(self, view: Chase) -> Json:
        course, route = view.course, view.route
        return _situation(view) | {
            "seat": view.seat,
            "me": view.me,
            "course": {"lanes": course.lanes, "rows": course.rows, "boxes": course.boxes},
            "route": route and {"end": route.end, "left": route.left, "speed": route.speed},
        }

    def obvious(self, view: Chase, actions: Sequence[Action]) -> None:
        """A turn is one plan, and its roll is the player's to make."""

    def standing(self, view: Chase, actions: Sequence[Action], choices: Mapping[str, str]) -> None:
        pass

    def surprises(self, events: Sequence[Event]) -> bool:
        return bool(events)

    def reveals(self, events: Sequence[Event]) -> bool:
        """Once a turn has ended, only the game master takes it back."""
        return bool(events)


class TobogganCoach:
    def hint(self, view: Chase) -> Json:
        if view.seat != view.up:
            raise IllegalActionError("There is nothing to decide just now.")
        ends: dict[tuple[int, int], Choice] = {}
        for choice in ranked(view, view.me, 8 * _MOST_HINTS):
            ends.setdefault((choice.route.set_off, choice.route.end), choice)
        return {"time": None, "choices": [_hint(view, it) for it in ends.values()][:_MOST_HINTS]}

    def review(self, match: AnyMatch, seat: int, leg: int = 0) -> Json:
        raise IllegalActionError("A chase has no review. Its replay shows every sled's chance.")

    def par(self, view: Chase, leg: int = 0) -> None:
        pass

    def study(self, view: Chase) -> None:
        with suppress(SetupError):
            for sled in view.sleds:
                survival(view, sled)


def _situation(view: Chase) -> Json:
    avalanche = view.layout.avalanche
    return {
        "turn": view.turn,
        "up": view.up,
        "sleds": view.sleds,
        "settings": view.settings,
        "avalanche": avalanche and [avalanche.front(view.turn + n) for n in (-1, 0)],
    }


def _hint(view: Chase, choice: Choice) -> Json:
    chance, route = choice
    actions, check = actions_for(view, route), "It takes no check"
    if is_checked(view.me, route):
        passes = chances(view.settings, check_of(view, view.me, route).need)[0]
        check = f"This check passes {passes:.0%} of the time"
        # With real dice the route is played, and the roll is left to its player.
        if view.real_dice and not actions:
            check = f"Play rolls in the app. {check}"
        actions += [Roll()] * (not view.real_dice or not actions)
    return {
        "name": f"Speed {route.set_off} to {view.course.place(route.end)}",
        "reason": f"{check}, and with best play after it you make it {chance:.1%} of the time.",
        "cost": f"{chance:.1%}",
        "actions": actions,
        "path": [route.start, *(move.to for move in route.moves)],
    }
