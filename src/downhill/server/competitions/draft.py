"""A change to a competition while it is being made, with the tables that it opens and closes."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from functools import partial

from downhill.engine.errors import SetupError
from downhill.server.competitions import entries, results, schedule, storage
from downhill.server.competitions.competition import Competition, Entrant, Fixture
from downhill.server.competitions.draw import draw
from downhill.server.competitions.tables import CompetitionTables
from downhill.server.competitions.terms import Terms
from downhill.server.errors import ConflictError, DamagedError, NotFoundError
from downhill.server.players.keys import Mint
from downhill.server.players.limits import Client
from downhill.server.tables.registry import TableRegistry
from downhill.server.tables.state import TableState


class Draft:
    def __init__(
        self,
        competition: Competition,
        registry: TableRegistry,
        tables: CompetitionTables,
        client: Client,
    ) -> None:
        self.competition = competition
        self.opened: dict[str, TableState] = {}
        """New tables, which are stored in the same transaction."""
        self.closed: list[str] = []
        """Tables to delete once it has been stored."""
        self._registry, self._tables, self._client = registry, tables, client
        self._store, self._world = registry.services.store, registry.services.world

    async def set_terms(self, terms: Terms) -> None:
        """Change the terms. Points count for every round, and all else for those still to open."""
        competition = self.competition
        terms.check()
        if (terms.opens, terms.begins) != (competition.terms.opens, competition.terms.begins):
            competition.held = None
        competition.terms = terms
        competition.amended += 1
        schedule.check_length(competition)
        programme = await self._tables.checked_programme(competition, self._client)
        competition.terms = replace(terms, programme=programme)

    async def open_round(self) -> None:
        """Draw the next round and open its tables. A deleted table of the last one is void."""
        competition = self.competition
        for fixture in competition.fixtures:
            if fixture.status == "deleted":
                fixture.status = "void"
        schedule.check_drawable(competition)
        field, size = schedule.next_field(competition), competition.terms.table_size
        rng = self._world.luck.random(f"draw {len(competition.rounds)}")
        work = partial(draw, field, size, schedule.earlier_tables(competition), rng)
        schedule.add_round(
            competition, await self._tables.run(work, self._client), self._world.now()
        )
        if not competition.terms.cardboard:
            self._client.tables.take(len(competition.fixtures))
            await asyncio.gather(*map(self._open_table, competition.fixtures))

    def take_round_back(self, number: int) -> None:
        """Undo the latest draw, with any results that it has had."""
        self._check_latest(number)
        for fixture in self.competition.rounds.pop().fixtures:
            if fixture.awaited_table:
                self.closed.append(fixture.awaited_table)
        self.competition.held = f"Round {number} was taken back."

    def move_deadlines(self, number: int, start_by: float | None, deadline: float | None) -> None:
        self._check_latest(number)
        latest = self.competition.round(number)
        if start_by is not None and deadline is not None and start_by > deadline:
            raise ConflictError("The tables can't start after the deadline.")
        latest.start_by, latest.deadline = start_by, deadline

    async def race_again(self, round: int, number: int) -> None:
        """Give a race a new table in place of its result. If time is up, the round gets more."""
        self._check_latest(round)
        fixture, latest = self.competition.fixture(round, number), self.competition.round(round)
        if fixture.awaited_table:
            self.closed.append(fixture.awaited_table)
        for starter in fixture.starters:
            starter.place, starter.summary, starter.excused = None, "", False
        fixture.status, fixture.hurried, fixture.table = "awaited", False, None
        fixture.nobody_finished = False
        now = self._world.now()
        if latest.deadline is not None and latest.deadline <= now:
            schedule.start_clock(self.competition, now)
        elif latest.deadline is not None and latest.start_by is None:
            latest.start_by = (now + latest.deadline) / 2
        if not self.competition.terms.cardboard:
            self._client.tables.take()
            await self._open_table(fixture)

    def type_result(self, round: int, number: int, places: list[int | None]) -> None:
        """Set a race's places. Its table goes if it is still a lobby, and otherwise plays on."""
        table = self.competition.fixture(round, number).awaited_table
        results.type_result(self.competition, round, number, places)
        if table and storage.phases(self._store, [table]).get(table) == "lobby":
            self.closed.append(table)

    async def claim(self, name: str, key: str, colour: str | None) -> int:
        """Give the key an entry and its seat, and return the entry's number."""
        number = entries.claim(self.competition, name, key)
        entrant = self.competition.entrants[number]
        await self.reseat(number, Entrant(entrant.name), colour)
        return number

    async def reseat(self, number: int, before: Entrant, colour: str | None = None) -> None:
        """Carry a change to an entrant over to the table that awaits them, if any."""
        competition = self.competition
        for fixture, seat, starter in competition.rounds[-1].seats() if competition.rounds else ():
            if starter.entrant == number and (table := fixture.awaited_table):
                with suppress(NotFoundError, DamagedError):
                    after = competition.entrants[number]
                    await self._tables.reseat(table, seat, before, after, colour)

    async def collect_results(self) -> None:
        """Take the result of each table that has ended, and note each that has gone."""
        ended = storage.ended_tables(self._store, self.competition.id)
        for fixture in self.competition.fixtures:
            if (id := fixture.awaited_table) and id in ended:
                try:
                    table = await self._registry.find(id, Client())
                    async with table.unchanging() as state:
                        results.take_result(fixture, state)
                except (NotFoundError, DamagedError):
                    fixture.status = "deleted"

    async def enforce_deadlines(self) -> None:
        competition, now = self.competition, self._world.now()
        if not competition.rounds:
            return
        latest = competition.rounds[-1]
        must_start = latest.start_by is not None and latest.start_by <= now
        is_late = latest.deadline is not None and latest.deadline <= now
        for fixture in latest.fixtures:
            try:
                if not (table := fixture.awaited_table):
                    if is_late and not fixture.settled:
                        fixture.status = "void"
                elif is_late or schedule.is_abandoned(competition, fixture):
                    await self._tables.hurry(fixture, self._client)
                elif must_start:
                    await self._tables.start(table, self._client)
            except (NotFoundError, DamagedError, SetupError):
                fixture.status = "deleted"
        if must_start:
            latest.start_by = None

    async def _open_table(self, fixture: Fixture) -> None:
        fixture.table = Mint().table_id()
        state = await self._tables.new_table(self.competition, fixture, self._client)
        self.opened[fixture.table] = state

    def _check_latest(self, number: int) -> None:
        if self.competition.round(number) is not self.competition.rounds[-1]:
            raise ConflictError(f"Round {number} is past. Only its results can be corrected.")
