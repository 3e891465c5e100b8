"""What the page shows of a competition. It holds no key."""

from collections.abc import Mapping

from msgspec import Struct

from downhill.server.competitions import entries, knockout, schedule
from downhill.server.competitions.competition import Competition, Fixture, Status
from downhill.server.competitions.standings import Row, standings
from downhill.server.competitions.terms import Format
from downhill.server.players.keys import Keys
from downhill.server.storage.changes import as_text
from downhill.server.storage.store import Store
from downhill.server.tables.state import Phase

_LOOKS = """SELECT key, colour, trim FROM owned_keys JOIN players ON id = player_id
    WHERE key IN (SELECT value FROM json_each(?))"""


class Looks(Struct):
    colour: str
    trim: str


class EntrantCard(Struct):
    number: int
    name: str
    bot: str | None
    claimed: bool
    withdrawn: bool
    bonus: int
    looks: Looks | None


class StarterCard(Struct):
    entrant: int
    place: int | None
    summary: str
    through: bool


class FixtureCard(Struct):
    table: str | None
    """None on cardboard, and once it has been deleted."""
    phase: Phase | None
    status: Status
    through: int
    starters: list[StarterCard]


class RoundCard(Struct):
    start_by: float | None
    deadline: float | None
    fixtures: list[FixtureCard]


class Heading(Struct, kw_only=True):
    """A competition in a list."""

    id: str
    name: str
    game: str
    format: Format
    phase: schedule.Phase
    round: int
    """How many have been drawn."""
    length: int
    """How many rounds it should have in all."""
    field: int
    organiser: bool
    you: int | None
    """The number of the caller's own entry."""


class Listing(Struct):
    heading: Heading
    rank: int | None
    table: str | None
    """The one that awaits the caller."""


class Overview(Struct, kw_only=True):
    heading: Heading
    invite: str
    amended: int
    closed: str | None
    """Why nobody more can enter."""
    held: str | None
    opens_at: float | None
    entrants: list[EntrantCard]
    rounds: list[RoundCard]
    standings: list[Row]


def heading(competition: Competition, keys: Keys) -> Heading:
    return Heading(
        id=competition.id,
        name=competition.name,
        game=competition.game,
        format=competition.format,
        phase=schedule.phase(competition),
        round=len(competition.rounds),
        length=len(competition.rounds) + schedule.rounds_left(competition),
        field=len(competition.active),
        organiser=competition.host in keys,
        you=next((n for n, it in competition.entrants.items() if it.key in keys), None),
    )


def listing(competition: Competition, keys: Keys) -> Listing:
    found = heading(competition, keys)
    rows = standings(competition) if found.you else []
    ranks = (row.rank for row in rows if row.entrant == found.you and any(row.scores))
    mine = (it for it in competition.fixtures if found.you in [s.entrant for s in it.starters])
    return Listing(found, next(ranks, None), next((it.awaited_table for it in mine), None))


def overview(
    competition: Competition,
    keys: Keys,
    phases: Mapping[str | None, Phase],
    store: Store,
    address: str,
) -> Overview:
    held = as_text([entrant.key for entrant in competition.entrants.values()])
    looks = {key: Looks(*colours) for key, *colours in store.rows(_LOOKS, held)}
    return Overview(
        heading=heading(competition, keys),
        invite=address + competition.link,
        amended=competition.amended,
        closed=entries.why_closed(competition),
        held=competition.held,
        opens_at=schedule.next_opening(competition),
        entrants=[
            EntrantCard(n, it.name, it.bot, bool(it.key), it.withdrawn, it.bonus, looks.get(it.key))
            for n, it in competition.entrants.items()
        ],
        rounds=[
            RoundCard(it.start_by, it.deadline, [_card(f, phases, through) for f in it.fixtures])
            for it, through in zip(competition.rounds, _through(competition), strict=True)
        ],
        standings=standings(competition),
    )


def _through(competition: Competition) -> list[set[int]]:
    """Return who has gone through from each round."""
    if competition.format == "league":
        return [set() for _ in competition.rounds]
    return knockout.went_through(competition)


def _card(fixture: Fixture, phases: Mapping[str | None, Phase], through: set[int]) -> FixtureCard:
    phase = phases.get(fixture.table)
    starters = [
        StarterCard(it.entrant, it.place, it.summary, it.entrant in through)
        for it in fixture.starters
    ]
    table = fixture.table if phase else None
    return FixtureCard(table, phase, fixture.status, fixture.through, starters)
