"""A competition as it is stored: its entrants, its rounds and their results."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from downhill.server.competitions.terms import Format, Terms
from downhill.server.errors import NotFoundError

Status = Literal["awaited", "deleted", "raced", "typed", "corrected", "void"]
"""A `deleted` table waits for the organiser. A `void` one has been closed with no result."""
_RECEIPTS_KEPT = 64


class Entrant(Struct, omit_defaults=True):
    name: str
    bot: str | None = None
    key: str | None = None
    """That of their seat at each table. None for a bot, and until a person claims the entry."""
    withdrawn: bool = False
    bonus: int = 0
    """Points that the organiser has added, or taken away."""


class Starter(Struct, omit_defaults=True):
    """An entrant at one table."""

    entrant: int
    place: int | None = None
    """From 1, among those who turned up. Those who tie share the better one."""
    summary: str = ""
    excused: bool = False
    """The deadline came while they were waiting for somebody else, so they are no no-show."""


class Fixture(Struct, omit_defaults=True):
    """One race of a round."""

    starters: list[Starter]
    """By seat."""
    table: str | None = None
    """None on cardboard."""
    status: Status = "awaited"
    through: int = 0
    """How many go through from it, in a knockout."""
    hurried: bool = False
    """Whether its table has been told that time is up."""
    nobody_finished: bool = False
    """All who turned up then share the last place, and score nothing."""

    @property
    def has_result(self) -> bool:
        return self.status in ("raced", "typed", "corrected")

    @property
    def settled(self) -> bool:
        return self.has_result or self.status == "void"

    @property
    def awaited_table(self) -> str | None:
        return self.table if self.status == "awaited" else None


class Round(Struct, omit_defaults=True):
    fixtures: list[Fixture]
    opened: float
    start_by: float | None = None
    """None once the tables have been started, or if they wait for ever."""
    deadline: float | None = None

    @property
    def settled(self) -> bool:
        return all(fixture.settled for fixture in self.fixtures)

    def seats(self) -> Iterator[tuple[Fixture, int, Starter]]:
        for fixture in self.fixtures:
            for seat, starter in enumerate(fixture.starters):
                yield fixture, seat, starter


class Competition(Struct, kw_only=True):
    id: str
    name: str
    game: str
    format: Format
    host: str
    """The key of the organiser's secret, which is also the host's at each table."""
    created: float
    terms: Terms
    amended: int = 0
    """How often the terms have changed."""
    entrants: dict[int, Entrant] = {}
    """By a number that is never used again."""
    entered: int = 0
    rounds: list[Round] = []
    held: str | None = None
    """Why the next round waits for the organiser, although it should open by itself."""
    receipts: list[str] = []

    @property
    def link(self) -> str:
        return f"#/competitions/{self.id}"

    @property
    def active(self) -> list[int]:
        return [number for number, entrant in self.entrants.items() if not entrant.withdrawn]

    @property
    def fixtures(self) -> list[Fixture]:
        """Those of the latest round."""
        return self.rounds[-1].fixtures if self.rounds else []

    def entrant(self, number: int) -> Entrant:
        if number not in self.entrants:
            raise NotFoundError(f"There is no entrant {number}.")
        return self.entrants[number]

    def round(self, number: int) -> Round:
        """Return a round, counted from 1."""
        if not 1 <= number <= len(self.rounds):
            raise NotFoundError(f"Round {number} hasn't been drawn.")
        return self.rounds[number - 1]

    def fixture(self, round: int, number: int) -> Fixture:
        """Return one of a round's races. Both are counted from 1."""
        if not 1 <= number <= len(fixtures := self.round(round).fixtures):
            raise NotFoundError(f"Round {round} has no table {number}.")
        return fixtures[number - 1]

    def first_time(self, receipt: str | None) -> bool:
        """Note that a request is being carried out. Return False if it already has been."""
        if receipt in self.receipts:
            return False
        if receipt:
            self.receipts = [*self.receipts, receipt][-_RECEIPTS_KEPT:]
        return True
