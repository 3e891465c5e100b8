"""A player's standing in each game: their rating, its trend, and their tally."""

from msgspec import Struct

from downhill.games import PLUGINS
from downhill.plugin.results import Results
from downhill.server.results.rows import rating_of
from downhill.server.storage.store import Store

TREND = 50
# A merged player keeps their own rating, so the other's races are no part of its course.
_POINTS = "iif(rated_as = ?1, rating_after, NULL)"
_TALLIES = f"""SELECT race_game, count(*), max(race_id), count({_POINTS}),
        sum({_POINTS} IS NOT NULL AND place = 1 AND finished), max({_POINTS})
    FROM results WHERE player_id = ?1 GROUP BY race_game"""
_TREND = f"""SELECT rating_before, rating_after FROM results
    WHERE player_id = ?1 AND race_game = ?2 AND {_POINTS} IS NOT NULL
    ORDER BY race_id DESC LIMIT {TREND}"""


class Anchor(Struct):
    name: str
    points: int


class RatingFacts(Struct, kw_only=True):
    points: float
    provisional: bool
    settled: float
    """From 0 for a newcomer, to 1 once it isn't provisional."""
    peak: float
    trend: list[float]
    """Before the latest rated races, and after each of them."""


class GameRecord(Struct, kw_only=True):
    game: str
    races: int
    rated: int
    wins: int
    """Of those that were rated."""
    rating: RatingFacts | None
    anchors: list[Anchor]
    """Weakest first."""
    has_career: bool


class Profile(Struct):
    games: list[GameRecord]
    latest: str | None
    """The game that was played last."""


def profile(store: Store, player: str) -> Profile:
    tallies = {game: tally for game, *tally in store.rows(_TALLIES, player) if game in PLUGINS}
    games = []
    for game, plugin in PLUGINS.items():
        races, _, rated, wins, peak = tallies.get(game, (0, 0, 0, 0, None))
        record = GameRecord(
            game=game,
            races=races,
            rated=rated,
            wins=wins,
            rating=None if peak is None else _rating(store, player, game, peak),
            anchors=anchors(plugin.results),
            has_career=bool(plugin.results.career()),
        )
        games.append(record)
    return Profile(games, max(tallies, key=lambda game: tallies[game][1], default=None))


def anchors(results: Results) -> list[Anchor]:
    """Return the game's bots, weakest first."""
    found = [Anchor(results.bot_name(bot), points) for bot, points in results.anchors.items()]
    return sorted(found, key=lambda anchor: anchor.points)


def _rating(store: Store, player: str, game: str, peak: float) -> RatingFacts:
    rating, changes = rating_of(store, player, game), store.rows(_TREND, player, game)
    return RatingFacts(
        points=rating.points,
        provisional=rating.provisional,
        settled=rating.settled,
        peak=peak,
        trend=[changes[-1][0], *(after for _, after in reversed(changes))],
    )
