"""What the page shows of competitions, and all that their organisers do there."""

from copy import copy
from functools import cache, partial
from typing import Annotated

from fastapi import Response
from msgspec import Struct
from pydantic import Field

from downhill.games import PLUGINS
from downhill.server.competitions import entries, overview, schedule, storage
from downhill.server.competitions.competition import Competition
from downhill.server.competitions.spreadsheet import standings_csv
from downhill.server.competitions.standings import Score, standings
from downhill.server.competitions.terms import MOST_ENTRANTS, Format, Moment, Terms
from downhill.server.compute.jobs.tables import qr_code
from downhill.server.errors import ConflictError, NotFoundError
from downhill.server.http.api.competitions import (
    NewEntrant,
    Title,
    check_organiser,
    create,
    organising,
)
from downhill.server.http.bodies import Body, Name, Word
from downhill.server.http.common import Caller, ThisCaller, computed, new_router, reply
from downhill.server.players.keys import Keys

router = new_router()


class Founding(Body):
    name: Title
    game: Word
    format: Format
    terms: Terms
    entrants: list[NewEntrant] = Field([], max_length=MOST_ENTRANTS)


class Amendment(Body):
    name: Title
    terms: Terms


class LateEntrants(Body):
    entrants: list[NewEntrant] = Field(max_length=MOST_ENTRANTS)


class EntrantChange(Body):
    name: Name | None = None
    withdrawn: bool | None = None
    bonus: Annotated[int, Field(ge=-1000, le=1000)] | None = None
    free: bool = False
    """Shuts out whoever holds the entry, so that it can be claimed again."""


class Deadlines(Body):
    start_by: Moment | None
    deadline: Moment | None


class TypedResult(Body):
    places: list[Annotated[int, Field(ge=1, le=99)] | None] = Field(max_length=99)
    """By seat. Null is a no-show."""


class Choices(Struct):
    tracks: dict[str, list[str]]
    """For each game in which a competition may be held, the ids of its built-in tracks."""
    usual: Terms


class Billing(Struct):
    """What a table is to its competition."""

    heading: overview.Heading
    round: int
    table: int
    through: int
    start_by: float | None
    deadline: float | None
    no_shows: list[str]
    score: Score | None
    """What the caller took from it, once it has a result."""


@router.get("/competitions")
async def list_mine(caller: ThisCaller) -> Response:
    mine = caller.club.competitions.of_player(caller.device.player.id) if caller.device else []
    return reply([overview.listing(it, _keys(it, caller)) for it in mine])


@router.get("/competitions/choices")
async def read_choices(caller: ThisCaller) -> Response:
    return await computed(caller, _choices)


@router.post("/competitions", status_code=201)
async def found(new: Founding, caller: ThisCaller) -> Response:
    return reply(await create(caller, new.name, new.game, new.format, new.terms, new.entrants))


@router.get("/competitions/{id}")
async def read(id: str, caller: ThisCaller) -> Response:
    competition, store = await caller.club.competitions.read(id), caller.club.store
    phases = storage.phases(
        store, (it.table for each in competition.rounds for it in each.fixtures)
    )
    keys = _keys(competition, caller)
    return reply(overview.overview(competition, keys, phases, store, caller.services.address))


@router.get("/competitions/{id}/terms")
async def read_terms(id: str, caller: ThisCaller) -> Response:
    """They can hold whole track files, so the page asks only when they have changed."""
    return reply(storage.load(caller.club.store, id).terms)


@router.put("/competitions/{id}/terms", status_code=204)
async def amend(id: str, new: Amendment, caller: ThisCaller) -> None:
    async with organising(id, caller) as draft:
        if draft.competition.first_time(caller.mint.receipt):
            draft.competition.name = new.name
            await draft.set_terms(new.terms)


@router.get("/competitions/{id}/standings.csv")
async def spreadsheet(id: str, caller: ThisCaller) -> Response:
    content = standings_csv(await caller.club.competitions.read(id))
    return Response(content, media_type="text/csv", headers={"Content-Disposition": "attachment"})


@router.get("/competitions/{id}/qr.svg")
async def invite_code(id: str, caller: ThisCaller) -> Response:
    link = caller.services.address + storage.load(caller.club.store, id).link
    return Response(await caller.run(partial(qr_code, link)), media_type="image/svg+xml")


@router.get("/competitions/{id}/tables/{table}")
async def billing(id: str, table: str, caller: ThisCaller) -> Response:
    competition = await caller.club.competitions.read(id)
    heading = overview.heading(competition, _keys(competition, caller))
    for round, each in enumerate(competition.rounds, start=1):
        for number, it in enumerate(each.fixtures, start=1):
            if it.table == table:
                times = each.start_by, each.deadline
                absent = [s.entrant for s in it.starters if it.has_result and s.place is None]
                names = [competition.entrants[entrant].name for entrant in absent]
                own = (
                    row.scores[round - 1]
                    for row in standings(competition)
                    if row.entrant == heading.you
                )
                score = next(own, None) if heading.you in [s.entrant for s in it.starters] else None
                return reply(Billing(heading, round, number, it.through, *times, names, score))
    raise NotFoundError("That table is no longer part of the competition.")


@router.post("/competitions/{id}/entrants", status_code=204)
async def add_entrants(id: str, new: LateEntrants, caller: ThisCaller) -> None:
    async with organising(id, caller) as draft:
        if draft.competition.first_time(caller.mint.receipt):
            for entrant in new.entrants:
                entries.add(draft.competition, entrant.name, entrant.bot)


@router.patch("/competitions/{id}/entrants/{number}", status_code=204)
async def change_entrant(id: str, number: int, new: EntrantChange, caller: ThisCaller) -> None:
    """An entrant may withdraw. All else is for the organiser."""
    async with caller.club.competitions.changing(id) as draft:
        competition = draft.competition
        if not competition.first_time(caller.mint.receipt):
            return
        entrant = competition.entrant(number)
        before, is_own = copy(entrant), entrant.key and caller.holds(entrant.key)
        if not is_own or new.model_dump(exclude_defaults=True) != {"withdrawn": True}:
            check_organiser(id, caller)
        is_over = schedule.phase(competition) == "over"
        if new.withdrawn not in (None, entrant.withdrawn) and is_over:
            raise ConflictError("The competition is over, so its entries stand.")
        if new.name is not None:
            entries.rename(competition, number, new.name)
        if new.bonus is not None:
            entrant.bonus = new.bonus
        if new.free:
            entrant.key = None
        if new.withdrawn:
            entries.withdraw(competition, number)
        elif new.withdrawn is not None:
            entrant.withdrawn = False
        await draft.reseat(number, before)


@router.put("/competitions/{id}/rounds/{round}/deadlines", status_code=204)
async def move_deadlines(id: str, round: int, new: Deadlines, caller: ThisCaller) -> None:
    async with organising(id, caller) as draft:
        if draft.competition.first_time(caller.mint.receipt):
            draft.move_deadlines(round, new.start_by, new.deadline)


@router.delete("/competitions/{id}/rounds/{round}", status_code=204)
async def take_round_back(id: str, round: int, caller: ThisCaller) -> None:
    async with organising(id, caller) as draft:
        if draft.competition.first_time(caller.mint.receipt):
            draft.take_round_back(round)


@router.put("/competitions/{id}/rounds/{round}/tables/{number}/result", status_code=204)
async def type_result(
    id: str, round: int, number: int, new: TypedResult, caller: ThisCaller
) -> None:
    async with organising(id, caller) as draft:
        if draft.competition.first_time(caller.mint.receipt):
            draft.type_result(round, number, new.places)


@router.post("/competitions/{id}/rounds/{round}/tables/{number}/again", status_code=204)
async def race_again(id: str, round: int, number: int, caller: ThisCaller) -> None:
    async with organising(id, caller) as draft:
        if draft.competition.first_time(caller.mint.receipt):
            await draft.race_again(round, number)


@cache
def _choices() -> Choices:
    tracks = {
        id: [track.id for track in plugin.tracks.listing()] if plugin.tracks else []
        for id, plugin in PLUGINS.items()
        if plugin.results.competitions
    }
    return Choices(tracks, Terms())


def _keys(competition: Competition, caller: Caller) -> Keys:
    """Return those of the competition's keys that the caller holds."""
    keys = competition.host, *(entrant.key for entrant in competition.entrants.values())
    return frozenset(key for key in keys if key and caller.holds(key))
