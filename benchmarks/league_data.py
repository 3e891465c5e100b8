"""A large finished league, written straight into a database for other benchmarks to read.

python benchmarks/league_data.py    times its standings in an empty database
"""

import sqlite3
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import time
from timeit import repeat

import msgspec

from downhill.server.competitions import schedule, storage
from downhill.server.competitions.competition import Competition, Entrant
from downhill.server.competitions.draw import table_sizes
from downhill.server.competitions.messages import competition_info
from downhill.server.competitions.terms import Terms
from downhill.server.players.keys import key_of
from downhill.server.storage.database import FILE, connect
from downhill.server.storage.store import Store


def add_league(
    db: sqlite3.Connection, entrants: int = 200, rounds: int = 10, keys: Sequence[str] = ()
) -> str:
    """Store a league whose every round has been raced, and return its id. The caller commits.

    The first entrants get `keys`, which tie them to players. The league's tables don't exist.
    """
    rng, terms = Random(1), Terms(rounds=rounds)
    held = [*keys, *(key_of(f"entrant {number}") for number in range(len(keys), entrants))]
    league = Competition(
        id=f"league-{entrants}-{rounds}",
        name="The Big League",
        game="downhill",
        format="league",
        host=key_of("organiser"),
        created=time(),
        terms=terms,
        entrants={n: Entrant(f"Entrant {n}", key=held[n - 1]) for n in range(1, entrants + 1)},
        entered=entrants,
    )
    for _ in range(rounds):
        field = rng.sample(league.active, entrants)
        sizes = table_sizes(entrants, terms.table_size)
        schedule.add_round(league, [[field.pop() for _ in range(size)] for size in sizes], time())
        for fixture in league.fixtures:
            fixture.table, fixture.status = rng.randbytes(8).hex(), "raced"
            for place, starter in enumerate(fixture.starters, start=1):
                starter.place, starter.summary = place, f"1:{30 + place}"
    for sql, values in storage.saving(league):
        db.execute(sql, values)
    return league.id


def main() -> None:
    with TemporaryDirectory() as folder:
        with closing(connect(Path(folder) / FILE)) as db:
            id = add_league(db)
        with closing(Store(Path(folder))) as store:

            def answer() -> bytes:
                return msgspec.json.encode(competition_info(storage.load(store, id)))

            times = sorted(repeat(answer, number=1, repeat=21))
    print(f"Standings of 200 entrants after 10 rounds: {times[10] * 1000:.1f} ms")


if __name__ == "__main__":
    main()
