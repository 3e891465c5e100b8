"""Entering a competition, and leaving it."""

from downhill.engine.errors import SetupError, unknown
from downhill.games import find_plugin
from downhill.server.competitions import schedule
from downhill.server.competitions.competition import Competition, Entrant
from downhill.server.competitions.terms import MOST_ENTRANTS
from downhill.server.errors import ConflictError, ForbiddenError
from downhill.server.players.names import DELETED
from downhill.server.tables.config import Seat
from downhill.server.tables.lobby import as_read, free_name


def why_closed(competition: Competition) -> str | None:
    """Return why nobody more can be entered, even by the organiser, or None."""
    if competition.rounds and competition.format == "knockout":
        return "A knockout takes no entries once it has begun."
    if competition.rounds and not schedule.rounds_left(competition):
        return "The last round has been drawn, so entries have closed."
    if len(competition.entrants) >= MOST_ENTRANTS:
        return f"The competition is full: the limit is {MOST_ENTRANTS} entrants."
    return None


def add(competition: Competition, name: str, bot: str | None = None) -> int:
    """Enter someone for the rounds to come, and return their number. A name in use is numbered."""
    if reason := why_closed(competition):
        raise ConflictError(reason)
    if bot is not None and bot not in (bots := find_plugin(competition.game).bots):
        raise SetupError(f"{name}: {unknown('bot', bot, bots)}")
    competition.entered += 1
    competition.entrants[competition.entered] = Entrant(_unused_name(competition, name), bot)
    return competition.entered


def claim(competition: Competition, name: str, key: str) -> int:
    """Give the key the listed entry of that name, or else a new one, and return its number."""
    if schedule.phase(competition) == "over":
        raise ConflictError("The competition is over.")
    if (number := _named(competition, name)) is None:
        if not competition.terms.open_entry:
            raise ForbiddenError(f"{name} isn't on the list. Ask the organiser to add you.")
        number = add(competition, name)
    entrant = competition.entrants[number]
    if entrant.key or entrant.bot or entrant.withdrawn:
        raise ConflictError(
            f"The name {entrant.name} is taken. If that is you, ask the organiser to free it."
        )
    entrant.key = key
    return number


def rename(competition: Competition, number: int, name: str) -> None:
    if _named(competition, name) not in (None, number):
        raise ConflictError(f"Another entrant is called {name}.")
    competition.entrant(number).name = name


def withdraw(competition: Competition, number: int) -> None:
    """Leave someone out of later rounds. One who has never been drawn leaves no trace."""
    competition.entrant(number).withdrawn = True
    if all(it.entrant != number for each in competition.rounds for _, _, it in each.seats()):
        del competition.entrants[number]


def erase(competition: Competition, number: int) -> None:
    """Take the name and the key off an entry. A knockout that is over keeps its winner."""
    entrant = competition.entrant(number)
    entrant.name, entrant.key = _unused_name(competition, DELETED), None
    if competition.format == "league" or schedule.phase(competition) != "over":
        withdraw(competition, number)


def _unused_name(competition: Competition, name: str) -> str:
    return free_name(name, (Seat(entrant.name) for entrant in competition.entrants.values()))


def _named(competition: Competition, name: str) -> int | None:
    entrants = competition.entrants.items()
    return next((n for n, entrant in entrants if as_read(entrant.name) == as_read(name)), None)
