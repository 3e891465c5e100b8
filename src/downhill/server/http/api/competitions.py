"""Making a competition, entering it, drawing its rounds and reading its standings."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from typing import Annotated

from fastapi import Response
from pydantic import Field, JsonValue, StringConstraints

from downhill.engine.errors import SetupError
from downhill.games import find_plugin
from downhill.server.competitions import entries, storage
from downhill.server.competitions.competition import Competition
from downhill.server.competitions.draft import Draft
from downhill.server.competitions.messages import (
    CompetitionInfo,
    CompetitionOpened,
    DrawnRound,
    Entered,
    competition_info,
    drawn_round,
)
from downhill.server.competitions.terms import FEWEST_ENTRANTS, MOST_ENTRANTS, Format, Rounds, Terms
from downhill.server.errors import ConflictError, ForbiddenError
from downhill.server.http.bodies import Body, Name, Word
from downhill.server.http.common import Caller, ThisCaller, new_router, reply
from downhill.server.players.keys import key_of

router = new_router()
Title = Annotated[Name, StringConstraints(max_length=60)]


class NewEntrant(Body):
    name: Name
    bot: Word | None = None


class NewCompetition(Body):
    game: Word
    format: Format
    rounds: Rounds | None = None
    """Without it, a league has 3, and a knockout about halves its field in each."""
    entrants: list[NewEntrant] = Field(min_length=FEWEST_ENTRANTS, max_length=MOST_ENTRANTS)
    name: Title | None = None
    options: dict[str, JsonValue] = Field({})
    """The game's own, as for a table, in every round."""


class NewEntry(Body):
    name: Name


@router.post("/competitions", status_code=201)
async def open_competition(new: NewCompetition, caller: ThisCaller) -> CompetitionOpened:
    """Make a league or a knockout. Its host's secret is given out only this once."""
    terms = Terms(rounds=new.rounds, programme=(new.options,))
    return await create(caller, new.name, new.game, new.format, terms, new.entrants)


@router.get("/competitions/{id}", response_model=CompetitionInfo)
async def read_competition(id: str, caller: ThisCaller) -> Response:
    """The draws so far, and the standings, best first. They hold every table that is over."""
    return reply(competition_info(await caller.club.competitions.read(id)))


@router.delete("/competitions/{id}", status_code=204)
async def delete_competition(id: str, caller: ThisCaller) -> None:
    """The host deletes a competition for good, with its tables that haven't finished."""
    check_organiser(id, caller)
    await caller.club.competitions.delete(id)


@router.post("/competitions/{id}/rounds", status_code=201)
async def open_round(id: str, caller: ThisCaller) -> DrawnRound:
    """The host draws the next round and opens its tables. One of bots alone starts at once."""
    async with organising(id, caller) as draft:
        competition = draft.competition
        if competition.first_time(caller.mint.receipt):
            await draft.open_round()
    return drawn_round(competition, competition.round(len(competition.rounds)))


@router.post("/competitions/{id}/entries", status_code=201)
async def enter(id: str, new: NewEntry, caller: ThisCaller) -> Entered:
    """Claim a listed name, or enter an open competition. The secret holds each of your seats."""
    secret = caller.mint.secret("entry")
    async with caller.club.competitions.changing(id) as draft:
        entrants = draft.competition.entrants
        entrant = next((it for it in entrants.values() if it.key == key_of(secret)), None)
        if entrant is None:
            for other in entrants.values():
                if other.key and caller.holds(other.key):
                    raise ConflictError(f"You have entered already, as {other.name}.")
            entrant = entrants[await draft.claim(new.name, key_of(secret), caller.colour)]
    await caller.keep(secret)
    return {"name": entrant.name, "secret": secret}


async def create(
    caller: Caller,
    name: str | None,
    game: str,
    format: Format,
    terms: Terms,
    entrants: Sequence[NewEntrant],
) -> CompetitionOpened:
    plugin, secret = find_plugin(game), caller.mint.secret("host")
    if not plugin.results.competitions:
        raise SetupError(f"{plugin.name} has no competitions.")
    competition = Competition(
        id=caller.mint.id("competition"),
        name=name or f"{plugin.name} {format}",
        game=plugin.game.id,
        format=format,
        host=key_of(secret),
        created=caller.services.world.now(),
        terms=terms,
    )
    for entrant in entrants:
        entries.add(competition, entrant.name, entrant.bot)
    await caller.club.competitions.create(competition, caller.client)
    await caller.keep(secret)
    return {"id": competition.id, "host_secret": secret}


def check_organiser(id: str, caller: Caller) -> None:
    if not caller.holds(storage.host(caller.club.store, id)):
        raise ForbiddenError("Only the organiser can do that.")


@asynccontextmanager
async def organising(id: str, caller: Caller) -> AsyncIterator[Draft]:
    """Yield a draft of the competition, if the caller is its organiser."""
    check_organiser(id, caller)
    async with caller.club.competitions.changing(id, caller.client) as draft:
        yield draft
