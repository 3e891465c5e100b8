"""How long the Toboggan solver takes, and how that grows with the course.

python benchmarks/toboggan.py
"""

import sys
import time
from random import Random
from statistics import median

from downhill.engine.errors import SetupError
from downhill.games.toboggan.course.boxes import MOST_LANES, MOST_ROWS, Avalanche, Layout
from downhill.games.toboggan.game import Setup, at_the_line
from downhill.games.toboggan.rules.settings import Driver, Settings
from downhill.games.toboggan.solver.advice import survival

LANES, ROWS, COURSES = 5, 60, 3
AVALANCHE = Avalanche(gap=6, pace=4)
CELLS = "........|||||||ooxtbr"
"""Short boxes and many hazards, which is the most work."""


def seconds(
    rows: int, avalanche: Avalanche | None, seed: int, lanes: int = LANES, structure: int = 4
) -> float:
    rng = Random(seed)
    grid = ("." * lanes, *("".join(rng.choices(CELLS, k=lanes)) for _ in range(rows - 1)))
    layout = Layout("Trial", grid, avalanche=avalanche)
    chase = at_the_line(Setup(layout, (Driver(),), Settings(structure=structure)))
    start = time.process_time()
    survival(chase, chase.sleds[0])
    return time.process_time() - start


def refusal_seconds() -> float:
    start = time.process_time()
    try:
        seconds(MOST_ROWS, None, 0, MOST_LANES, structure=25)
    except SetupError:
        return time.process_time() - start
    raise SystemExit("A course past the limit wasn't refused.")


def main() -> int:
    slowest = max(seconds(ROWS, AVALANCHE, seed) for seed in range(COURSES))
    print(f"{ROWS} rows with an avalanche: {slowest:.2f} s at most (target 3)")
    pairs = [(seconds(ROWS, None, seed), seconds(10 * ROWS, None, seed)) for seed in range(COURSES)]
    growth = median(long / short for short, long in pairs)
    short, long = map(median, zip(*pairs, strict=True))
    print(f"Without one: {short:.2f} s, and {long:.1f} s for ten times the rows: {growth:.1f}×")
    print(f"The largest course, at structure 25, is refused in {refusal_seconds():.1f} s")
    return slowest >= 3


if __name__ == "__main__":
    sys.exit(main())
