"""What the public API says about a competition. Every shape here is promised to clients."""

from typing_extensions import TypedDict

from downhill.server.competitions import schedule
from downhill.server.competitions.competition import Competition, Round
from downhill.server.competitions.standings import standings
from downhill.server.competitions.terms import Format


class CompetitionOpened(TypedDict):
    id: str
    host_secret: str


class Entered(TypedDict):
    name: str
    secret: str


class DrawnTable(TypedDict):
    id: str | None
    entrants: list[str]


class DrawnRound(TypedDict):
    tables: list[DrawnTable]


class Ranked(TypedDict):
    rank: int
    name: str
    points: float


class CompetitionInfo(TypedDict):
    id: str
    name: str
    game: str
    format: Format
    over: bool
    rounds: list[DrawnRound]
    standings: list[Ranked]


def competition_info(competition: Competition) -> CompetitionInfo:
    return {
        "id": competition.id,
        "name": competition.name,
        "game": competition.game,
        "format": competition.format,
        "over": schedule.phase(competition) == "over",
        "rounds": [drawn_round(competition, each) for each in competition.rounds],
        "standings": [
            {"rank": it.rank, "name": competition.entrants[it.entrant].name, "points": it.points}
            for it in standings(competition)
        ],
    }


def drawn_round(competition: Competition, drawn: Round) -> DrawnRound:
    entrants = competition.entrants
    return {
        "tables": [
            {
                "id": fixture.table,
                "entrants": [entrants[it.entrant].name for it in fixture.starters],
            }
            for fixture in drawn.fixtures
        ]
    }
