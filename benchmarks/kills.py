"""Kills the server at random moments under load, and checks that no acknowledged action is lost.

python benchmarks/kills.py [--kills 100]

A kill leaves the system's cache intact, so this tests the order of storing and telling, and
recovery. Surviving a power cut rests on SQLite's `synchronous = FULL`.
"""

import argparse
import asyncio
import json
import sqlite3
import sys
from contextlib import closing, suppress
from pathlib import Path
from random import Random
from subprocess import Popen
from tempfile import TemporaryDirectory

import httpx2
from crowd import PEOPLE, Party, downhill, run, serving

from downhill.server.storage.database import FILE
from downhill.server.storage.store import Store

TABLES = 20
WITH_A_BOT = [*PEOPLE[:3], {"name": "Bot", "bot": "rookie"}]


class Trial:
    def __init__(self, seed: int) -> None:
        self.acknowledged: dict[tuple[str, int], tuple[int, object]] = {}
        """The seat and action of each entry, by table and number."""
        self.lost: set[tuple[str, int]] = set()
        self._parties: list[Party] = []
        self._rng = Random(seed)

    async def resume(self, address: str) -> None:
        """Every table must open, and be at least as far on as anybody was told."""
        for party in self._parties:
            told = party.count
            await party.connect(address)
            self.lost |= {(party.id, number - 1) for number in range(party.count, told)}

    async def play_and_kill(self, address: str, server: Popen[str]) -> None:
        async with asyncio.timeout(120):
            await self.resume(address)
            self._parties = [party for party in self._parties if await party.next_turn()]
            async with httpx2.AsyncClient(base_url=address, trust_env=False, timeout=60) as http:
                while len(self._parties) < TABLES:
                    party = await Party.gather(http, self._rng.choice([PEOPLE, WITH_A_BOT]))
                    await party.connect(address)
                    self._parties.append(party)
            playing = asyncio.gather(*map(self._play, self._parties))
            before = len(self.acknowledged)
            while len(self.acknowledged) == before:
                await asyncio.sleep(0.001)
            await asyncio.sleep(self._rng.uniform(0, 0.4))
            server.kill()
            await playing

    def audit(self, folder: Path) -> None:
        with closing(sqlite3.connect(folder / FILE)) as db:
            if (verdict := db.execute("PRAGMA integrity_check").fetchall()) != [("ok",)]:
                raise SystemExit(f"The database is damaged: {verdict}")
        # Through the store, since a finished table's entries are packed into an archive.
        with closing(Store(folder)) as store:
            entries = {
                (id, number): json.loads(entry)
                for id in {id for id, _ in self.acknowledged}
                for number, (_, _, entry) in enumerate(store.read(id).unpacked().entries)
            }
        stored = {place: (entry["seat"], entry["action"]) for place, entry in entries.items()}
        self.lost |= {place for place, it in self.acknowledged.items() if stored.get(place) != it}

    async def _play(self, party: Party) -> None:
        with suppress(ConnectionError):
            while found := await party.next_turn():
                before, action = party.count, party.act(*found)
                try:
                    await party.told(before + 1)
                finally:
                    # Even one socket's hearing of it is a promise.
                    if party.count > before:
                        entry = found[1].seat, json.loads(bytes(action))
                        self.acknowledged[party.id, before - 1] = entry


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    trial = Trial(given.seed)
    with TemporaryDirectory() as name:
        command = downhill(Path(name))
        for _ in range(given.kills):
            with serving(command) as (server, address):
                run(trial.play_and_kill(address, server))
        with serving(command) as (_, address):
            run(asyncio.wait_for(trial.resume(address), 120))
        trial.audit(Path(name))
    print(
        f"{given.kills} kills, {len(trial.acknowledged):,} actions acknowledged, "
        f"{len(trial.lost)} lost"
    )
    sys.exit(1 if trial.lost else 0)


if __name__ == "__main__":
    main()
