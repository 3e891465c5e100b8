"""Road Race's rules behind the game protocol."""

from collections.abc import Sequence
from itertools import permutations

from msgspec import Struct

from downhill.engine.chance import Chance
from downhill.engine.errors import IllegalActionError, MalformedActionError, SetupError, unknown
from downhill.engine.game import Event, Game, Standing
from downhill.formats.house_rules import Notice
from downhill.games.road.course.tiles import Blueprint, lay
from downhill.games.road.rules import decisions, turns, weather
from downhill.games.road.rules.actions import Action
from downhill.games.road.rules.revisions import REVISIONS
from downhill.games.road.rules.ruleset import KINDS, QUALITIES, TEAMS, Kind, Ruleset
from downhill.games.road.rules.state import Race, Rider, full_energy

LINE_UPS = {"-".join(qualities): qualities for qualities in permutations(QUALITIES)}
"""The qualities of a team's rouleur, leader and climber."""


class Setup(Struct, frozen=True, forbid_unknown_fields=True):
    course: Blueprint
    line_ups: tuple[str, ...]
    rules: Ruleset = Ruleset()
    order: tuple[int, ...] = ()
    """The first turn's support-rider order. If it is empty, it is drawn."""
    house: Notice | None = None


class Result(Standing, frozen=True, kw_only=True):
    place: int
    """That of the team's best rider."""
    rider: Kind
    places: tuple[int, ...]
    """Its rouleur's, leader's and climber's."""


class RoadRace(Game[Setup, Race, Action, Race]):
    id = "road"
    seat_counts = TEAMS
    setup_type = Setup
    action_type = Action
    revisions = REVISIONS

    def seats(self, setup: Setup) -> int:
        return len(setup.line_ups)

    def start(self, setup: Setup, chance: Chance) -> tuple[Race, Sequence[Event]]:
        race = at_the_start(setup, chance)
        weather.reveal(race, 0, chance)
        turns.begin_turn(race)
        turns.advance(race, chance)
        return race, race.events

    def deciders(self, state: Race) -> Sequence[int]:
        return [] if (seat := turns.decider(state)) is None else [seat]

    def actions(self, state: Race, seat: int) -> Sequence[Action]:
        return decisions.legal_actions(state, seat)

    def apply(
        self, state: Race, seat: int, action: Action, chance: Chance
    ) -> tuple[Race, Sequence[Event]]:
        race = _after_action(state, seat, action, chance)
        turns.advance(race, chance)
        return race, race.events

    def view(self, state: Race, seat: int | None) -> Race:
        view = state.copy()
        held = zip(state.riders, state.feed, strict=True)
        view.feed = tuple(tiles if r.seat == seat else (0,) * len(tiles) for r, tiles in held)
        view.seat = seat
        return view

    def standings(self, state: Race) -> Sequence[Result]:
        if state.phase != "over":
            return []
        results = [_result(state.team(seat)) for seat in state.order]
        return sorted(results, key=lambda result: result.place)


def foresee(view: Race, action: Action, chance: Chance) -> Sequence[Event]:
    """Return what the action itself brings, from a seat's view alone."""
    assert view.seat is not None
    return _after_action(view, view.seat, action, chance).events


def check_teams(count: int) -> None:
    if count not in TEAMS:
        raise SetupError(f"A road race takes {TEAMS[0]} to {TEAMS[-1]} teams, not {count}.")


def at_the_start(setup: Setup, chance: Chance) -> Race:
    check_teams(teams := len(setup.line_ups))
    for line_up in setup.line_ups:
        if line_up not in LINE_UPS:
            raise SetupError(unknown("line-up", line_up, LINE_UPS))
    if setup.order and sorted(setup.order) != list(range(teams)):
        raise SetupError(f"An order names each seat from 0 to {teams - 1} once.")
    order, course, rules = list(setup.order), lay(setup.course), setup.rules
    while len(order) < teams:
        order.append(int(chance.draw({str(seat): 1 for seat in range(teams) if seat not in order})))
    energy = full_energy(course, rules)
    riders = [
        Rider(number=len(KINDS) * seat + n, seat=seat, kind=kind, quality=quality, energy=energy)
        for seat, line_up in enumerate(setup.line_ups)
        for n, (kind, quality) in enumerate(zip(KINDS, LINE_UPS[line_up], strict=True))
    ]
    return Race(
        course=course,
        rules=rules,
        riders=riders,
        order=tuple(order),
        pursuits=(rules.peloton.pursuits,) * teams,
        weather=weather.lay_tokens(len(course.tiles), rules.weather_tokens, chance),
        feed=((),) * len(riders),
    )


def _after_action(state: Race, seat: int, action: object, chance: Chance) -> Race:
    if not isinstance(action, Action):
        raise MalformedActionError(f"{action!r:.80} isn't an action of Road Race.")
    if action not in (actions := decisions.legal_actions(state, seat)):
        raise IllegalActionError(decisions.refusal(state, seat, action))
    race = state.copy()
    decisions.resolve(race, seat, actions[actions.index(action)], chance)
    return race


def _result(team: list[Rider]) -> Result:
    best = min(team, key=lambda rider: rider.place)
    return Result(
        seat=best.seat,
        status="finished",
        won=best.place == 1,
        place=best.place,
        rider=best.kind,
        places=tuple(rider.place for rider in team),
    )
