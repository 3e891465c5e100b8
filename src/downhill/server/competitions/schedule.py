"""Where a competition has got to, and what comes next."""

from typing import Literal

from downhill.engine.errors import SetupError
from downhill.server.competitions import knockout
from downhill.server.competitions.competition import Competition, Fixture, Round, Starter
from downhill.server.competitions.draw import Tables, share_out
from downhill.server.competitions.terms import FEWEST_ENTRANTS, USUAL_ROUNDS
from downhill.server.errors import ConflictError

Phase = Literal["entries", "racing", "between", "over"]


def phase(competition: Competition) -> Phase:
    if not competition.rounds:
        return "entries"
    if not competition.rounds[-1].settled:
        return "racing"
    return "between" if rounds_left(competition) else "over"


def next_field(competition: Competition) -> list[int]:
    if competition.format == "knockout" and competition.rounds:
        return knockout.survivors(competition)
    return competition.active


def rounds_left(competition: Competition) -> int:
    """Return how many rounds are still to be drawn."""
    if competition.format == "knockout":
        return len(_later_fields(competition))
    return (competition.terms.rounds or USUAL_ROUNDS) - len(competition.rounds)


def check_length(competition: Competition) -> None:
    """Raise `SetupError` if the competition can't have the number of rounds that it asks for."""
    terms, drawn, field = competition.terms, len(competition.rounds), len(competition.active)
    if competition.format == "league":
        if rounds_left(competition) < 0:
            raise SetupError(f"{drawn} rounds have been drawn already, so there can't be fewer.")
    elif terms.rounds and not drawn and not terms.open_entry and field >= FEWEST_ENTRANTS:
        fewest = knockout.fewest_rounds(field, terms.table_size)
        if not fewest <= terms.rounds < field:
            raise SetupError(
                f"A knockout of {field} at tables of {terms.table_size} takes {fewest} to "
                f"{field - 1} rounds, not {terms.rounds}."
            )


def check_drawable(competition: Competition) -> None:
    """Raise `ConflictError` unless the next round can be drawn now."""
    now, field = phase(competition), len(next_field(competition))
    if now == "racing":
        waiting = [str(n) for n, it in enumerate(competition.fixtures, start=1) if not it.settled]
        tables = "table" if len(waiting) == 1 else "tables"
        number = len(competition.rounds)
        raise ConflictError(f"Round {number} still waits for {tables} {', '.join(waiting)}.")
    if now == "over":
        raise ConflictError("The competition is over: every round has been raced.")
    if field < (fewest := FEWEST_ENTRANTS if now == "entries" else 2):
        raise ConflictError(f"The round needs {fewest} entrants, and has {field}.")


def earlier_tables(competition: Competition) -> list[Tables]:
    """Return who has raced whom in each round. A no-show met nobody."""
    return [
        [[it.entrant for it in fixture.starters if it.place] for fixture in each.fixtures]
        for each in competition.rounds
    ]


def add_round(competition: Competition, tables: Tables, now: float) -> None:
    fixtures = [Fixture([Starter(entrant) for entrant in table]) for table in tables]
    if competition.format == "knockout":
        _, through, *_ = *_later_fields(competition), 1
        for fixture, share in zip(fixtures, share_out(through, len(fixtures)), strict=True):
            fixture.through = share
    competition.rounds.append(Round(fixtures, now))
    competition.held = None
    start_clock(competition, now)


def start_clock(competition: Competition, now: float) -> None:
    """Give the latest round its full time, from now."""
    terms, latest = competition.terms, competition.rounds[-1]
    latest.start_by = latest.deadline = None
    if terms.deadline:
        latest.deadline = now + terms.deadline
        if not terms.cardboard:
            latest.start_by = now + (terms.start_within or terms.deadline / 2)


def next_opening(competition: Competition) -> float | None:
    """Return when the next round opens by itself, once it waits for nothing but the time."""
    terms, now = competition.terms, phase(competition)
    if competition.held:
        return None
    if now == "entries":
        return terms.begins if len(competition.active) >= FEWEST_ENTRANTS else None
    if now != "between" or terms.opens == "by-hand" or len(next_field(competition)) < 2:
        return None
    return (competition.rounds[-1].deadline or 0) if terms.opens == "at-deadline" else 0


def is_abandoned(competition: Competition, fixture: Fixture) -> bool:
    """Return whether a table has people, and all of them have withdrawn."""
    entrants = (competition.entrants[it.entrant] for it in fixture.starters)
    people = [entrant for entrant in entrants if not entrant.bot]
    return bool(people) and all(person.withdrawn for person in people)


def due(competition: Competition) -> float | None:
    """Return the time from which the competition needs attention."""
    if phase(competition) != "racing":
        return next_opening(competition)
    if any(it.awaited_table and is_abandoned(competition, it) for it in competition.fixtures):
        return 0
    latest = competition.rounds[-1]
    return min((at for at in (latest.start_by, latest.deadline) if at is not None), default=None)


def _later_fields(competition: Competition) -> list[int]:
    """Return how many should start each of a knockout's rounds that are still to be drawn."""
    terms, drawn = competition.terms, len(competition.rounds)
    field = len(next_field(competition))
    field += sum(it.through for it in competition.fixtures if not it.settled)
    return knockout.fields(field, terms.table_size, terms.rounds and max(terms.rounds - drawn, 1))
