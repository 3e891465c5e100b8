"""What notifications say about a table."""

from collections.abc import Sequence

from downhill.plugin.results import Placing
from downhill.server.players.limits import DAY
from downhill.server.tables.config import TableConfig
from downhill.server.tables.state import TableState

_UNITS = {"day": DAY, "hour": 60 * 60, "minute": 60}
_MOST_NAMES = 3


def race_name(state: TableState) -> str:
    """Return the race's title, or in a lobby, which has no track yet, its game's."""
    return state.plugin.results.title(state.match) if state.started else state.plugin.name


def with_rivals(race: str, config: TableConfig, seat: int) -> str:
    """Return words by which a person can tell this race from their others."""
    rivals = [each.name for each in config.people if each is not config.seat(seat)]
    return f"{race}, with {listing(rivals)}." if rivals else f"{race}."


def result(own: Placing, placings: Sequence[Placing], state: TableState) -> tuple[str, str]:
    """Return the title and the text that tell a person how their race ended."""
    won = [each for each in placings if each.place == 1 and each.finished]
    title = f"You came {ordinal(own.place)} of {len(placings)}" if own.finished else "Race over"
    text = f"{race_name(state)}: {own.summary}."
    if own in won:
        return "You won", text
    winners = listing([state.config.seat(each.seat).name for each in won])
    return title, f"{text} {winners} won." if won else text


def invitation(config: TableConfig, free: int) -> str:
    seats = f"{counted(free, 'seat')} free."
    names = listing([seat.name for seat in config.people if not seat.unclaimed])
    return f"Join {names}: {seats}" if names else seats


def listing(names: Sequence[str]) -> str:
    """Return the names as a phrase.

    >>> listing(["Ann"]), listing(["Ann", "Bob", "Cat"]), listing(list("ABCDE"))
    ('Ann', 'Ann, Bob and Cat', 'A, B and 3 more')
    """
    if len(names) > _MOST_NAMES:
        names = [*names[: _MOST_NAMES - 1], f"{len(names) - _MOST_NAMES + 1} more"]
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def span(seconds: float) -> str:
    """Return a length of time, in the largest unit that it fills about twice.

    >>> span(6 * 3600 - 1), span(42 * 3600), span(20)
    ('6 hours', '42 hours', '1 minute')
    """
    unit = next((unit for unit, size in _UNITS.items() if seconds >= 1.9 * size), "minute")
    return counted(max(round(seconds / _UNITS[unit]), 1), unit)


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"


def ordinal(place: int) -> str:
    """Return a place in words.

    >>> [ordinal(place) for place in (2, 3, 4, 11, 21)]
    ['2nd', '3rd', '4th', '11th', '21st']
    """
    endings = {} if place % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}
    return f"{place}{endings.get(place % 10, 'th')}"
