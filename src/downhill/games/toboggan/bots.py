"""Bots. Each chooses a whole route, and plays it a step at a time."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from downhill.games.toboggan.rules.actions import Action, Roll, Speed
from downhill.games.toboggan.rules.check import Grade, arrival, chances, check_of, ride_of
from downhill.games.toboggan.rules.routes import Route
from downhill.games.toboggan.rules.state import Chase, Sled
from downhill.games.toboggan.rules.turns import action_for, route_starts
from downhill.games.toboggan.solver.advice import check_size, ranked
from downhill.games.toboggan.solver.reach import MOST_ROUTES, TooLargeError
from downhill.games.toboggan.table.routes import sensible_routes

MOST_TIMED_BOXES, MOST_TIMED_ROUTES = 6000, 750_000
"""What a bot can solve within a table's time for one decision."""
_BRAVADO = 3
_ROWS_FOR_A_POINT = 8
"""How much ground the rookie wants for each point of structure that it expects to lose."""
_BURIED = 100


def actions_for(chase: Chase, route: Route) -> list[Action]:
    """Return the actions still to be played of a complete route, but for the roll."""
    if chase.route is None:
        return [Speed(route.set_off), *(action_for(move.way) for move in route.moves)]
    return [action_for(move.way) for move in route.moves[len(chase.route.moves) :]]


class Ace:
    """Plays perfectly."""

    def choose(self, view: Chase, actions: Sequence[Action], rng: Random) -> Action:
        if Roll() in actions:
            return Roll()
        return actions_for(view, self.route(view))[0]

    def route(self, view: Chase) -> Route:
        return ranked(view, self.imagined(view.me))[0].route

    def imagined(self, sled: Sled) -> Sled:
        """Return the sled that it plans for."""
        return sled

    def check(self, view: Chase, timed: bool) -> None:
        """Raise `SetupError` if it can't plan this chase."""
        if timed and (boxes := len(view.course.boxes)) > MOST_TIMED_BOXES:
            raise TooLargeError(
                f"This is too large to solve in time: it has {boxes:,} boxes, and the limit is "
                f"{MOST_TIMED_BOXES:,}."
            )
        check_size(view, self.imagined(view.me), MOST_TIMED_ROUTES if timed else MOST_ROUTES)


class Pro(Ace):
    """Plans the whole run, but as if it were a better driver than it is."""

    def imagined(self, sled: Sled) -> Sled:
        return replace(sled, skill=sled.skill + _BRAVADO)


class Rookie(Ace):
    """Weighs ground against damage, and looks no further than this turn."""

    def route(self, view: Chase) -> Route:
        starts = [it for it in route_starts(view, view.me) if it.set_off or view.route]
        routes = (route for start in starts for route in sensible_routes(view.course, start))
        return max(routes, key=lambda route: _appeal(view, route))


def _appeal(view: Chase, route: Route) -> float:
    grades = chances(view.settings, check_of(view, view.me, route).need)
    appeal = 0.0
    for grade in Grade:
        came = arrival(view.settings, ride_of(view.course, route), grade)
        loss = _ROWS_FOR_A_POINT * came.damage + came.carried + _BURIED * view.buries(came.box)
        appeal += grades[grade] * (view.course.front(came.box) - loss)
    return appeal
