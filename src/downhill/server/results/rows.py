"""The rows that store a race's results, and the ratings that follow from them."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from downhill.games import find_plugin
from downhill.server.results.ratings import Finisher, Rating, rate
from downhill.server.results.summary import Summary
from downhill.server.storage.store import Store
from downhill.server.storage.writer import Statement

SET_RATING = "REPLACE INTO ratings SELECT id, ?2, ?3, ?4, ?5 FROM players WHERE id = ?1"
_SHARED = "shared"
"""The `rated_as` of all the seats of a player who held several, so that no merge parts them."""
_ADD_RESULT = f"INSERT INTO results VALUES ((SELECT id FROM races WHERE table_id = ?){', ?' * 14})"
_OWNERS = """SELECT seat, player_id, name FROM members JOIN owned_keys USING (key)
    JOIN players ON id = player_id WHERE table_id = ? AND seat IS NOT NULL"""


class Owner(NamedTuple):
    player: str
    name: str


def owners_of(store: Store, table: str) -> dict[int, Owner]:
    """Return the player of each seat that has one."""
    return {seat: Owner(player, name) for seat, player, name in store.rows(_OWNERS, table)}


def rating_of(store: Store, player: str, game: str) -> Rating:
    query = "SELECT mu, sigma, races FROM ratings WHERE player_id = ? AND game = ?"
    return Rating(*next(iter(store.rows(query, player, game)), ()))


def result_statements(
    store: Store, table: str, summary: Summary, owners: Mapping[int, Owner]
) -> Iterator[Statement]:
    """Yield what stores the race as the latest, and rates it if it counts."""
    game, title, at, entries, unrated, stage, placings, seats = summary
    yield "DELETE FROM races WHERE table_id = ?", (table,)
    race = table, game, title, at, entries, unrated, stage
    yield "INSERT INTO races VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", race
    players = {seat: owner.player for seat, owner in owners.items()}
    field = [
        Finisher(it.place, seats[it.seat].bot, players.get(it.seat), seats[it.seat].covered)
        for it in sorted(placings)
    ]
    before = {player: rating_of(store, player, game) for player in players.values()}
    after = {} if unrated else rate(field, before, find_plugin(game).results.anchors)
    own, held = _own_seats(summary, owners), Counter[str | None](players.values())
    for number, *placing in placings:
        seat, player = seats[number], players.get(number)
        who = seat.name, seat.bot, None if player else seat.key, player if number in own else None
        change = points_of(player, before, after)
        rated_as = _SHARED if held[player] > 1 else player
        yield _ADD_RESULT, (table, number, *who, *placing, seat.covered, rated_as, *change, game)
    for player, rating in after.items():
        yield SET_RATING, (player, game, *rating)


def points_of(
    player: str | None, before: Mapping[str, Rating], after: Mapping[str, Rating]
) -> tuple[float, float] | tuple[None, None]:
    """Return a result's `rating_before` and `rating_after`."""
    if player is None or player not in after:
        return None, None
    return before.get(player, Rating()).points, after[player].points


def _own_seats(summary: Summary, owners: Mapping[int, Owner]) -> set[int]:
    """Return a seat for each player: of several, the one with their name, or else the first."""
    seats: dict[str, int] = {}
    for seat, (player, name) in sorted(owners.items()):
        if player not in seats or summary.seats[seat].name == name:
            seats[player] = seat
    return set(seats.values())
