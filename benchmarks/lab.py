"""The lab's wall time beside an earlier commit's, its gain from a second worker, and its memory.

Each figure is a whole `downhill sim` command, start-up and the bots' solving included.
It needs psutil, which comes with the `cluster` and `dev` extras, and a clone with its history.

    python benchmarks/lab.py
    python benchmarks/lab.py --races 2000 --scaling-races 1000
    python benchmarks/lab.py --only-speed
"""

import argparse
import subprocess
import sys
import time
from compileall import compile_dir
from contextlib import suppress
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import psutil
from released import BASELINE, ROOT, importing, sources_of

FULL_RACES = 10_000
MOST_SECONDS = 300
LEAST_SPEED_UP = 1.5
LEAST_GAIN = 1.7
MOST_GROWTH = 0.2
FEWEST = 100
"""A much smaller run starts no workers, so its memory is no baseline."""
OURS = ROOT / "src"

Line = tuple[str, str, str, bool]
"""What was measured, its figure, its target, and whether that was met."""


class Run(NamedTuple):
    seconds: float
    megabytes: float


@cache
def measure(
    bot: str, races: int, jobs: int, sources: Path = OURS, edition: int | None = None
) -> Run:
    """Return what one command takes, starting with an empty cache."""
    command = [sys.executable, "-m", "downhill", "sim", "--riders", *[bot] * 5, "--seed", "1"]
    command += ["--races", str(races), "--jobs", str(jobs), "--json"]
    command += ["--edition", str(edition)] if edition else []
    compile_dir(sources, quiet=1)
    began, peak = time.perf_counter(), 0
    with (
        TemporaryDirectory() as empty,
        psutil.Popen(
            command, stdout=subprocess.DEVNULL, env=importing(sources) | {"DOWNHILL_CACHE": empty}
        ) as process,
    ):
        while process.poll() is None:
            with suppress(psutil.Error):
                tree = [process, *process.children(recursive=True)]
                peak = max(peak, sum(each.memory_info().rss for each in tree))
            time.sleep(0.1)
    if process.returncode:
        sys.exit(f"{' '.join(command)} failed.")
    run = Run(time.perf_counter() - began, peak / 1e6)
    what = f"{races:,} races, --jobs {jobs}{'' if sources == OURS else f', at {BASELINE}'}"
    print(f"{what}: {run.seconds:.1f} s, {run.megabytes:.0f} MB", flush=True)
    return run


def speed(bot: str, races: int) -> list[Line]:
    seconds, limit = measure(bot, races, 2).seconds, MOST_SECONDS * races / FULL_RACES
    with sources_of(BASELINE) as sources:
        # That commit has only the first edition.
        ratio = measure(bot, races, 2, sources).seconds / measure(bot, races, 2, edition=1).seconds
    return [
        (f"{races:,} races", f"{seconds:.0f} s", f"under {limit:.0f} s", seconds < limit),
        (
            f"Against {BASELINE}, in the first edition",
            f"{ratio:.2f}×",
            f"{LEAST_SPEED_UP}× or more",
            ratio >= LEAST_SPEED_UP,
        ),
    ]


def scaling(bot: str, races: int) -> Line:
    gain = measure(bot, races, 1).seconds / measure(bot, races, 2).seconds
    return "Two workers against one", f"{gain:.2f}×", f"{LEAST_GAIN}× or more", gain >= LEAST_GAIN


def memory(bot: str, races: int) -> Line:
    few = max(races // 10, FEWEST)
    growth = measure(bot, races, 2).megabytes / measure(bot, few, 2).megabytes - 1
    what = f"Peak memory against {few:,} races"
    return what, f"{growth:+.1%}", f"within {MOST_GROWTH:.0%}", growth <= MOST_GROWTH


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--races", type=int, default=FULL_RACES)
    parser.add_argument("--scaling-races", type=int, help="for two workers against one")
    parser.add_argument("--bot", default="pro")
    parser.add_argument("--only-speed", action="store_true", help="leave out scaling and memory")
    args = parser.parse_args()
    lines = speed(args.bot, args.races)
    if not args.only_speed:
        lines += [scaling(args.bot, args.scaling_races or args.races), memory(args.bot, args.races)]
    for what, figure, target, met in lines:
        print(f"{what:34}{figure:>9}   target {target:14}{'met' if met else 'MISSED'}")
    return not all(met for *_, met in lines)


if __name__ == "__main__":
    sys.exit(main())
