"""The bots head to head over the Codex, and how long the ace takes.

Each deal of track, athletes and dice is raced twice, with the bots swapping seats. The mirror
match is the control: it should come out even.

    python benchmarks/bots.py
"""

import argparse
import os
import resource
import sys
import time
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from itertools import permutations
from math import sqrt
from pathlib import Path
from random import Random
from statistics import quantiles
from tempfile import TemporaryDirectory

import httpx2
from crowd import downhill, serving

from downhill.engine.chance import RandomChance
from downhill.engine.match import Match
from downhill.engine.record import Player
from downhill.games import PLUGINS
from downhill.games.downhill.modes.arranging import deal_athletes
from downhill.games.downhill.rules.ruleset import standard_rules
from downhill.games.downhill.rules.setup import Setup

PLUGIN = PLUGINS["downhill"]
TRACKS = [track.id for track in PLUGIN.tracks.listing()]
PAIRS = (("ace", "pro", 60), ("pro", "rookie", 75), ("rookie", "random", 95), ("pro", "pro", None))


def duels(pair: Sequence[str], track: str, races: int) -> tuple[int, list[float]]:
    """The first bot's wins, and the seconds that each of its decisions took."""
    athletes = list(permutations(standard_rules().athletes, 2))
    wins, waits = 0, []
    for number in range(races):
        deal, first = divmod(number, 2)
        rng = Random(number)
        setup = Setup(PLUGIN.tracks.find(track, rng), athletes[deal % len(athletes)])
        # In a mirror match, the same dice twice would cancel out and control for nothing.
        dice = RandomChance(f"{track}/{number if pair[0] == pair[1] else deal}")
        match = Match(PLUGIN.game, setup, [Player("Bot")] * 2, dice)
        PLUGIN.coach.prepare(match.view(None))
        bots = [PLUGIN.bots[name].make() for name in (pair[first], pair[1 - first])]
        while seats := match.deciders:
            seat, actions = seats[0], match.actions(seats[0])
            start = time.perf_counter()
            action = bots[seat].choose(match.view(seat), actions, rng)
            if seat == first and len(actions) > 1:
                waits.append(time.perf_counter() - start)
            match.play(seat, action)
        wins += any(row.won and row.seat == first for row in match.standings)
    return wins, waits


def wilson(wins: int, races: int, z: float = 1.96) -> tuple[float, float]:
    centre = (wins + z * z / 2) / (races + z * z)
    half = z * sqrt(wins * (races - wins) / races + z * z / 4) / (races + z * z)
    return centre - half, centre + half


def new_track(cache: str) -> tuple[float, float]:
    """Seconds and peak MB, in a fresh process, to ready a six-sector track for five athletes."""
    os.environ["DOWNHILL_CACHE"] = cache
    start = time.perf_counter()
    rng = Random(0)
    setup = Setup(PLUGIN.tracks.find("valley-final", rng), deal_athletes(5, rng))
    PLUGIN.coach.prepare(Match(PLUGIN.game, setup, [Player("Bot")] * 5, RandomChance(0)).view(None))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return time.perf_counter() - start, peak / (2**20 if sys.platform == "darwin" else 2**10)


def answers_while_thinking() -> list[float]:
    """Seconds that a table's state takes to arrive, while five aces race at it."""
    aces = {"players": [{"name": "Ace", "bot": "ace"}] * 5, "start": True}
    with (
        TemporaryDirectory() as folder,
        serving(downhill(Path(folder))) as (_, address),
        httpx2.Client(base_url=address, trust_env=False, timeout=60) as http,
    ):
        table = f"/api/v1/tables/{http.post('/api/v1/tables', json=aces).json()['id']}"
        waits = []
        while True:
            start = time.perf_counter()
            state = http.get(f"{table}/state").raise_for_status().json()
            waits.append(time.perf_counter() - start)
            if state["standings"]:
                return waits
            time.sleep(0.01)


def main() -> None:
    parser = argparse.ArgumentParser(description="The bots' strength and speed.")
    parser.add_argument("--races", type=int, default=2004, help="for each pair")
    each = 2 * max(parser.parse_args().races // (2 * len(TRACKS)), 1)
    races = each * len(TRACKS)
    with ProcessPoolExecutor(1) as pool, TemporaryDirectory() as empty:
        seconds, megabytes = pool.submit(new_track, empty).result()
    print(f"A new six-sector track: {seconds:.1f} s, {megabytes:.0f} MB (targets 2 s, 500 MB)")
    waits = answers_while_thinking()
    print(f"Requests while aces think: {len(waits)}, the slowest {1000 * max(waits):.0f} ms")
    with ProcessPoolExecutor() as pool:
        for *pair, target in PAIRS:
            results = list(pool.map(duels, [pair] * len(TRACKS), TRACKS, [each] * len(TRACKS)))
            wins = sum(wins for wins, _ in results)
            low, high = wilson(wins, races)
            p99 = 1000 * quantiles([wait for _, waits in results for wait in waits], n=100)[-1]
            print(
                f"{pair[0]} beats {pair[1]}: {wins / races:.1%} of {races} ({low:.1%} to {high:.1%}"
                f", target {f'{target}% or more' if target else '50%'}); p99 decision {p99:.1f} ms",
                flush=True,
            )


if __name__ == "__main__":
    main()
