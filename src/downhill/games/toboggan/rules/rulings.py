"""The game master's rulings. Each is an entry in the record, like any decision."""

from msgspec.structs import replace

from downhill.engine.errors import IllegalActionError, SetupError
from downhill.engine.game import Event
from downhill.formats.tunables import tuned
from downhill.games.toboggan.course.boxes import FINISH, START, Course
from downhill.games.toboggan.rules.actions import Amend, Correct, Favour, Ruling, TakeBack
from downhill.games.toboggan.rules.events import Ruled
from downhill.games.toboggan.rules.settings import ABILITIES, STRUCTURES
from downhill.games.toboggan.rules.state import Chase, Sled, SledRuling, State
from downhill.games.toboggan.rules.turns import end, go_on

RANGES = {
    "modifier": (-40, 40),
    "speed": (0, 20),
    "structure": (0, STRUCTURES[-1]),
    "carried": (0, 40),
    "dexterity": (ABILITIES[0], ABILITIES[-1]),
    "skill": (ABILITIES[0], ABILITIES[-1]),
}


def rule(state: State, ruling: Ruling) -> tuple[State, list[Event]]:
    chase, past = state.now, state.past
    events: list[Event] = [Ruled(ruling)]
    if isinstance(ruling, Amend):
        return State(_amend(chase, ruling), past), events
    if ruling.seat not in range(len(chase.sleds)):
        raise IllegalActionError(f"There is no sled in seat {ruling.seat}.")
    if isinstance(ruling, TakeBack):
        return _take_back(state, ruling)
    if isinstance(ruling, Favour):
        chase = _record_ruling(_favour(chase, ruling), SledRuling(ruling.seat, "modifier"))
    else:
        chase = go_on(_correct(chase, ruling, events), events)
        chase = _record_ruling(chase, SledRuling(ruling.seat, "correction"))
    return State(chase, past), events


def corrected_numbers(ruling: Correct) -> dict[str, int]:
    """Return the numbers that a correction gives, apart from the sled's place."""
    return {name: n for name in RANGES if (n := getattr(ruling, name, None)) is not None}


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
        return replace(chase, settings=tuned(chase.settings, ruling.changes))
    except SetupError as error:
        raise IllegalActionError(str(error)) from None


def _favour(chase: Chase, ruling: Favour) -> Chase:
    sled = chase.sleds[ruling.seat]
    total = ruling.modifier + sled.favour * ruling.add
    check_ranges({"modifier": total})
    return chase.with_sled(replace(sled, favour=total))


def _correct(chase: Chase, ruling: Correct, events: list[Event]) -> Chase:
    numbers = corrected_numbers(ruling)
    if not numbers and not ruling.moves_it:
        raise IllegalActionError("A correction needs a place or a number to change.")
    check_ranges(numbers)
    sled = replace(chase.sleds[ruling.seat], **numbers)
    if ruling.moves_it:
        sled = replace(sled, box=_new_box(chase.course, sled, ruling))
    mended = sled.status == "wrecked" and sled.structure > 0
    if mended and sled.box == FINISH:
        sled = end(sled, "finished", events)
    elif mended or ruling.moves_it:
        sled = replace(sled, status="running", turns=max(sled.turns, chase.turn - 1))
    if not sled.structure and sled.status != "wrecked":
        sled = end(sled, "wrecked", events)
    # A route that has been begun depends on where the sled was, and how fast it went.
    starts_again = chase.up == sled.seat and (ruling.moves_it or "speed" in numbers)
    return replace(chase.with_sled(sled), route=None if starts_again else chase.route)


def _new_box(course: Course, sled: Sled, ruling: Correct) -> int:
    lane, row = ruling.lane, ruling.row
    if sled.box >= 0:
        here = course.boxes[sled.box]
        lane, row = here.lane if lane is None else lane, here.front if row is None else row
    if row is None or (row and lane is None):
        raise IllegalActionError(
            f"That sled is at {course.place(sled.box)}, so give both a lane and a row."
        )
    return box_at(course, 1 if lane is None else lane, row)


def _take_back(state: State, ruling: TakeBack) -> tuple[State, list[Event]]:
    chase, past = state.now, state.past
    turns = [place for place, then in enumerate(past) if then.up == ruling.seat]
    if not turns:
        raise IllegalActionError("That sled has no turn to take back.")
    then = replace(past[turns[-1]], settings=chase.settings)
    return State(then, past[: turns[-1]]), [Ruled(ruling, chase.ruled_since.get(ruling.seat, ()))]


def _record_ruling(chase: Chase, made: SledRuling) -> Chase:
    since = {
        seat: tuple(dict.fromkeys((*chase.ruled_since.get(seat, ()), made)))
        for seat in range(len(chase.sleds))
    }
    return replace(chase, ruled_since=since)
