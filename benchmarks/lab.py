"""The lab's wall time, its gain from a second worker, and its peak memory.

Each figure is a whole `downhill sim` command, start-up and the bots' solving included.
It needs psutil, which comes with the `cluster` and `dev` extras.

    python benchmarks/lab.py
    python benchmarks/lab.py --races 2000 --scaling-races 1000
"""

import argparse
import subprocess
import sys
import time
from contextlib import suppress
from functools import cache
from typing import NamedTuple

import psutil

FULL_RACES = 10_000
MOST_SECONDS = 300
LEAST_GAIN = 1.7
MOST_GROWTH = 0.2
FEWEST = 100
"""A much smaller run starts no workers, so its memory is no baseline."""


class Run(NamedTuple):
    seconds: float
    megabytes: float


@cache
def measure(bot: str, races: int, jobs: int) -> Run:
    command = [sys.executable, "-m", "downhill", "sim", "--riders", *[bot] * 5, "--seed", "1"]
    command += ["--races", str(races), "--jobs", str(jobs), "--json"]
    began, peak = time.perf_counter(), 0
    with psutil.Popen(command, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            with suppress(psutil.Error):
                tree = [process, *process.children(recursive=True)]
                peak = max(peak, sum(each.memory_info().rss for each in tree))
            time.sleep(0.1)
    if process.returncode:
        sys.exit(f"{' '.join(command)} failed.")
    run = Run(time.perf_counter() - began, peak / 1e6)
    print(
        f"{races:,} races, --jobs {jobs}: {run.seconds:.1f} s, {run.megabytes:.0f} MB", flush=True
    )
    return run


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--races", type=int, default=FULL_RACES)
    parser.add_argument("--scaling-races", type=int, help="for two workers against one")
    parser.add_argument("--bot", default="pro")
    args = parser.parse_args()
    races, few, scaling = (
        args.races,
        max(args.races // 10, FEWEST),
        args.scaling_races or args.races,
    )

    long, short = measure(args.bot, races, 2), measure(args.bot, few, 2)
    gain = measure(args.bot, scaling, 1).seconds / measure(args.bot, scaling, 2).seconds
    growth = long.megabytes / short.megabytes - 1
    limit = MOST_SECONDS * races / FULL_RACES
    lines = [
        (f"{races:,} races", f"{long.seconds:.0f} s", f"under {limit:.0f} s", long.seconds < limit),
        ("Two workers against one", f"{gain:.2f}×", f"{LEAST_GAIN}× or more", gain >= LEAST_GAIN),
        (
            f"Peak memory against {few:,} races",
            f"{growth:+.1%}",
            f"within {MOST_GROWTH:.0%}",
            growth <= MOST_GROWTH,
        ),
    ]
    for what, figure, target, met in lines:
        print(f"{what:34}{figure:>9}   target {target:14}{'met' if met else 'MISSED'}")
    return not all(met for *_, met in lines)


if __name__ == "__main__":
    sys.exit(main())
