"""Road Race's rules behind the game protocol."""

from collections.abc import Sequence
from itertools import permutations

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import asdict, replace

from downhill.engine.chance import Chance
from downhill.engine.errors import IllegalActionError, MalformedActionError, SetupError, unknown
from downhill.engine.game import Event, Game, Standing
from downhill.formats.house_rules import Notice
from downhill.games.road.course.tiles import Blueprint, lay
from downhill.games.road.rules import decisions, turns
from downhill.games.road.rules.revisions import REVISIONS
from downhill.games.road.rules.ruleset import QUALITIES, TEAMS, Kind, Ruleset
from downhill.games.road.rules.start import line_up, set_off
from downhill.games.road.rules.state import Race, Rider
from downhill.games.road.sampling import SAMPLING
from downhill.games.road.tour import classification, primes, stages
from downhill.games.road.tour.actions import Action, Massage
from downhill.games.road.tour.setup import Jersey, Programme
from downhill.games.road.tour.state import Stage

LINE_UPS = {"-".join(qualities): qualities for qualities in permutations(QUALITIES)}
"""The qualities of a team's rouleur, leader and climber."""


class Setup(Struct, frozen=True, forbid_unknown_fields=True):
    course: Blueprint
    line_ups: tuple[str, ...]
    rules: Ruleset = Ruleset()
    order: tuple[int, ...] = ()
    """The first turn's support-rider order. If it is empty, it is drawn."""
    house: Notice | None = None
    tour: Programme | UnsetType = UNSET


class Result(Standing, frozen=True, kw_only=True):
    place: int
    """That of the team's best rider."""
    rider: Kind
    places: tuple[int, ...]
    """Its rouleur's, leader's and climber's."""


class TourResult(Result, frozen=True, kw_only=True):
    """Its places are the overall ones."""

    time: int
    """Its best rider's, in seconds."""
    gap: int
    stage_wins: int
    sprint_points: int
    """The most that one of its riders has, as for the mountains."""
    mountain_points: int
    jerseys: tuple[Jersey, ...]


class RoadRace(Game[Setup, Race, Action, Race]):
    id = "road"
    seat_counts = TEAMS
    setup_type = Setup
    action_type = Action
    revisions = REVISIONS
    sampling = SAMPLING

    def seats(self, setup: Setup) -> int:
        return len(setup.line_ups)

    def start(self, setup: Setup, chance: Chance) -> tuple[Race, Sequence[Event]]:
        set_off(race := at_the_start(setup, chance), chance)
        return race, race.events

    def deciders(self, state: Race) -> Sequence[int]:
        return list(stages.resting(state)) if (seat := turns.decider(state)) is None else [seat]

    def actions(self, state: Race, seat: int) -> Sequence[Action]:
        return decisions.legal_actions(state, seat) or stages.massages(state, seat)

    def apply(
        self, state: Race, seat: int, action: Action, chance: Chance
    ) -> tuple[Race, Sequence[Event]]:
        race = _after_action(state, seat, action, chance)
        if isinstance(race, Stage):
            race = stages.advance(race, chance)
        else:
            turns.advance(race, chance)
        return race, race.events

    def view(self, state: Race, seat: int | None) -> Race:
        view = state.copy()
        held = zip(state.riders, state.feed, strict=True)
        view.feed = tuple(tiles if r.seat == seat else (0,) * len(tiles) for r, tiles in held)
        view.seat = seat
        return view

    def standings(self, state: Race) -> Sequence[Result]:
        if state.phase != "over" or stages.resting(state):
            return []
        results = [
            _tour_result(state, seat) if isinstance(state, Stage) else _result(state.team(seat))
            for seat in state.order
        ]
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
    for name in setup.line_ups:
        if name not in LINE_UPS:
            raise SetupError(unknown("line-up", name, LINE_UPS))
    if setup.order and sorted(setup.order) != list(range(teams)):
        raise SetupError(f"An order names each seat from 0 to {teams - 1} once.")
    qualities = [quality for name in setup.line_ups for quality in LINE_UPS[name]]
    race = line_up(lay(setup.course), setup.rules, qualities, setup.order, chance)
    return race if setup.tour is UNSET else stages.first_stage(race, setup.tour)


def _after_action(state: Race, seat: int, action: object, chance: Chance) -> Race:
    if not isinstance(action, Action):
        raise MalformedActionError(f"{action!r:.80} isn't an action of Road Race.")
    if isinstance(action, Massage) or stages.resting(state):
        return stages.massage(state, seat, action)
    if action not in (actions := decisions.legal_actions(state, seat)):
        raise IllegalActionError(decisions.refusal(state, seat, action))
    race = state.copy()
    decisions.resolve(race, seat, actions[actions.index(action)], chance)
    if isinstance(race, Stage):
        primes.cross(race)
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


def _tour_result(stage: Stage, seat: int) -> TourResult:
    tour, overall = stage.tour, classification.ranking(stage.tour, "overall")
    team = [replace(rider, place=overall.index(rider.number) + 1) for rider in stage.team(seat)]
    accounts, best = [tour.accounts[it.number] for it in team], min(team, key=lambda it: it.place)
    return TourResult(
        **asdict(_result(team)),
        time=tour.accounts[best.number].time,
        gap=classification.gap(tour, best.number),
        stage_wins=sum(account.places.count(1) for account in accounts),
        sprint_points=max(account.sprints for account in accounts),
        mountain_points=max(account.mountains for account in accounts),
        jerseys=tuple(it for it, rider in tour.jerseys.items() if stage.riders[rider].seat == seat),
    )
