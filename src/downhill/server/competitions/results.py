"""A race's result: from its table, or typed in by the organiser."""

from collections.abc import Sequence

from downhill.engine.errors import SetupError
from downhill.server.competitions.competition import Competition, Fixture
from downhill.server.errors import ConflictError
from downhill.server.tables.state import TableState


def closed_up(places: Sequence[int | None]) -> list[int | None]:
    """Return the same order with no gaps, but for those that ties leave.

    >>> closed_up([2, None, 5, 2])
    [1, None, 3, 1]
    """
    given = sorted(filter(None, places))
    return [given.index(place) + 1 if place else None for place in places]


def take_result(fixture: Fixture, state: TableState) -> None:
    """Copy a finished table's result. A person for whom a bot made every move has no place."""
    match = state.match
    moved = {it.seat for it, stamp in zip(match.entries, match.stamps, strict=True) if stamp.click}
    places: list[int | None] = [None] * len(fixture.starters)
    finished = False
    for placing in state.plugin.results.placings(match):
        starter, seat = fixture.starters[placing.seat], state.config.seat(placing.seat)
        if not seat.covered or placing.seat in moved or starter.excused:
            places[placing.seat], starter.summary = placing.place, placing.summary
            finished |= placing.finished
    _set_places(fixture, places, nobody_finished=not finished)
    fixture.status = "raced"


def type_result(
    competition: Competition, round: int, number: int, places: Sequence[int | None]
) -> None:
    """Set a race's places, by seat, in place of any that it had. None is a no-show."""
    fixture = competition.fixture(round, number)
    if len(places) != (seats := len(fixture.starters)):
        raise SetupError(f"Table {number} has {seats} entrants, and {len(places)} places came.")
    present = [starter.place for starter in fixture.starters]
    if fixture.has_result and present in (list(places), closed_up(places)):
        return
    if competition.format == "knockout" and round < len(competition.rounds):
        _check_same_survivors(competition, round, fixture, places)
    _set_places(fixture, places)
    for starter in fixture.starters:
        starter.summary = ""  # The table's times would contradict the new order.
    fixture.status = "corrected" if fixture.has_result else "typed"


def _set_places(
    fixture: Fixture, places: Sequence[int | None], *, nobody_finished: bool = False
) -> None:
    fixture.nobody_finished = nobody_finished
    for starter, place in zip(fixture.starters, closed_up(places), strict=True):
        starter.place = len(places) if place and nobody_finished else place


def _check_same_survivors(
    competition: Competition, round: int, fixture: Fixture, places: Sequence[int | None]
) -> None:
    drawn = {starter.entrant for _, _, starter in competition.round(round + 1).seats()}
    new = {it.entrant: place for it, place in zip(fixture.starters, places, strict=True)}
    out = [it for n, it in new.items() if it and n not in drawn and n in competition.active]
    for number, place in new.items():
        if number in drawn and (place is None or place > min(out, default=place)):
            raise ConflictError(
                f"That would put {competition.entrants[number].name} out, who has been drawn in "
                f"round {round + 1}. Take that round back first."
            )
