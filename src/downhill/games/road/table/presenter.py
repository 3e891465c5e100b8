"""Road Race behind the presenter and coach protocols."""

from collections.abc import Mapping, Sequence
from functools import cache

from msgspec.structs import asdict

from downhill.core.errors import IllegalActionError
from downhill.core.game import Event
from downhill.core.match import AnyMatch
from downhill.core.title import Json, StandingChoice
from downhill.games.road import drawing, miniatures
from downhill.games.road.bots.directors import Ace
from downhill.games.road.bots.rookie import steady
from downhill.games.road.course.shelf import courses
from downhill.games.road.course.tiles import Blueprint, lay, square_number
from downhill.games.road.game import LINE_UPS
from downhill.games.road.rules import die
from downhill.games.road.rules import events as ev
from downhill.games.road.rules.actions import Action, Eat, Orders, Ride
from downhill.games.road.rules.decisions import action_for, legal_actions
from downhill.games.road.rules.moves import legal_moves
from downhill.games.road.rules.risks import RISK_LINE
from downhill.games.road.rules.ruleset import TEAMS, Ruleset
from downhill.games.road.rules.state import Race
from downhill.games.road.table import commentary, forecast, prompts

_MOST_HINTS = 5
_PUBLIC = "number", "seat", "kind", "quality", "energy", "where", "row", "lane", "boxes", "place"


def describe(blueprint: Blueprint) -> Json:
    course = lay(blueprint)
    facts = {"name": blueprint.name, "about": blueprint.about, "squares": course.length}
    return facts | {"tiles": len(course.tiles), "energy": course.energy}


@cache
def _lobby() -> Json:
    return {
        "most_seats": TEAMS[-1],
        "fewest_seats": TEAMS[0],
        "sprites": drawing.sprites(),
        "courses": [
            {"id": id, **describe(it), "thumbnail": miniatures.draw_thumbnail(lay(it))}
            for id, it in courses().items()
        ],
        "poster": drawing.draw_course(lay(next(iter(courses().values())))),
        "line_ups": LINE_UPS,
        "weather_tokens": Ruleset().weather_tokens,
    }


class RoadPresenter:
    lobby = staticmethod(_lobby)
    prompt = staticmethod(prompts.prompt)
    tell = staticmethod(commentary.tell)
    standing_choices: Sequence[StandingChoice] = ()

    def board(self, view: Race) -> Json:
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

    def scene(self, view: Race) -> Json:
        shown = "turn", "phase", "peloton", "mover", "waiting", "pursuits", "weather"
        held = zip(view.riders, view.feed, strict=True)
        riders = [asdict(rider) | {"feed": len(tiles)} for rider, tiles in held]
        return {name: getattr(view, name) for name in shown} | {"riders": riders}

    def plain_view(self, view: Race) -> Json:
        shown = "seat", "turn", "phase", "peloton", "mover", "order", "pursuits", "weather", "feed"
        return {name: getattr(view, name) for name in shown} | {
            "riders": [{name: getattr(rider, name) for name in _PUBLIC} for rider in view.riders],
            "course": {"length": view.course.length, "rows": view.course.rows},
        }

    def obvious(self, view: Race, actions: Sequence[Action]) -> Action | None:
        """A team's first rider home settles its result, so the others ride in by themselves."""
        if view.mover is not None and any(it.place for it in view.team(view.seat or 0)):
            if isinstance(actions[-1], Eat):
                return actions[-1]
            rider = view.riders[view.mover]
            return action_for(rider, steady(view, rider, legal_moves(view, rider)))
        return actions[0] if len(actions) == 1 else None

    def standing(self, view: Race, actions: Sequence[Action], choices: Mapping[str, str]) -> None:
        pass

    def surprises(self, events: Sequence[Event]) -> bool:
        return any(isinstance(event, ev.Rode | ev.TurnBegan) for event in events)

    def reveals(self, events: Sequence[Event]) -> bool:
        return any(
            isinstance(event, ev.Energy) and event.cause in ("feed", "heat") for event in events
        )


class RoadCoach:
    def hint(self, view: Race) -> Json:
        actions = [] if view.seat is None else legal_actions(view, view.seat)
        if not actions:
            raise IllegalActionError("There is nothing to decide just now.")
        if isinstance(actions[-1], Eat):
            ranking: list[tuple[float, Action]] = [(0, actions[-1])]
        elif view.phase == "orders":
            ranking = [(0, Ace().orders(view, Orders((), True) in actions))]
        else:
            ranking = Ace().ranking(view)[:_MOST_HINTS]
        choices = [
            _hint(view, action) | {"cost": f"+{turns - ranking[0][0]:.2f} turns"}
            for turns, action in ranking
        ]
        return {"time": None, "choices": choices}

    def review(self, match: AnyMatch, seat: int, leg: int = 0) -> Json:
        raise IllegalActionError("A road race has no review.")

    def par(self, view: Race, leg: int = 0) -> None:
        pass

    def study(self, view: Race) -> None:
        pass


def _hint(view: Race, action: Action) -> Json:
    name, reason, path = "Hold", "The peloton is still the cheaper way on.", []
    if isinstance(action, Eat):
        name, reason = f"Feed your {action.rider}", f"That is {action.energy} energy to spend."
    elif isinstance(action, Orders):
        who = " and ".join(action.front).capitalize() or "Nobody"
        name = f"{who} to the front{', and pursue' * action.pursue}"
        reason = (
            "The break could win."
            if action.pursue
            else "The back is cheaper until it is time to go."
        )
    elif isinstance(action, Ride) and view.seat is not None:
        rider = view.rider(view.seat, action.rider)
        move = next(m for m in legal_moves(view, rider) if action_for(rider, m) == action)
        about = forecast.describe(view, rider, move)
        does = "attacks" if rider.in_peloton else "rides"
        name = f"{action.rider.capitalize()} {does} {action.squares}, in lane {action.lane + 1}"
        risks = "".join(f" {it['name']}: {it['chance']:.0%}." for it in about["risks"])
        wheel = " It ends on a wheel." * (about["wheel"] is not None)
        left = " to ".join(str(rider.energy + by) for by in dict.fromkeys(about["energy"]))
        reason = f"It leaves {left} energy.{wheel}{risks}"
        path = [square_number(move.start + n, lane) for n, lane in enumerate(move.path, 1)]
    return {"name": name, "reason": reason, "actions": [action], "path": path}
