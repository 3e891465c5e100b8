"""Road Race behind the presenter and coach protocols."""

from collections.abc import Sequence
from functools import cache

from msgspec.structs import asdict

from downhill.engine.game import Event
from downhill.games.road import drawing, miniatures
from downhill.games.road.bots.rookie import steady
from downhill.games.road.course.catalogue import course_facts, courses
from downhill.games.road.course.tiles import lay
from downhill.games.road.game import LINE_UPS
from downhill.games.road.rules import die
from downhill.games.road.rules import events as ev
from downhill.games.road.rules.actions import Action, Eat
from downhill.games.road.rules.decisions import action_for
from downhill.games.road.rules.moves import legal_moves
from downhill.games.road.rules.risks import RISK_LINE
from downhill.games.road.rules.ruleset import TEAMS, Ruleset
from downhill.games.road.rules.state import Race
from downhill.games.road.table import commentary, prompts
from downhill.plugin.plugin import Json
from downhill.plugin.presenter import Presenter

_PUBLIC = "number", "seat", "kind", "quality", "energy", "where", "row", "lane", "boxes", "place"


@cache
def _lobby() -> Json:
    return {
        "most_seats": TEAMS[-1],
        "fewest_seats": TEAMS[0],
        "sprites": drawing.sprites(),
        "courses": [
            {**asdict(course_facts(id, it)), "thumbnail": miniatures.draw_thumbnail(lay(it))}
            for id, it in courses().items()
        ],
        "poster": drawing.draw_course(lay(next(iter(courses().values())))),
        "line_ups": LINE_UPS,
        "weather_tokens": Ruleset().weather_tokens,
    }


def board(view: Race) -> Json:
    course, rows = view.course, drawing.drawn_rows(view.course)
    return {
        "title": course.blueprint.name,
        "legs": [course.blueprint.name],
        "sprites": drawing.sprites(),
        "svg": drawing.draw_course(course),
        "first_row": rows[0],
        "squares": [
            [drawing.outline(course, row, lane) for lane in course.lanes(row)] for row in rows
        ],
        "tiles": [
            asdict(tile) | {"first": first, "token": drawing.token_spot(course, n)}
            for n, (tile, first) in enumerate(zip(course.tiles, course.firsts, strict=True))
        ],
        "length": course.length,
        "break_up": course.break_up,
        "energy": view.full_energy,
        "risk_line": [die.chance_of(faces) for faces in RISK_LINE],
        "weathers": commentary.weathers(view.rules),
        "least_attack": view.rules.peloton.least_attack,
        "slipstream": view.rules.slipstream.bonus,
    }


def scene(view: Race) -> Json:
    shown = "turn", "phase", "peloton", "mover", "waiting", "pursuits", "weather"
    held = zip(view.riders, view.feed, strict=True)
    riders = [asdict(rider) | {"feed": len(tiles)} for rider, tiles in held]
    return {name: getattr(view, name) for name in shown} | {"riders": riders}


def public_view(view: Race) -> Json:
    shown = "seat", "turn", "phase", "peloton", "mover", "order", "pursuits", "weather", "feed"
    return {name: getattr(view, name) for name in shown} | {
        "riders": [{name: getattr(rider, name) for name in _PUBLIC} for rider in view.riders],
        "course": {"length": view.course.length, "rows": view.course.rows},
    }


def obvious(view: Race, actions: Sequence[Action]) -> Action | None:
    """A team's first rider home settles its result, so the others ride in by themselves."""
    if view.mover is not None and any(it.place for it in view.team(view.seat or 0)):
        if isinstance(actions[-1], Eat):
            return actions[-1]
        rider = view.riders[view.mover]
        return action_for(rider, steady(view, rider, legal_moves(view, rider)))
    return actions[0] if len(actions) == 1 else None


def surprises(events: Sequence[Event]) -> bool:
    return any(isinstance(event, ev.Rode | ev.TurnBegan) for event in events)


def reveals(events: Sequence[Event]) -> bool:
    return any(isinstance(event, ev.Energy) and event.cause in ("feed", "heat") for event in events)


PRESENTER = Presenter(
    board=board,
    scene=scene,
    prompt=prompts.prompt,
    tell=commentary.tell,
    lobby=_lobby,
    public_view=public_view,
    obvious=obvious,
    surprises=surprises,
    reveals=reveals,
)
