"""A sled's turn, as speeds and routes with their modifiers and odds."""

from itertools import groupby
from typing import Literal

from msgspec import Struct

from downhill.games.toboggan.bots import actions_for
from downhill.games.toboggan.course.boxes import FINISH
from downhill.games.toboggan.rules.actions import Action
from downhill.games.toboggan.rules.check import (
    Arrival,
    Grade,
    after_arrival,
    arrival,
    chances,
    check_of,
    is_checked,
    ride_of,
)
from downhill.games.toboggan.rules.modifiers import for_braking, for_speed
from downhill.games.toboggan.rules.routes import Move, Route
from downhill.games.toboggan.rules.state import Chase
from downhill.games.toboggan.rules.turns import fate, route_starts
from downhill.games.toboggan.table.routes import sensible_routes
from downhill.games.toboggan.table.wording import arrival_text, cause_text

Tone = Literal["good", "warn", "bad"]
_MOST_ROUTES = 60
"""For each speed, the likeliest to pass."""
_FATES = {"buried": "buried by the avalanche", "abandoned": "out of time", None: ""}


class Outcome(Struct):
    rolls: tuple[int, int]
    """The least and the most."""
    chance: float
    text: str
    tone: Tone


class CheckOffer(Struct, kw_only=True):
    parts: list[tuple[str, int]]
    modifier: int
    need: int
    passes: float
    boulder: bool
    outcomes: list[Outcome]
    crashes: list[str]


class RouteOffer(Struct, kw_only=True):
    actions: list[Action]
    moves: tuple[Move, ...]
    end: int
    row: int
    place: str
    buried: bool
    fate: str
    """What puts out a sled that ends the turn there, if anything."""
    risk: float
    """The structure that the sled can expect to lose."""
    check: CheckOffer | None


class SpeedOffer(Struct):
    speed: int
    modifier: int
    worst_modifier: int
    routes: list[RouteOffer]


class TurnPrompt(Struct, kw_only=True):
    bonus: int
    dc: int
    die: int
    real_dice: bool
    may_abandon: bool
    speeds: list[SpeedOffer]


def prompt(view: Chase) -> TurnPrompt | None:
    if view.seat != view.up:
        return None
    return TurnPrompt(
        bonus=view.me.bonus,
        dc=view.settings.dc,
        die=view.settings.die,
        real_dice=view.real_dice,
        may_abandon=view.route is None,
        speeds=[_speed_offer(view, start) for start in route_starts(view, view.me)],
    )


def _speed_offer(view: Chase, start: Route) -> SpeedOffer:
    offers = {route: _route_offer(view, route) for route in sensible_routes(view.course, start)}
    routes = sorted(offers, key=lambda it: (offers[it].risk, -offers[it].row))[:_MOST_ROUTES]
    # The penalty is read at the speed that the move ends with, which a jump raises.
    braking = for_braking(view.me.speed, start.set_off)
    modifiers = [-braking - for_speed(route.speed) for route in routes]
    return SpeedOffer(start.set_off, max(modifiers), min(modifiers), [offers[it] for it in routes])


def _route_offer(view: Chase, route: Route) -> RouteOffer:
    course, sled, check = view.course, view.me, None
    risk = float(sled.structure if fate(view, route.end) else 0)
    if is_checked(sled, route):
        (parts, modifier, need), ride = check_of(view, sled, route), ride_of(course, route)
        odds = chances(view.settings, need)
        came = [(arrival(view.settings, ride, it), odds[it]) for it in Grade if odds[it]]
        risk = sum(chance * _loss(view, it) for it, chance in came)
        check = CheckOffer(
            parts=[(cause_text(cause, times), amount) for cause, times, amount in parts],
            modifier=modifier,
            need=need,
            passes=odds[Grade.PASS],
            boulder=ride.boulder,
            outcomes=outcomes_of(view, route, need),
            crashes=_crashes(view, [it for it, _ in came]),
        )
    return RouteOffer(
        actions=actions_for(view, route),
        moves=route.moves,
        end=route.end,
        row=course.front(route.end),
        place=course.place(route.end),
        buried=view.buries(route.end),
        fate=_FATES[fate(view, route.end)],
        risk=risk,
        check=check,
    )


def _loss(view: Chase, came: Arrival) -> int:
    """Return the structure lost, which is all of it if the sled is put out."""
    kept = 0 if fate(view, came.box) else after_arrival(view.me, came).structure
    return view.me.structure - kept


def _crashes(view: Chase, arrivals: list[Arrival]) -> list[str]:
    """Return a sentence for each thing that the sled may hit: where it stops, and who is hurt."""
    settings = view.settings
    rider = f", with {settings.rider_dice}d{settings.rider_die} to the rider"
    return [
        f"The {hit} stops the sled at {view.course.place(box)}{rider * bool(settings.rider_dice)}."
        for hit, box in dict.fromkeys((it.hit, it.box) for it in arrivals if it.hit)
    ]


def outcomes_of(view: Chase, route: Route, need: int) -> list[Outcome]:
    """Return what each roll brings, highest first. Grades that come to the same are merged."""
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
        ending = _FATES[fate(view, it.box)]
        if ending and (it.damage or it.hit):
            return f"{arrival_text(it._replace(carried=0), sled.structure)}, {ending}"
        return ending or text

    highest = die
    for text, grades in groupby(filter(odds.__getitem__, Grade), words):
        grade, *others = grades
        faces = round(die * sum(odds[each] for each in (grade, *others)))
        rolls = highest - faces + 1, highest
        is_fatal = _loss(view, came[grade]) == sled.structure
        tone: Tone = "bad" if is_fatal else "warn" if came[grade].damage else "good"
        outcomes.append(Outcome(rolls, faces / die, text, tone))
        highest -= faces
    return outcomes
