"""Is Downhill a good game? Each measure beside its target, on the Codex and random mountains.

python benchmarks/balance.py
python benchmarks/balance.py --races 300 --only field --set heat.tolerance=8
python benchmarks/balance.py --only rivals --ace-races 120
"""

import argparse
import sys
import tomllib
from collections.abc import Iterator, Mapping
from random import Random
from typing import NamedTuple

from rivalry import rivalry
from targets import Line, Target, print_table

from downhill.formats.tunables import tuned
from downhill.games.downhill.modes.conditions import SET_TRACKS, fixed, set_track
from downhill.games.downhill.mountain.blueprint import HAZARDS
from downhill.games.downhill.mountain.codex import codex, random_mountain
from downhill.games.downhill.rules.ruleset import NEWEST_EDITION, standard_rules
from downhill.lab.results import Results, Tally
from downhill.lab.run import run, simulate
from downhill.lab.study import Study, Variant
from downhill.plugin.analyst import HEADLINE

SET_TRACK = SET_TRACKS[NEWEST_EDITION]
STRONG = "pro"
TWO_MINUTES = 120
NEVER = 20
MOUNTAINS = 20

# A timid rider is the same bot, solved afresh for rules in which the risk can't pay.
TIMID = {
    "Never above Velocity 6": {"speed.top": 6},
    "Never braking": {"speed.max_brake": 0, "heat.per_scrub": NEVER},
    "Never rolling a check": {
        "steering.control_floor": NEVER,
        **{f"hazards.{hazard}.fails_on": NEVER for hazard in HAZARDS},
    },
}


class Settings(NamedTuple):
    races: int
    seed: int
    changes: Mapping[str, object]
    tracks: list[str]
    ace_races: int
    """For the table of rivals, since an ace is slow."""

    def race(self, riders: list[str], more: Mapping[str, object] = {}) -> Results:
        changes = {**self.changes, **more}
        return simulate(riders, self.races, tracks=self.tracks, changes=changes, seed=self.seed)

    def on_random_mountains(self, riders: list[str], more: Mapping[str, object] = {}) -> Tally:
        """Return the tally of as many races again, shared among the random mountains."""
        rules = Variant("", tuned(standard_rules(), {**self.changes, **more}))
        tracks = {f"random {n}": random_mountain(Random(n)) for n in range(MOUNTAINS)}
        races = max(self.races // MOUNTAINS, 1)
        return run(Study("downhill", tuple(riders), tracks, (rules,), races, self.seed)).overall

    def tallies(self, riders: list[str], more: Mapping[str, object] = {}) -> dict[str, Tally]:
        return {**self.race(riders, more).tracks, "random": self.on_random_mountains(riders, more)}


def field(settings: Settings) -> Iterator[Line]:
    results = settings.race([STRONG] * 5)
    tallies = {**results.tracks, "random": settings.on_random_mountains([STRONG] * 5)}
    targets = {
        "rounds": Target(9, 16, ""),
        "athletes.": Target(0.12, 0.28),
        "starts.": Target(0.16, 0.24),
        "gears.": Target(0.10),
        "bands.high": Target(0.30),
        "bands.terminal": Target(0.05),
        "lanes.": Target(0.15),
        "wall_hits": Target(0.3, 1.2, ""),
        "wipeouts": Target(0.05, 0.4, ""),
        "dnf_rate": Target(most=0.03),
        "half_leader_wins": Target(0.35, 0.65),
    }
    for prefix, target in targets.items():
        for measure in results.measures:
            if measure.key.startswith(prefix):
                figures = {id: figure(tally, measure.key) for id, tally in tallies.items()}
                yield Line(label(measure.group, measure.label), target, figures)
    for measure in results.measures:
        if measure.key.startswith("athletes."):
            overall = {"codex": figure(results.overall, measure.key)}
            yield Line(f"Wins over the Codex: {measure.label}", Target(0.17, 0.23), overall)


def timid(settings: Settings) -> Iterator[Line]:
    free = settings.tallies([STRONG])
    for what, changes in TIMID.items():
        lost = {
            id: figure(tally, "mean_time") - figure(free[id], "mean_time")
            for id, tally in settings.tallies([STRONG], changes).items()
        }
        yield Line(f"{what}: slower by", Target(15, unit="s"), lost)


def time_attack(settings: Settings) -> Iterator[Line]:
    track, fixed_rules = fixed(set_track(SET_TRACK), tuned(standard_rules(), settings.changes))
    tracks, rules = {SET_TRACK: track}, (Variant("", fixed_rules),)
    for bot, target in (("ace", Target(0.5, 0.85)), ("rookie", Target(most=0.1))):
        tally = run(Study("downhill", (bot,), tracks, rules, settings.races, settings.seed)).overall
        fast = sum(tally.counts["time", seconds] for seconds in range(TWO_MINUTES))
        yield Line(f"Under 2:00: {bot}", target, {SET_TRACK: fast / tally.races})


def rivals(settings: Settings) -> Iterator[Line]:
    rules = tuned(standard_rules(), settings.changes)
    tracks = list(codex()) if settings.tracks == ["codex"] else settings.tracks
    return rivalry(rules, tracks, settings.ace_races, settings.seed)


def figure(tally: Tally, key: str) -> float:
    count, out_of = tally.sums(key)
    return count / out_of


def label(group: str, name: str) -> str:
    return name if group == HEADLINE else f"{group}: {name}"


def main() -> int:
    parts = {"field": field, "timid": timid, "time-attack": time_attack, "rivals": rivals}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--races", type=int, default=2000, help="for each figure")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--track", action="append", help="in place of the whole Codex")
    parser.add_argument("--ace-races", type=int, default=600, help="for the table of rivals")
    parser.add_argument("--only", choices=parts, action="append")
    parser.add_argument("--set", metavar="KEY=VALUE", action="append", default=[])
    args = parser.parse_args()
    pairs = (change.split("=", 1) for change in args.set)
    changes = {key: tomllib.loads(f"value = {value}")["value"] for key, value in pairs}

    settings = Settings(args.races, args.seed, changes, args.track or ["codex"], args.ace_races)
    missed = 0
    for part in args.only or parts:
        lines = list(parts[part](settings))
        print_table(lines)
        missed += sum(line.misses(each) for line in lines for each in line.figures.values())
    print(f"Figures that miss their target: {missed}")
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
