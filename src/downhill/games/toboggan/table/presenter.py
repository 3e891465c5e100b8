"""What the page and remote bots are sent of a chase."""

from functools import cache

from msgspec import Struct

from downhill.games.toboggan import drawing
from downhill.games.toboggan.course.boxes import Box
from downhill.games.toboggan.course.catalogue import DEFAULT, courses
from downhill.games.toboggan.course.files import write_course
from downhill.games.toboggan.rules.actions import Action
from downhill.games.toboggan.rules.modifiers import itemised
from downhill.games.toboggan.rules.routes import Route
from downhill.games.toboggan.rules.settings import (
    ABILITIES,
    DCS,
    LABELS,
    STRUCTURES,
    Driver,
    Settings,
)
from downhill.games.toboggan.rules.state import Chase, Sled, SledRuling
from downhill.games.toboggan.table import commentary, prompts, tools
from downhill.plugin.presenter import BaseBoard, Presenter


class Limits(Struct):
    """The least and the most that may be chosen."""

    dc: tuple[int, int] = DCS[0], DCS[-1]
    ability: tuple[int, int] = ABILITIES[0], ABILITIES[-1]
    structure: tuple[int, int] = STRUCTURES[0], STRUCTURES[-1]


class Lobby(Struct):
    sprites: str
    courses: list[tools.CourseInfo]
    default: str
    driver: Driver
    limits: Limits


class Board(BaseBoard, frozen=True, kw_only=True):
    svg: str
    unit: int
    boxes: list[Box]
    lanes: int
    rows: int
    course: str
    """The text of its file."""
    labels: dict[str, str]
    """Of each setting."""


class _Situation(Struct):
    turn: int
    up: int | None
    sleds: tuple[Sled, ...]
    settings: Settings
    avalanche: tuple[int, int] | None
    """Its front before this turn, and after it."""


class Scene(_Situation):
    ruled_since: list[tuple[SledRuling, ...]]
    """For each seat, the rulings that taking back its last turn would undo."""
    next_checks: list[int]
    """Each sled's modifier before it has chosen anything."""


class PublicCourse(Struct):
    lanes: int
    rows: int
    boxes: list[Box]


class PublicRoute(Struct):
    end: int
    left: int
    speed: int


class PublicView(_Situation):
    seat: int | None
    me: Sled
    course: PublicCourse
    route: PublicRoute | None


@cache
def _lobby() -> Lobby:
    offered = [tools.describe(layout, id) for id, layout in courses().items()]
    return Lobby(drawing.sprites(), offered, DEFAULT, Driver(), Limits())


def board(view: Chase) -> Board:
    return Board(
        title=view.layout.title,
        legs=[view.layout.title],
        sprites=drawing.sprites(),
        svg=drawing.draw_course(view.layout),
        unit=drawing.UNIT,
        boxes=view.course.boxes,
        lanes=view.course.lanes,
        rows=view.course.rows,
        course=write_course(view.layout),
        labels=LABELS,
    )


def scene(view: Chase) -> Scene:
    since = [view.ruled_since.get(sled.seat, ()) for sled in view.sleds]
    parts = (itemised(view.course, Route(s.box, 0, 0), 0, s.carried, s.favour) for s in view.sleds)
    checks = [sum(part.modifier for part in each) for each in parts]
    return Scene(view.turn, view.up, view.sleds, view.settings, _fronts(view), since, checks)


def public_view(view: Chase) -> PublicView:
    course = PublicCourse(view.course.lanes, view.course.rows, view.course.boxes)
    route = PublicRoute(view.route.end, view.route.left, view.route.speed) if view.route else None
    situation = view.turn, view.up, view.sleds, view.settings, _fronts(view)
    return PublicView(*situation, view.seat, view.me, course, route)


def _fronts(view: Chase) -> tuple[int, int] | None:
    snow = view.layout.avalanche
    return (snow.front(view.turn - 1), snow.front(view.turn)) if snow else None


# By the defaults, a turn is one plan, and once it has ended only the game master takes it back.
PRESENTER: Presenter[Chase, Action] = Presenter(
    board=board,
    scene=scene,
    prompt=prompts.prompt,
    tell=commentary.tell,
    lobby=_lobby,
    public_view=public_view,
)
