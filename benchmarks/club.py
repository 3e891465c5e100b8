"""Does a large club's record answer quickly, and how much room does a finished table take?

The first part times a real server on loopback, over made-up results. The second has a real server
play races to their end, and counts the pages that they add to its database.

    python benchmarks/club.py
"""

import argparse
import sqlite3
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

import httpx2
from crowd import downhill, serving
from league_data import add_league
from targets import Line, Target, print_table

from downhill.games import PLUGINS
from downhill.plugin.results import minutes
from downhill.server.players.keys import key_of
from downhill.server.results.history import PAGE
from downhill.server.storage.changes import as_text
from downhill.server.storage.database import FILE, connect
from downhill.server.tables.config import Seat, TableConfig

QUICK = Target(most=100, unit="ms")
SMALL = Target(most=20, unit="kB")
REQUESTS = 40
STARTING_SECONDS = 20
"""For the workers to start, which would otherwise take the cores during the timings."""
REGULARS_SHARE = 0.03
"""The first player is in this share of all the races."""
GAMES = ["downhill"] * 8 + ["road", "toboggan"]
TABLES = {
    "Five riders on Devil's Ridge": ("downhill", 5, "devils-ridge"),
    "Four Road Race teams on the Mixed Stage": ("road", 4, "mixed-stage"),
    "Four sleds on Pinewood Chute": ("toboggan", 4, "pinewood-chute"),
}


def fill(db: sqlite3.Connection, players: int, races: int) -> str:
    """Store players, races of five and a league, and return the league's id."""
    rng = Random(1)
    ids = [rng.randbytes(8).hex() for _ in range(players)]
    db.execute("BEGIN")
    for id in ids:
        db.execute("INSERT INTO players VALUES (?1, ?1, '#ff5a1f', '#ffffff', 0, NULL)", (id,))
        db.execute("INSERT INTO devices VALUES (?1, ?2, ?1, '', 0, 0)", (id, key_of(id)))
        for game in PLUGINS:
            db.execute("INSERT INTO ratings VALUES (?, ?, 25, 2, 20)", (id, game))
    for number in range(1, races + 1):
        people = rng.sample(ids[1:], rng.randint(1, 5))
        if rng.random() < REGULARS_SHARE:
            people[0] = ids[0]
        add_race(db, number, people, rng)
    league = add_league(db)
    db.execute("COMMIT")
    return league


def add_race(db: sqlite3.Connection, number: int, people: list[str], rng: Random) -> None:
    """Store a rated race and its table, without the entries, which no route here reads."""
    table, game = rng.randbytes(8).hex(), rng.choice(GAMES)
    bots = rng.choices(list(PLUGINS[game].results.anchors), k=5 - len(people))
    seats = [Seat(id, key=key_of(table + id)) for id in people] + [Seat(it, it) for it in bots]
    sheet = as_text(TableConfig(game=game, host=key_of(table), seats=tuple(seats)))
    db.execute("INSERT INTO tables VALUES (?, ?, ?, ?)", (table, key_of(table), sheet, time.time()))
    db.execute("INSERT INTO progress VALUES (?, 'over', '[]', NULL, NULL)", (table,))
    race = number, table, game, "The Devil's Ridge", time.time()
    db.execute("INSERT INTO races VALUES (?, ?, ?, ?, ?, 600, NULL, NULL)", race)
    for seat, place in enumerate(rng.sample(range(1, 6), 5)):
        name, bot, seconds = seats[seat].name, seats[seat].bot, 100 + 5 * place
        rated = (None,) * 3 if bot else (name, rng.gauss(1100, 50), rng.gauss(1100, 50))
        row = number, seat, name, bot, rated[0], place, seconds, minutes(seconds), *rated, game
        db.execute(
            "INSERT INTO results VALUES (?, ?, ?, ?, NULL, ?, ?, 1, ?, ?, 0, ?, ?, ?, ?)", row
        )


@contextmanager
def visiting(folder: Path) -> Iterator[httpx2.Client]:
    with (
        serving(downhill(folder)) as (_, address),
        httpx2.Client(base_url=address, trust_env=False, timeout=120) as http,
    ):
        yield http


def answer_times(folder: Path, players: int, races: int) -> Iterator[Line]:
    with closing(connect(folder / FILE)) as db:
        league = fill(db, players, races)
        [(server,)] = db.execute("SELECT value FROM server WHERE name = 'id'")
        [(regular,)] = db.execute("SELECT id FROM players ORDER BY rowid LIMIT 1")
        query = "SELECT race_id FROM results WHERE player_id = ? ORDER BY race_id"
        own = [number for (number,) in db.execute(query, (regular,))]
    print(f"{players:,} players and {races:,} races, {len(own):,} of them one player's\n")
    routes = {
        "The profile": "/_api/record",
        "History, the first page": "/_api/record/downhill/history",
        "History, among the oldest": f"/_api/record/downhill/history?before={own[2 * PAGE]}",
        "Head to head": "/_api/record/downhill/rivals",
        "The career": "/_api/record/downhill/career",
        "Standings of 200 entrants after 10 rounds": f"/api/v1/competitions/{league}",
    }
    with visiting(folder) as http:
        http.cookies.set(f"downhill-{server}-player", regular)
        time.sleep(STARTING_SECONDS)
        http.get("/_api/player").raise_for_status()  # As every visit does first.
        for name, route in routes.items():
            waits = [timed(http, route) for _ in range(REQUESTS)]
            figures = {"first": waits[0], "median": median(waits), "slowest": max(waits)}
            yield Line(name, QUICK, figures)


def timed(http: httpx2.Client, route: str) -> float:
    began = time.perf_counter()
    http.get(route).raise_for_status()
    return 1000 * (time.perf_counter() - began)


def table_sizes(folder: Path, count: int) -> Iterator[Line]:
    with visiting(folder) as http, closing(sqlite3.connect(folder / FILE)) as db:
        http.post("/_api/player", json={}).raise_for_status()
        for name, (game, seats, track) in TABLES.items():
            before = bytes_used(db)
            for _ in range(count):
                race(http, game, seats, track)
            yield Line(name, SMALL, {"a table": (bytes_used(db) - before) / count / 1000})


def race(http: httpx2.Client, game: str, seats: int, track: str) -> None:
    """Seat the player among pros, leave the race to the bots, and wait until it is filed."""
    players = [{"name": "Ann"}, *[{"name": "Pro", "bot": "pro"}] * (seats - 1)]
    new = {"game": game, "players": players, "options": {"track": track}, "start": True}
    id = http.post("/api/v1/tables", json=new).raise_for_status().json()["id"]
    http.patch(f"/api/v1/tables/{id}/seats/0", json={"away": True}).raise_for_status()
    http.post(f"/api/v1/tables/{id}/finish").raise_for_status()
    while http.get(f"/_api/tables/{id}/outcome").raise_for_status().json() is None:
        time.sleep(0.1)


def bytes_used(db: sqlite3.Connection) -> int:
    """Return the size of every page that a table or an index holds. Free ones get used again."""
    query = """SELECT (page_count - freelist_count) * page_size
        FROM pragma_page_count, pragma_freelist_count, pragma_page_size"""
    return db.execute(query).fetchone()[0]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--only", choices=["times", "sizes"])
    parser.add_argument("--players", type=int, default=10_000)
    parser.add_argument("--races", type=int, default=100_000)
    parser.add_argument("--tables", type=int, default=25, help="of each game, for the sizes")
    args, lines = parser.parse_args(), []
    if args.only != "sizes":
        with TemporaryDirectory() as folder:
            lines += answer_times(Path(folder), args.players, args.races)
    if args.only != "times":
        with TemporaryDirectory() as folder:
            lines += table_sizes(Path(folder), args.tables)
    print_table(lines)
    return any(line.misses(figure) for line in lines for figure in line.figures.values())


if __name__ == "__main__":
    sys.exit(main())
