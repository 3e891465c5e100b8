"""Par against the solo ace's mean time, and what the review of those runs leaves unexplained.

Runs take the five athletes in turn. A run that doesn't finish has no time, and is counted apart.
While a track's gap is within one standard error of the target, on either side, it gets more runs.

    python benchmarks/par.py
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from downhill.engine.bots import play_out
from downhill.engine.chance import RandomChance
from downhill.engine.match import Match
from downhill.engine.record import Player
from downhill.games import PLUGINS
from downhill.games.downhill.bots.ace import Ace
from downhill.games.downhill.coach.review import review
from downhill.games.downhill.mountain.blueprint import Blueprint
from downhill.games.downhill.mountain.codex import codex, random_mountain
from downhill.games.downhill.mountain.track import build
from downhill.games.downhill.rules.ruleset import standard_rules
from downhill.games.downhill.rules.setup import Setup
from downhill.games.downhill.solver.timetable import par_time

TARGET = 5
MOST_BATCHES = 5


class Runs(NamedTuple):
    par: int
    times: list[int]
    unfinished: list[int]
    others: list[float]
    """The review's "Other", in the runs that were reviewed."""

    @property
    def gap(self) -> float:
        return self.par - fmean(self.times)

    @property
    def error(self) -> float:
        return stdev(self.times) / sqrt(len(self.times))


def solo_runs(name: str, track: Blueprint, runs: int, reviews: int) -> Runs:
    rules = standard_rules()
    athletes = list(rules.athletes)
    found = Runs(par_time(build(track), rules), [], [], [])
    for number in range(runs * MOST_BATCHES):
        if number and number % runs == 0 and abs(abs(found.gap) - TARGET) > found.error:
            break
        setup = Setup(track, (athletes[number % len(athletes)],))
        dice = RandomChance(f"{name}/{number}")
        match = Match(PLUGINS["downhill"].game, setup, [Player("Ace")], dice)
        play_out(match, [Ace()], number)
        if (time := match.standings[0].time) is not None:
            found.times.append(time)
            if number < reviews:
                found.others.append(review(match, 0).other)
        else:
            found.unfinished.append(number)
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description="Par against the solo ace.")
    parser.add_argument("--runs", type=int, default=100, help="in each batch")
    parser.add_argument("--reviews", type=int, default=10, help="of each track's runs")
    parser.add_argument("--mountains", type=int, default=20, help="random ones, beside the Codex")
    args = parser.parse_args()
    tracks = codex() | {f"random {n}": random_mountain(Random(n)) for n in range(args.mountains)}
    print(
        f"{'Track':16}{'Runs':>5}{'Par':>5}{'Ace':>7}{'Error':>7}{'Gap':>6}{'DNF':>5}{'Other':>7}"
    )
    gaps, others = [], []
    with ProcessPoolExecutor() as pool:
        jobs = [pool.submit(solo_runs, *it, args.runs, args.reviews) for it in tracks.items()]
        for name, job in zip(tracks, jobs, strict=True):
            par, times, unfinished, reviewed = found = job.result()
            gaps.append(found.gap)
            others += reviewed
            print(
                f"{name:16}{len(times) + len(unfinished):5}{par:5}{fmean(times):7.1f}"
                f"{found.error:7.1f}{found.gap:+6.1f}{len(unfinished):5}{fmean(reviewed):+7.1f}",
                flush=True,
            )
    print(f"Par is {fmean(gaps):+.1f} s on average, and {max(gaps, key=abs):+.1f} s at worst")
    print(
        f"Other is {fmean(others):+.1f} s on average, and {fmean(map(abs, others)):.1f} s in size"
    )
    print(f"The target for each is under {TARGET} s")


if __name__ == "__main__":
    main()
