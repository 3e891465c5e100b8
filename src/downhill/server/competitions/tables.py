"""A competition's tables: seating them, and moving them on when people stay away."""

from collections.abc import Callable
from dataclasses import replace as replace_settings
from functools import partial
from typing import Any, TypeVar

from msgspec.structs import replace

from downhill.engine.errors import DownhillError, SetupError
from downhill.games import find_plugin
from downhill.server.competitions.competition import Competition, Entrant, Fixture
from downhill.server.compute.jobs.tables import check_setup, deal
from downhill.server.errors import LimitError, WorkerError
from downhill.server.players.directory import Directory
from downhill.server.players.limits import Client
from downhill.server.tables import lobby
from downhill.server.tables.config import Seat, TableConfig
from downhill.server.tables.registry import TableRegistry
from downhill.server.tables.state import TableState

OVERTIME_CLOCK = 60
"""Seconds for each decision, for those who are still racing after the deadline."""

T = TypeVar("T")


class CompetitionTables:
    def __init__(self, registry: TableRegistry, players: Directory) -> None:
        self._registry, self._players = registry, players
        self._world = registry.services.world

    async def checked_programme(
        self, competition: Competition, client: Client
    ) -> tuple[dict[str, Any], ...]:
        """Return each round's options with its edition named, or raise `SetupError`."""
        terms, checked = competition.terms, []
        for number, options in enumerate(terms.programme, start=1):
            seats = (Seat("Anyone"),) * terms.table_size
            config = TableConfig(game=competition.game, host="", seats=seats, options=options)
            try:
                edition = await self.run(partial(check_setup, self._world.luck, config), client)
            except (LimitError, WorkerError):
                raise
            except DownhillError as error:
                raise SetupError(f"Round {number}, at tables of {len(seats)}: {error}") from None
            checked.append(options | {"edition": edition})
        return tuple(checked)

    async def new_table(
        self, competition: Competition, fixture: Fixture, client: Client
    ) -> TableState:
        """Return a lobby for a race of the latest round, or its start if it has only bots."""
        entrants = [competition.entrants[starter.entrant] for starter in fixture.starters]
        config = TableConfig(
            game=competition.game,
            host=competition.host,
            seats=tuple(self._seated(Seat(it.name, it.bot), it) for it in entrants),
            options=competition.terms.options(len(competition.rounds)),
            usual_edition=find_plugin(competition.game).edition(),
            settings=competition.terms.settings,
            competition=competition.id,
            title=f"{competition.name}, round {len(competition.rounds)}",
        )
        # A lobby is dealt too, so that what would stop its start is found now.
        begun = await self._started(config, client)
        return TableState(self._world, config) if config.people else begun

    async def reseat(
        self, id: str, number: int, old: Entrant, new: Entrant, colour: str | None
    ) -> None:
        """Carry a change to an entrant over to their seat."""
        table = await self._registry.find(id, Client())
        async with table.changing() as draft:
            seat = draft.config.seats[number] or Seat(new.name)
            if draft.phase == "lobby":
                seat = replace(seat, name=new.name)
            # Otherwise the seat keeps its key, which its table may have changed by a vote.
            if new.key != old.key:
                seat = replace(self._seated(seat, new), colour=colour)
            if new.withdrawn and not new.bot:
                seat = replace(seat, away="left")
            elif old.withdrawn and draft.phase == "lobby":
                seat = replace(seat, away=None)
            draft.config = draft.config.with_seat(number, seat)

    async def start(self, id: str, client: Client) -> None:
        """Start a table that is still a lobby. Bots stand in for those who haven't come."""
        table = await self._registry.find(id, Client())
        if table.state.started:
            return
        async with table.changing() as draft:
            if not draft.started:
                config, online = lobby.at_the_start(draft.config), table.audience.online
                for number, seat in enumerate(config.taken):
                    if not (seat.bot or seat.away or seat.ready or seat.key in online):
                        config = config.amend(number, away="clock")
                begun = await self._started(config, Client())
                draft.config, draft.match = begun.config, begun.match
                table.bots.sponsor = client

    async def hurry(self, fixture: Fixture, client: Client) -> None:
        """Have a table play to its end: bots for whoever is offline, a short clock for the rest."""
        assert fixture.table
        await self.start(fixture.table, client)
        table = await self._registry.find(fixture.table, Client())
        if fixture.hurried and not table.state.paused:
            return
        async with table.changing() as draft:
            config, waited_for = draft.config, draft.people_to_play
            for number, seat in enumerate(config.taken):
                if seat.bot or seat.away:
                    continue
                if seat.key in table.audience.online:
                    config = config.amend(number, back=self._world.now())
                else:
                    config = config.amend(number, away="clock")
                    fixture.starters[number].excused = number not in waited_for
            clock = min(config.settings.clock or OVERTIME_CLOCK, OVERTIME_CLOCK)
            settings = replace_settings(config.settings, clock=clock)
            draft.config = replace(config, settings=settings, finishing=True)
        fixture.hurried = True

    async def run(self, work: Callable[[], T], client: Client) -> T:
        return await self._registry.services.workers.run(work, "play", client)

    async def _started(self, config: TableConfig, client: Client) -> TableState:
        dealt = await self.run(partial(deal, self._world.luck, config), client)
        return lobby.started(self._world, config, dealt)

    def _seated(self, seat: Seat, entrant: Entrant) -> Seat:
        """Return the seat as its entrant holds it. Until they claim their entry, it is nobody's."""
        if entrant.bot:
            return seat
        owner = self._players.owner(entrant.key)
        player = self._players.player(owner) if owner else None
        return replace(
            seat,
            key=entrant.key,
            former_key=None,
            prepared=entrant.key is None,
            ready=False,
            away="left" if entrant.withdrawn else seat.away,
            colour=player.colour if player else None,
        )
