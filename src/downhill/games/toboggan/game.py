"""Toboggan's rules behind the game protocol."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from downhill.engine.chance import Chance
from downhill.engine.errors import IllegalActionError, MalformedActionError, SetupError
from downhill.engine.game import MASTER, Event, Game, Standing
from downhill.formats.house_rules import Notice
from downhill.games.toboggan.course.boxes import Layout, lay
from downhill.games.toboggan.rules import turns
from downhill.games.toboggan.rules.actions import Action, Assign, Ruling
from downhill.games.toboggan.rules.events import TurnBegan
from downhill.games.toboggan.rules.passengers import DUTIES
from downhill.games.toboggan.rules.revisions import REVISIONS
from downhill.games.toboggan.rules.rulings import rule
from downhill.games.toboggan.rules.settings import MOST_SLEDS, Driver, Settings
from downhill.games.toboggan.rules.state import Chase, Sled, State
from downhill.games.toboggan.sampling import SAMPLING


class Setup(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    layout: Layout
    drivers: tuple[Driver, ...]
    settings: Settings
    real_dice: bool = False
    house: Notice | None = None


class Result(Standing, frozen=True, kw_only=True):
    """Every sled that made it has won."""

    turns: int
    structure: int
    row: int
    rider_damage: int


class Toboggan(Game[Setup, State, Action, Chase]):
    id = "toboggan"
    seat_counts = range(1, MOST_SLEDS + 1)
    setup_type = Setup
    action_type = Action | Ruling
    revisions = REVISIONS
    ruleset_field = "settings"
    sampling = SAMPLING

    def seats(self, setup: Setup) -> int:
        return len(setup.drivers)

    def start(self, setup: Setup, chance: Chance) -> tuple[State, Sequence[Event]]:
        return State(at_the_line(setup)), [TurnBegan(1)]

    def deciders(self, state: State) -> Sequence[int]:
        return [] if state.now.up is None else [state.now.up]

    def actions(self, state: State, seat: int) -> Sequence[Action]:
        return turns.legal_actions(state.now) if seat == state.now.up else []

    def apply(
        self, state: State, seat: int, action: Action | Ruling, chance: Chance
    ) -> tuple[State, Sequence[Event]]:
        if seat == MASTER and isinstance(action, Ruling):
            return rule(state, action, chance)
        before, past = state.now, state.past
        events: list[Event] = []
        chase = turns.play(before, _legal(before, seat, action), chance, events)
        if chase.route is None:
            if chase.ruled_since.get(seat):
                chase = replace(chase, ruled_since=chase.ruled_since | {seat: ()})
            past = (*past, replace(before, route=None, failed=None))
            chase = turns.go_on(chase, chance, events)
        return State(chase, past), events

    def view(self, state: State, seat: int | None) -> Chase:
        return replace(state.now, seat=seat)

    def is_out(self, state: State, seat: int) -> bool:
        return state.now.sleds[seat].status != "running"

    def standings(self, state: State) -> Sequence[Result]:
        """Return those who made it, soonest and soundest first, and then the furthest."""
        chase = state.now
        if chase.up is not None:
            return []
        results = [_result(chase, sled) for sled in chase.sleds]
        return sorted(results, key=lambda r: (not r.won, -r.row, r.turns, -r.structure))


def foresee(view: Chase, action: Action, chance: Chance) -> Sequence[Event]:
    """Return what the action itself brings, from a seat's view alone."""
    events: list[Event] = []
    turns.play(view, _legal(view, view.me.seat, action), chance, events)
    return events


def check_sleds(count: int) -> None:
    if not 1 <= count <= MOST_SLEDS:
        raise SetupError(f"A chase takes 1 to {MOST_SLEDS} sleds, not {count}.")


def at_the_line(setup: Setup) -> Chase:
    check_sleds(len(setup.drivers))
    usual = setup.settings.structure
    sleds = tuple(
        Sled(
            seat=seat,
            dexterity=it.dexterity,
            skill=it.skill,
            structure=it.structure or usual,
            edge=it.edge,
            passengers=it.passengers,
        )
        for seat, it in enumerate(setup.drivers)
    )
    return Chase(
        layout=setup.layout,
        course=lay(setup.layout.grid),
        settings=setup.settings,
        real_dice=setup.real_dice,
        sleds=sleds,
        pursuer_row=-setup.layout.pursuer.gap if setup.layout.pursuer else 0,
    )


def _legal(chase: Chase, seat: int, action: object) -> Action:
    if isinstance(action, Ruling):
        raise IllegalActionError("Only the game master makes rulings.")
    if not isinstance(action, Action):
        raise MalformedActionError(f"{action!r:.80} isn't an action of Toboggan.")
    if seat != chase.up:
        over = chase.up is None
        raise IllegalActionError("The chase is over." if over else f"It isn't seat {seat}'s turn.")
    if isinstance(action, Assign) and all(duty in DUTIES for duty in action.duties):
        action = Assign(tuple(sorted(action.duties, key=DUTIES.index)))
    if action not in (actions := turns.legal_actions(chase)):
        raise IllegalActionError(turns.refusal(chase, action))
    return actions[actions.index(action)]


def _result(chase: Chase, sled: Sled) -> Result:
    return Result(
        seat=sled.seat,
        status=sled.status,
        won=sled.status == "finished",
        turns=sled.turns,
        structure=sled.structure,
        row=min(chase.course.front(sled.box), chase.course.rows),
        rider_damage=sled.rider_damage,
    )
