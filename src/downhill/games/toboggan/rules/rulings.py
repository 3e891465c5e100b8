"""The game master's rulings. Each is an entry in the record, like any decision."""

from msgspec.structs import replace

from downhill.core.errors import IllegalActionError, SetupError
from downhill.core.game import Event
from downhill.core.tunables import tuned
from downhill.games.toboggan.course.boxes import START, Course
from downhill.games.toboggan.rules.actions import Amend, Correct, Favour, Ruling
from downhill.games.toboggan.rules.events import Ruled
from downhill.games.toboggan.rules.state import Chase, State
from downhill.games.toboggan.rules.turns import end, go_on

RANGES = {
    "modifier": (-40, 40),
    "speed": (0, 20),
    "structure": (0, 30),
    "carried": (0, 40),
    "dexterity": (-10, 30),
    "skill": (-10, 30),
}


def rule(state: State, ruling: Ruling) -> tuple[State, list[Event]]:
    chase, past = state.now, state.past
    events: list[Event] = [Ruled(ruling)]
    if isinstance(ruling, Amend):
        return State(_amend(chase, ruling), past), events
    if ruling.seat not in range(len(chase.sleds)):
        raise IllegalActionError(f"There is no sled in seat {ruling.seat}.")
    check_ranges({name: getattr(ruling, name) for name in RANGES if hasattr(ruling, name)})
    if isinstance(ruling, Favour):
        chase = chase.with_sled(replace(chase.sleds[ruling.seat], favour=ruling.modifier))
    elif isinstance(ruling, Correct):
        chase = go_on(_correct(chase, ruling, events), events)
    else:
        turns = [place for place, then in enumerate(past) if then.up == ruling.seat]
        if not turns:
            raise IllegalActionError("That sled has no turn to take back.")
        chase, past = replace(past[turns[-1]], settings=chase.settings), past[: turns[-1]]
    return State(chase, past), events


def check_ranges(numbers: dict[str, int]) -> None:
    for name, number in numbers.items():
        least, most = RANGES[name]
        if not least <= number <= most:
            raise IllegalActionError(f"The {name} must be from {least} to {most}, not {number}.")


def box_at(course: Course, lane: int, row: int) -> int:
    box = course.at(lane, row or 1)
    if box is None:
        size = f"lanes 1 to {course.lanes} and rows 0 to {course.rows}"
        raise IllegalActionError(f"There is no box at lane {lane}, row {row}. There are {size}.")
    return box.index if row else START


def _amend(chase: Chase, ruling: Amend) -> Chase:
    try:
        return replace(chase, settings=tuned(chase.settings, {ruling.setting: ruling.value}))
    except SetupError as error:
        raise IllegalActionError(str(error)) from None


def _correct(chase: Chase, ruling: Correct, events: list[Event]) -> Chase:
    sled = chase.sleds[ruling.seat]
    sled = replace(
        sled,
        **{name: getattr(ruling, name) for name in RANGES if name != "modifier"},
        box=box_at(chase.course, ruling.lane, ruling.row),
        status="running",
        turns=max(sled.turns, chase.turn - 1),
    )
    chase = chase.with_sled(sled if sled.structure else end(sled, "wrecked", events))
    return replace(chase, route=None) if chase.up == sled.seat else chase
