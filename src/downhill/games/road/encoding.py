"""Road Race as numbers, for learning agents."""

from collections.abc import Iterator, Sequence
from itertools import combinations, product
from typing import get_args

from downhill.games.road import drawing
from downhill.games.road.course.tiles import Terrain
from downhill.games.road.editions import STANDARDS
from downhill.games.road.game import Result
from downhill.games.road.rules.actions import Eat, Hold, Orders, Ride
from downhill.games.road.rules.peloton import race_order
from downhill.games.road.rules.ruleset import KINDS, QUALITIES, TEAMS, Ruleset
from downhill.games.road.rules.state import Race, Rider
from downhill.games.road.rules.weather import TOKENS
from downhill.games.road.tour import classification, primes
from downhill.games.road.tour.actions import Action, Massage
from downhill.games.road.tour.setup import JERSEYS
from downhill.games.road.tour.state import Stage
from downhill.plugin.encoder import EDITION, Encoding, Vector, misfit, share, vector

ROWS_SEEN = 24
_LANES = range(3)
_TOUR_FIGURES, _ACCOUNT_FIGURES = 7, 7


class RoadEncoder:
    def encoding(self, view: Race, version: int) -> Encoding:
        if version > 0:
            return Encoding([*_actions(view.rules), *map(Massage, KINDS)], _observe_v1)
        if isinstance(view, Stage):
            raise misfit("a tour's massages")
        actions = _actions(STANDARDS.rules(EDITION))
        for action in _actions(view.rules):
            if action not in actions:
                raise misfit(f"the action {action!r}")
        return Encoding(actions, _observe_v0)

    def progress(self, view: Race) -> float:
        """Return the share of the road that the team's riders have covered, on average."""
        length, team = view.course.length, view.team(view.seat or 0)
        done = sum(min(rider.row / length, 1) for rider in team) / len(team)
        return (
            (view.tour.stage + done) / len(view.tour.courses) if isinstance(view, Stage) else done
        )

    def reward(self, view: Race, standings: Sequence[Result]) -> float:
        return 1 - [row.seat for row in standings].index(view.seat or 0) / len(standings)

    def text(self, view: Race) -> str:
        lines = [f"{view.course.blueprint.name}, turn {view.turn}"]
        lines += [
            f"{r.seat} {r.kind:8} row {r.row:>2}, energy {r.energy:>2}, {r.where}"
            for r in race_order(view)
        ]
        return "\n".join(lines)

    def svg(self, view: Race) -> str:
        riders = (rider for rider in view.riders if rider.where == "road")
        marks = [(r.row, r.lane, f"{r.kind[0].upper()}{r.seat}") for r in riders]
        bunch = [] if view.peloton is None else [(view.peloton, 1, "P")]
        return drawing.draw_course(view.course, [*marks, *bunch])


def _actions(rules: Ruleset) -> list[Action]:
    free = max(getattr(getattr(rules, kind), on) for kind in KINDS for on in get_args(Terrain))
    longest = free + rules.quality + rules.slipstream.bonus + len(rules.paid)
    fronts = [front for n in range(len(KINDS) + 1) for front in combinations(KINDS, n)]
    return [
        *(Ride(*each) for each in product(KINDS, range(longest + 1), _LANES)),
        Hold(),
        *(Orders(*each) for each in product(fronts, (False, True))),
        *(Eat(*each) for each in product(KINDS, range(rules.feed.least, rules.feed.most + 1))),
    ]


def _observe_v0(view: Race) -> Vector:
    seat, here = view.seat or 0, _here(view)
    riders = [number for rider in _riders(view) for number in _rider(view, rider, here)]
    numbers = [
        *(view.phase == phase for phase in ("ahead", "attacks", "orders", "behind")),
        here / view.course.length,
        view.peloton is None,
        ((view.peloton or 0) - here) / ROWS_SEEN,
        *(view.pursuing / 2, view.pursuits[seat] / 6, view.order.index(seat) / TEAMS[-1]),
        *riders,
        *[0.0] * (len(riders) // len(view.order)) * (TEAMS[-1] - len(view.order)),
        *(number for row in range(here, here + ROWS_SEEN) for number in _row(view, row)),
    ]
    return vector(numbers)


def _observe_v1(view: Race) -> Vector:
    """Return a tour's figures, or zeros in a single race, and then version 0's."""
    numbers = [*_tour(view)] if isinstance(view, Stage) else []
    size = _TOUR_FIGURES + _ACCOUNT_FIGURES * len(KINDS) * TEAMS[-1]
    return vector(numbers + [0.0] * (size - len(numbers)), _observe_v0(view))


def _here(view: Race) -> int:
    """Return the row that distances are measured from: the mover's, or else the peloton's."""
    return view.peloton or 0 if view.mover is None else view.riders[view.mover].row


def _riders(view: Race) -> list[Rider]:
    """Return the seat's own riders, and then each other team's."""
    seats = sorted(view.order, key=lambda other: other != (view.seat or 0))
    return [rider for seat in seats for rider in view.team(seat)]


def _tour(view: Stage) -> Iterator[float]:
    tour, here = view.tour, _here(view)
    yield from (1, tour.stage / len(tour.courses), tour.is_last_stage, bool(tour.resting))
    if ahead := primes.on_offer(view, here, here + ROWS_SEEN):
        prime = ahead[0]
        yield from ((prime.row - here) / ROWS_SEEN, prime.points[0] / 10, prime.jersey == "sprints")
    else:
        yield from (0, 0, 0)
    for rider in _riders(view):
        account = tour.accounts[rider.number]
        yield classification.gap(tour, rider.number) / (3 * tour.regulations.turn_seconds)
        yield from (account.fatigue / 10, account.sprints / 50, account.mountains / 50)
        yield from (tour.jerseys.get(jersey) == rider.number for jersey in JERSEYS)


def _rider(view: Race, rider: Rider, here: int) -> Iterator[float]:
    yield from (rider.where == where for where in ("front", "back", "road", "home"))
    yield from (rider.quality == quality for quality in QUALITIES)
    yield from ((rider.row - here) / ROWS_SEEN, rider.lane / 2)
    yield share(rider.energy, view.full_energy)
    yield from (rider.number == view.mover, rider.moved == view.turn, rider.boxes / 3)
    yield from (rider.slipstream, rider.wheel is not None)
    yield from (bool(rider.fallen), bool(rider.punctured))
    yield from (len(view.feed[rider.number]) / 2, sum(view.feed[rider.number]) / 12)


def _row(view: Race, row: int) -> Iterator[float]:
    course, here = view.course, view.course.row(row)
    yield from (here.terrain == terrain for terrain in get_args(Terrain))
    yield from (here.cobbles, row > course.length, row in course.feed_zones)
    yield 0 if here.mountain is None else course.tiles[here.mountain].category / 4
    yield from (here.black[lane] if lane < len(here.black) else -1 for lane in _LANES)
    yield from (view.weather.get(here.tile, "") == token for token in (None, *TOKENS))
