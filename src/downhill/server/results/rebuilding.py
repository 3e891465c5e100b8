"""Working every result and rating out again from the stored records."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator, Iterator, Sequence
from functools import partial
from itertools import groupby
from typing import Any

from downhill.games import PLUGINS
from downhill.server.club import Club
from downhill.server.compute.jobs import results as jobs
from downhill.server.errors import DamagedError, NotFoundError
from downhill.server.players.limits import Client
from downhill.server.results.ratings import Finisher, Rating, rate
from downhill.server.results.rows import SET_RATING, owners_of, points_of, result_statements
from downhill.server.results.summary import Summary
from downhill.server.storage.store import Store
from downhill.server.storage.writer import Statement

_BATCH = 25
"""The rows that are handled before other requests get a turn."""
_RACES = "SELECT id, table_id, game, unrated FROM races WHERE id > ? ORDER BY id LIMIT ?"
_RESULTS = """SELECT race_id, seat, rating_before, rating_after, place, bot, rated_as, covered
    FROM results WHERE race_id BETWEEN ? AND ? ORDER BY race_id, seat"""
_SET_POINTS = """UPDATE results SET rating_before = ?, rating_after = ?
    WHERE race_id = ? AND seat = ?"""
_SET_RACE = """UPDATE races SET (title, unrated, stage) = (?1, ?2, ?3)
    WHERE id = ?4 AND (title, unrated, stage) IS NOT (?1, ?2, ?3)"""
_SET_PLACING = """UPDATE results SET (place, finished, time, summary) = (?3, ?4, ?5, ?6)
    WHERE race_id = ?1 AND seat = ?2 AND (place, finished, time, summary) IS NOT (?3, ?4, ?5, ?6)"""
_TABLES = """SELECT table_id, phase = 'over' AND table_id NOT IN (SELECT table_id FROM races)
    FROM progress WHERE table_id > ? ORDER BY table_id LIMIT ?"""
_PLAYERS = "SELECT id FROM players WHERE id > ? ORDER BY id LIMIT ?"


async def rebuild(club: Club) -> int:
    """Return how many races there are, once their results and all ratings are worked out again.

    A race whose table is deleted or damaged keeps its stored places, and is rated from those.
    Play goes on meanwhile. While the ratings are worked out, new results wait to be filed.
    """
    await club.filer.file_all()
    async for races in _batches(club.store, _RACES, 0):
        for race, table, *_ in races:
            await _refresh(club, race, table)
    await _add_missing(club)
    async with club.filer.lock:
        return await _rate_all(club.store)


async def _batches(store: Store, query: str, last: object) -> AsyncIterator[Sequence[Any]]:
    """Yield a few rows at a time, of a query that takes the first column's last value."""
    while rows := store.rows(query, last, _BATCH):
        yield rows
        last = rows[-1][0]
        await asyncio.sleep(0)


async def _summary(club: Club, table: str, owners: Sequence[str]) -> Summary | None:
    try:
        work = partial(jobs.summary, club.store.read(table), owners)
        return await club.tables.services.workers.run(work, "long", Client(), table)
    except (NotFoundError, DamagedError):
        return None


async def _refresh(club: Club, race: int, table: str) -> None:
    """Bring a race's results into line with its record. Names and players stay as they are."""
    query = "SELECT rated_as FROM results WHERE race_id = ? AND rated_as IS NOT NULL"
    summary = await _summary(club, table, [player for (player,) in club.store.rows(query, race)])
    if summary is None:
        return
    async with club.filer.lock:
        # A game master may have played it on since it was filed.
        query = "SELECT 1 FROM races WHERE id = ? AND table_id = ? AND entries = ?"
        if club.store.rows(query, race, table, summary.entries):
            await club.store.write(
                (_SET_RACE, (summary.title, summary.unrated, summary.stage, race)),
                *((_SET_PLACING, (race, *placing)) for placing in summary.placings),
            )


async def _add_missing(club: Club) -> None:
    """Store the results of finished tables that have none, the oldest first."""
    store, found = club.store, []
    async for tables in _batches(store, _TABLES, ""):
        for table in (table for table, is_missing in tables if is_missing):
            players = [owner.player for owner in owners_of(store, table).values()]
            if summary := await _summary(club, table, players):
                found.append((table, summary))
    for table, summary in sorted(found, key=lambda it: it[1].at):
        async with club.filer.lock:
            if store.has(table) and not store.rows("SELECT 1 FROM races WHERE table_id = ?", table):
                owners = owners_of(store, table)
                await store.write(*result_statements(store, table, summary, owners))


async def _rate_all(store: Store) -> int:
    """Rate every race in turn from its stored places, and return how many there are."""
    ratings: defaultdict[str, dict[str, Rating]] = defaultdict(dict)
    count = 0
    async for races in _batches(store, _RACES, 0):
        rows = store.rows(_RESULTS, races[0][0], races[-1][0])
        results = {race: list(own) for race, own in groupby(rows, lambda row: row[0])}
        due: list[Statement] = []
        for race, _, game, unrated in races:
            due += _rerate(results.get(race, []), ratings[game], None if unrated else game)
        if due:
            await store.write(*due)
        count += len(races)
    await _store_ratings(store, ratings)
    return count


def _rerate(
    results: Sequence[Any], ratings: dict[str, Rating], game: str | None
) -> Iterator[Statement]:
    """Bring `ratings` past one race, and yield what mends its rows. An unrated one has no game."""
    field = [Finisher(*row[4:]) for row in results]
    after = rate(field, ratings, PLUGINS[game].results.anchors) if game in PLUGINS else {}
    for (race, seat, *stored), finisher in zip((row[:4] for row in results), field, strict=True):
        if (points := points_of(finisher.player, ratings, after)) != tuple(stored):
            yield _SET_POINTS, (*points, race, seat)
    ratings.update(after)


async def _store_ratings(store: Store, ratings: dict[str, dict[str, Rating]]) -> None:
    """Replace the ratings of each player whose stored ones differ."""
    query = "SELECT game, mu, sigma, races FROM ratings WHERE player_id = ?"
    async for players in _batches(store, _PLAYERS, ""):
        due: list[Statement] = []
        for (player,) in players:
            wanted = {(game, *own[player]) for game, own in ratings.items() if player in own}
            if wanted != set(store.rows(query, player)):
                due.append(("DELETE FROM ratings WHERE player_id = ?", (player,)))
                due += [(SET_RATING, (player, *rating)) for rating in wanted]
        if due:
            await store.write(*due)
