"""A sled's turn, as speeds and routes with their modifiers and odds."""

from itertools import groupby

from downhill.games.toboggan.bots import actions_for
from downhill.games.toboggan.course.boxes import FINISH
from downhill.games.toboggan.rules.check import (
    Arrival,
    Grade,
    arrival,
    chances,
    check_of,
    is_checked,
    ride_of,
)
from downhill.games.toboggan.rules.modifiers import for_braking, for_speed
from downhill.games.toboggan.rules.routes import Route
from downhill.games.toboggan.rules.state import Chase
from downhill.games.toboggan.rules.turns import is_last_turn, speeds
from downhill.games.toboggan.table.routes import sensible_routes
from downhill.games.toboggan.table.wording import arrival_text, cause_text
from downhill.plugin.plugin import Json

_MOST_ROUTES = 60
"""For each speed, the likeliest to pass."""


def prompt(view: Chase) -> Json:
    if view.seat != view.up:
        return {"kind": "wait"}
    sled = view.me
    starts = [view.route] if view.route else [Route(sled.box, v, v) for v in speeds(view, sled)]
    return {
        "kind": "turn",
        "bonus": sled.bonus,
        "dc": view.settings.dc,
        "die": view.settings.die,
        "real_dice": view.real_dice,
        "may_abandon": view.route is None,
        "speeds": [_speed(view, start) for start in starts],
    }


def _speed(view: Chase, start: Route) -> Json:
    routes = [_route(view, route) for route in sensible_routes(view.course, start)]
    routes.sort(key=lambda route: (route["risk"], -route["row"]))
    routes = routes[:_MOST_ROUTES]
    # The penalty is read at the speed that the move ends with, which a jump raises.
    braking = for_braking(view.me.speed, start.set_off)
    modifiers = [-braking - for_speed(route["speed"]) for route in routes]
    return {
        "speed": start.set_off,
        "modifier": max(modifiers),
        "worst_modifier": min(modifiers),
        "routes": routes,
    }


def _route(view: Chase, route: Route) -> Json:
    course, sled = view.course, view.me
    about = {
        "actions": actions_for(view, route),
        "moves": route.moves,
        "end": route.end,
        "row": course.front(route.end),
        "place": course.place(route.end),
        "speed": route.speed,
        "buried": view.buries(route.end),
    }
    if not is_checked(sled, route):
        fate = _fate(view, route.end)
        return about | {"check": None, "fate": fate, "risk": float(bool(fate)) * sled.structure}
    check, ride = check_of(view, sled, route), ride_of(course, route)
    odds = chances(view.settings, check.need)
    came = [arrival(view.settings, ride, grade) for grade in Grade]
    losses = [
        sled.structure if _fate(view, it.box) else min(it.damage, sled.structure) for it in came
    ]
    return about | {
        "risk": sum(chance * loss for chance, loss in zip(odds, losses, strict=True)),
        "check": {
            "parts": [
                (cause_text(cause, times), modifier) for cause, times, modifier in check.parts
            ],
            "modifier": check.modifier,
            "need": check.need,
            "passes": odds[Grade.PASS],
            "boulder": ride.boulder,
            "outcomes": outcomes_of(view, route, check.need),
            "crashes": _crashes(
                view, [it for it, chance in zip(came, odds, strict=True) if chance]
            ),
        },
    }


def _fate(view: Chase, box: int) -> str:
    """Return how a sled that ends this turn there, unwrecked, is put out. Empty if it isn't."""
    if view.buries(box):
        return "buried by the avalanche"
    return "out of time" if box != FINISH and is_last_turn(view) else ""


def _crashes(view: Chase, arrivals: list[Arrival]) -> list[str]:
    """Return a sentence for each thing that the sled may hit: where it stops, and who is hurt."""
    settings = view.settings
    rider = f", with {settings.rider_dice}d{settings.rider_die} to the rider"
    return [
        f"The {hit} stops the sled at {view.course.place(box)}{rider * bool(settings.rider_dice)}."
        for hit, box in dict.fromkeys((it.hit, it.box) for it in arrivals if it.hit)
    ]


def outcomes_of(view: Chase, route: Route, need: int) -> Json:
    """From the highest roll down. Grades that come to the same are one outcome."""
    sled, die, outcomes = view.me, view.settings.die, []
    odds = chances(view.settings, need)
    came = [arrival(view.settings, ride_of(view.course, route), grade) for grade in Grade]

    def words(grade: Grade) -> str:
        it = came[grade]
        text = arrival_text(it, sled.structure)
        if it.damage >= sled.structure:
            return text
        if it.box == FINISH:
            return f"makes it, {text}"
        fate = _fate(view, it.box)
        if fate and (it.damage or it.hit):
            return f"{arrival_text(it._replace(carried=0), sled.structure)}, {fate}"
        return fate or text

    highest = die
    for text, grades in groupby(filter(odds.__getitem__, Grade), words):
        grade, *others = grades
        faces = round(die * sum(odds[each] for each in (grade, *others)))
        rolls = highest - faces + 1, highest
        is_fatal = came[grade].damage >= sled.structure or _fate(view, came[grade].box)
        tone = "bad" if is_fatal else "warn" if came[grade].damage else "good"
        outcomes.append({"rolls": rolls, "chance": faces / die, "text": text, "tone": tone})
        highest -= faces
    return outcomes
