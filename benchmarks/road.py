"""Is Road Race a good game? Each measure beside its target, on the three full courses.

python benchmarks/road.py
python benchmarks/road.py --races 200 --track mixed-stage --set peloton.pursuits=4
"""

import argparse
import sys
from collections.abc import Iterator

from balance import Line, Target, figure, print_table

from downhill.games.road.rules.ruleset import KINDS
from downhill.lab.results import Results
from downhill.lab.run import simulate

COURSES = "cobbled-classic", "mountain-stage", "mixed-stage"
TEAMS = 4
FAVOURITES = {"cobbled-classic": "rouleur", "mountain-stage": "climber"}


def lines(races: int, tracks: list[str], changes: dict[str, str]) -> Iterator[Line]:
    def race(riders: list[str], races: int) -> Results:
        return simulate(riders, races, game="road", tracks=tracks, changes=changes, seed=1)

    field = race(["ace"] * TEAMS, races)

    def figures(key: str) -> dict[str, float]:
        return {id: figure(tally, key) for id, tally in field.tracks.items()}

    yield Line("Turns until all are placed", Target(12, 20, ""), figures("rounds"))
    yield Line(
        "Won by a break before the last third", Target(0.15, 0.45), figures("early_break_wins")
    )
    for start in range(1, TEAMS + 1):
        fair = Target(1 / TEAMS - 0.04, 1 / TEAMS + 0.04)
        yield Line(f"Wins from place {start} in the order", fair, figures(f"starts.{start}"))
    wins = {kind: figures(f"kinds.{kind}") for kind in KINDS}
    duels = race(["ace", "rookie"], max(races // 4, 1)).tracks
    beaten = {id: figure(tally, "riders.1.win_rate") for id, tally in duels.items()}
    yield Line("`ace` beats `rookie`", Target(0.75), beaten)
    for kind in KINDS:
        yield Line(f"Won by a {kind}", Target(0), wins[kind])
    for id in field.tracks:
        shares = {kind: wins[kind][id] for kind in KINDS}
        if id in FAVOURITES:
            lead = shares.pop(FAVOURITES[id]) - max(shares.values())
            yield Line(f"The {FAVOURITES[id]}s' lead over the next kind", Target(0.001), {id: lead})
        else:
            yield Line("The least that any kind wins", Target(0.1), {id: min(shares.values())})


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--races", type=int, default=2000, help="a course")
    parser.add_argument("--track", action="append", help="in place of the three")
    parser.add_argument("--set", metavar="KEY=VALUE", action="append", default=[])
    args = parser.parse_args()
    changes = dict(each.split("=", 1) for each in args.set)
    found = list(lines(args.races, args.track or list(COURSES), changes))
    print_table(found)
    missed = sum(line.misses(each) for line in found for each in line.figures.values())
    print(f"Figures that miss their target: {missed}")
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
