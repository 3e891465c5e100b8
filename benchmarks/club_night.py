"""A club night: tables of one person and three aces, played as the page plays them.

    python benchmarks/club_night.py
    python benchmarks/club_night.py --load codex --tables 2 --seconds 60

Each load gets a new server on loopback, with no data and an empty cache. Each table rides one race.
The bots' turn runs from a person's click until that person is asked again, and counts only if a bot
acted meanwhile. Four people with no bots play at one more table, to show what the rest cost them.
"""

import argparse
import asyncio
import gc
import os
import sys
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass, field
from itertools import cycle
from math import ceil, inf
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter, process_time
from typing import NamedTuple

import httpx2
import psutil
from crowd import downhill, run, serving
from person import SEAT, Person, Timings
from server import Load

from downhill.games.downhill.mountain.codex import codex

LONGEST_SECONDS = 900
PLAIN_ACTIONS_A_SECOND = 5
PLAIN_SECONDS = 0.05
SAMPLE_SECONDS = 0.5


class Night(NamedTuple):
    """A load and its targets."""

    title: str
    tracks: list[str]
    tables: int
    seconds_between_tables: float
    bots_seconds: float
    hint_seconds: float
    megabytes: float


NIGHTS = {
    "codex": Night("over the Codex", list(codex()), 12, 1 / 6, 2, 1, 800),
    "random": Night("on random mountains", ["random"], 30, 4, 5, inf, 1200),
}


@dataclass
class Outcome:
    timings: Timings = field(default_factory=Timings)
    people: list[Person] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)
    stand_ins: int | None = None
    """None if the server doesn't say."""
    rss: float = 0
    pss: float = 0
    """Like `rss`, the peak in megabytes of all the server's processes, with shared pages once."""
    cpu: dict[int, float] = field(default_factory=dict)
    """Seconds, by process id."""
    most_racing: int = 0


def sample(server: psutil.Process, outcome: Outcome) -> None:
    rss = pss = 0
    for process in server, *server.children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            memory = process.memory_full_info()
            rss += memory.rss
            pss += getattr(memory, "pss", memory.uss)  # Only Linux has PSS.
            outcome.cpu[process.pid] = sum(process.cpu_times()[:2])
    outcome.rss, outcome.pss = max(outcome.rss, rss / 1e6), max(outcome.pss, pss / 1e6)
    racing = sum(bool(person.id) and not person.standings for person in outcome.people)
    outcome.most_racing = max(outcome.most_racing, racing)


async def keep_sampling(server: psutil.Process, outcome: Outcome) -> None:
    while True:
        await asyncio.to_thread(sample, server, outcome)
        await asyncio.sleep(SAMPLE_SECONDS)


async def play_plainly(load: Load) -> None:
    party = await load.seat()
    while True:
        party = await load.step(party)
        await asyncio.sleep(1 / PLAIN_ACTIONS_A_SECOND)


async def visit(person: Person, track: str, delay: float, outcome: Outcome) -> None:
    await asyncio.sleep(delay)
    try:
        await person.race(track)
    except* (RuntimeError, OSError, httpx2.HTTPError) as faults:
        outcome.faults += [f"A table on {track}: {fault!r}" for fault in faults.exceptions]


async def count_stand_ins(people: list[Person]) -> int | None:
    """Return the decisions that a weaker bot made for an ace, or None if the server doesn't say."""
    seats = [seat for it in people if it.id for seat in (await it.table())["seats"]]
    counts = [seat.get("stand_ins") for seat in seats]
    return None if None in counts else sum(counts)


async def hold(night: Night, address: str, server: psutil.Process, seconds: float) -> Outcome:
    outcome = Outcome()
    async with AsyncExitStack() as clients:

        async def browser() -> httpx2.AsyncClient:
            client = httpx2.AsyncClient(base_url=address, trust_env=False, timeout=120)
            return await clients.enter_async_context(client)

        plain = Load(await browser(), address)
        outcome.people = [Person(await browser(), outcome.timings, n) for n in range(night.tables)]
        gc.freeze()  # The generator's own collections would be counted against the server.
        async with asyncio.TaskGroup() as group:
            watchers = [
                *map(group.create_task, (play_plainly(plain), keep_sampling(server, outcome)))
            ]
            visits = [
                group.create_task(visit(person, track, n * night.seconds_between_tables, outcome))
                for n, (person, track) in enumerate(zip(outcome.people, cycle(night.tracks)))
            ]
            await asyncio.wait(visits, timeout=seconds)
            for task in *visits, *watchers:
                task.cancel()
        outcome.timings["plain"] = [wait / 1000 for wait in plain.waits]
        outcome.stand_ins = await count_stand_ins(outcome.people)
    return outcome


def measure(night: Night, seconds: float) -> Outcome:
    with TemporaryDirectory() as name:
        environment = os.environ | {"DOWNHILL_CACHE": str(Path(name, "cache"))}
        with serving(downhill(Path(name, "data")), env=environment) as (it, address):
            server = psutil.Process(it.pid)
            try:
                return run(hold(night, address, server, seconds))
            finally:
                with suppress(psutil.NoSuchProcess):
                    for process in server, *server.children(recursive=True):
                        with suppress(psutil.NoSuchProcess):
                            process.kill()


def percentile(waits: list[float], percent: int) -> float:
    return sorted(waits)[ceil(len(waits) * percent / 100) - 1]


def show(what: str, figure: str, target: str = "", met: bool = True) -> bool:
    verdict = f"target {target:16}{'met' if met else 'MISSED'}" if target else ""
    print(f"  {what:24}{figure:62}{verdict}".rstrip())
    return met


def show_waits(what: str, waits: list[float], limit: float = inf, percent: int = 95) -> bool:
    target = f"under {1000 * limit:,.0f} ms" if limit < inf else ""
    if not waits:
        return show(what, "none measured", target, not target)
    median, high, most = (1000 * percentile(waits, it) for it in (50, percent, 100))
    figure = (
        f"p{percent} {high:,.0f} ms (median {median:,.0f}, most {most:,.0f}, of {len(waits):,})"
    )
    return show(what, figure, target, high < 1000 * limit)


def report(night: Night, outcome: Outcome, cut_short: bool) -> bool:
    """Print the figures, and return whether every target was met."""
    timings, people, stand_ins = outcome.timings, outcome.people, outcome.stand_ins
    ended = [person for person in people if person.standings]
    home = sum(
        row["seat"] == SEAT and row["time"] is not None for it in ended for row in it.standings
    )
    races = f"{len(ended)} of {len(people)}, {outcome.most_racing} at once; {home} people finished"
    said = f"{stand_ins} in {sum(person.bot_actions for person in people):,} actions by bots"
    memory = f"RSS {outcome.rss:,.0f} MB, PSS {outcome.pss:,.0f} MB"
    met = [
        show("Races ended", races, "" if cut_short else "all", cut_short or ended == people),
        show("Failed requests", str(len(outcome.faults)), "none", not outcome.faults),
        show(
            "Stand-ins",
            "THE SERVER DOESN'T SAY" if stand_ins is None else said,
            "none",
            stand_ins == 0,
        ),
        show_waits("The bots' turn", timings["bots"], night.bots_seconds),
        show_waits("Hint", timings["hint"], night.hint_seconds),
        show_waits("Action at a plain table", timings["plain"], PLAIN_SECONDS, 99),
        show("Peak memory", memory, f"under {night.megabytes:,} MB", outcome.rss < night.megabytes),
    ]
    show_waits("Opening a table", timings["opening"])
    show_waits("Preview", timings["preview"])
    show_waits("Click with no bot after", timings["own"])
    show_waits("Par", timings["par"])
    show_waits("Last click to results", timings["results"])
    show_waits("Review", timings["review"])
    for fault in outcome.faults:
        print(f"  {fault}")
    return all(met)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--load", choices=NIGHTS, help="only this one")
    parser.add_argument("--tables", type=int, help="in place of 12 and 30")
    parser.add_argument("--seconds", type=float, help="stop each load then, finished or not")
    given = parser.parse_args()
    if any(number is not None and not number > 0 for number in (given.tables, given.seconds)):
        parser.error("--tables and --seconds must be above 0")
    met = True
    for name in [given.load] if given.load else NIGHTS:
        night = NIGHTS[name]._replace(tables=given.tables or NIGHTS[name].tables)
        print(f"{night.tables} tables {night.title}", flush=True)
        start, cpu = perf_counter(), process_time()
        outcome = measure(night, given.seconds or LONGEST_SECONDS)
        met &= report(night, outcome, cut_short=given.seconds is not None)
        used = f"server {sum(outcome.cpu.values()):.0f} s, players {process_time() - cpu:.0f} s"
        show("CPU time", f"{used}, in {perf_counter() - start:.0f} s")
    return not met


if __name__ == "__main__":
    sys.exit(main())
