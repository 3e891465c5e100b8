"""A player's finished races: a page of them, or all for an export."""

from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from downhill.server.results.ratings import Rating
from downhill.server.storage.store import Store

PAGE = 20
_ALL = -1
_NEWEST = 2**63 - 1
_RACES = """SELECT races.id, tables.id, game, title, at, seat, place,
        (SELECT count(*) FROM results WHERE race_id = races.id),
        finished, time, summary, unrated, stage, rating_before, rating_after
    FROM results CROSS JOIN races ON races.id = race_id LEFT JOIN tables ON tables.id = table_id
    WHERE player_id = ?1 AND race_id < ?2 AND race_game = coalesce(?3, race_game)
    ORDER BY race_id DESC LIMIT ?4"""


class PastRace(Struct, frozen=True):
    number: int
    """Higher for a later one."""
    table: str | None
    """None once it has been deleted, which leaves no replay."""
    game: str
    title: str
    at: float
    seat: int
    place: int
    seats: int
    finished: bool
    time: int | None
    summary: str
    unrated: str | None
    """Why, if it is."""
    stage: str | None
    """The one in a career that it won."""
    rating_before: float | None
    rating_after: float | None
    rivals: list[str] = []
    """Their names, best first."""


class History(Struct):
    races: list[PastRace]
    """Newest first."""
    next: int | None
    """The `before` that gives the next page, if there is one."""


def history(store: Store, player: str, game: str, before: int | None = None) -> History:
    races = _races(store, player, game, before, PAGE + 1)
    return History(races[:PAGE], races[PAGE - 1].number if len(races) > PAGE else None)


def past_race(store: Store, player: str, table: str) -> PastRace | None:
    """Return the player's race at that table, if they had one."""
    number = store.value("SELECT id FROM races WHERE table_id = ?", table)
    latest = _races(store, player, None, number + 1, 1) if number else []
    return next((race for race in latest if race.number == number), None)


def export(store: Store, player_id: str) -> dict[str, Any]:
    """Return all of a player's results, newest first, and their ratings by game, as plain JSON."""
    query = "SELECT game, mu, sigma, races FROM ratings WHERE player_id = ?"
    ratings = {game: Rating(*figures) for game, *figures in store.rows(query, player_id)}
    return {
        "results": msgspec.to_builtins(_races(store, player_id, None, None, _ALL)),
        "ratings": {
            game: {"points": it.points, "provisional": it.provisional, **it._asdict()}
            for game, it in ratings.items()
        },
    }


def _races(
    store: Store, player: str, game: str | None, before: int | None, most: int
) -> list[PastRace]:
    return [_race(store, row) for row in store.rows(_RACES, player, before or _NEWEST, game, most)]


def _race(store: Store, row: Sequence[Any]) -> PastRace:
    race = PastRace(*row)
    query = "SELECT name FROM results WHERE race_id = ? AND seat != ? ORDER BY place, seat"
    rivals = [name for (name,) in store.rows(query, race.number, race.seat)]
    unrated = race.unrated or ("You had no player yet." if race.rating_after is None else None)
    return replace(race, finished=bool(race.finished), unrated=unrated, rivals=rivals)
