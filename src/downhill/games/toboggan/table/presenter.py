"""Toboggan behind the presenter and coach protocols."""

from functools import cache

from downhill.games.toboggan import drawing
from downhill.games.toboggan.course.catalogue import DEFAULT, courses
from downhill.games.toboggan.course.files import write_course
from downhill.games.toboggan.rules.actions import Action
from downhill.games.toboggan.rules.settings import LABELS, MOST_SLEDS, Driver
from downhill.games.toboggan.rules.state import Chase
from downhill.games.toboggan.table import commentary, prompts, tools
from downhill.plugin.plugin import Json
from downhill.plugin.presenter import Presenter


@cache
def _lobby() -> Json:
    return {
        "most_seats": MOST_SLEDS,
        "sprites": drawing.sprites(),
        "courses": [{"id": id, **tools.describe(layout)} for id, layout in courses().items()],
        "default": DEFAULT,
        "driver": Driver(),
    }


def board(view: Chase) -> Json:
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


def scene(view: Chase) -> Json:
    since = [view.ruled_since.get(sled.seat, ()) for sled in view.sleds]
    return _situation(view) | {"ruled_since": since}


def public_view(view: Chase) -> Json:
    course, route = view.course, view.route
    return _situation(view) | {
        "seat": view.seat,
        "me": view.me,
        "course": {"lanes": course.lanes, "rows": course.rows, "boxes": course.boxes},
        "route": route and {"end": route.end, "left": route.left, "speed": route.speed},
    }


def _situation(view: Chase) -> Json:
    avalanche = view.layout.avalanche
    return {
        "turn": view.turn,
        "up": view.up,
        "sleds": view.sleds,
        "settings": view.settings,
        "avalanche": avalanche and [avalanche.front(view.turn + n) for n in (-1, 0)],
    }


# By the defaults, a turn is one plan, and once it has ended only the game master takes it back.
PRESENTER: Presenter[Chase, Action] = Presenter(
    board=board,
    scene=scene,
    prompt=prompts.prompt,
    tell=commentary.tell,
    lobby=_lobby,
    public_view=public_view,
)
