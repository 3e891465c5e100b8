"""Are custom builds, the World Cup and its upgrades fair? All are raced by the pro.

python benchmarks/modes.py builds
python benchmarks/modes.py upgrades [--write]
python benchmarks/modes.py cups
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import combinations, product
from math import sqrt
from random import Random
from statistics import fmean, variance

from bots import wilson
from msgspec.structs import replace

from downhill.engine.bots import play_out
from downhill.engine.chance import RandomChance
from downhill.engine.match import AnyMatch, Match
from downhill.engine.record import Player
from downhill.games import PLUGINS
from downhill.games.downhill.bots.pro import Pro
from downhill.games.downhill.modes.arranging import CUP_STAGES
from downhill.games.downhill.mountain.codex import codex
from downhill.games.downhill.mountain.sides import DATA
from downhill.games.downhill.mountain.track import build as laid
from downhill.games.downhill.rules.actions import Heal, Upgrade
from downhill.games.downhill.rules.athletes import Build, price
from downhill.games.downhill.rules.meet import Meet
from downhill.games.downhill.rules.ruleset import standard_rules
from downhill.games.downhill.rules.setup import Setup, set_up
from downhill.plugin.setups import Request

PLUGIN, RULES = PLUGINS["downhill"], standard_rules()
MOST_BUILD_WINS, MOST_EARLY_WINS = 0.3, 0.6
INJURY = "four injuries"


def played(setup: Setup, seed: str) -> AnyMatch:
    match = Match(PLUGIN.game, setup, [Player("Pro")] * len(setup.athletes), RandomChance(seed))
    play_out(match, [Pro()] * len(setup.athletes), seed)
    return match


def full_builds() -> Iterator[Build]:
    """Yield every legal build that has no room for another perk."""
    for ride, count in product(RULES.rides, range(len(RULES.perks))):
        for perks in combinations(RULES.perks, count):
            build = Build("Build", ride, perks)
            left = RULES.builds.budget - price(RULES, build)
            if 0 <= left < min(p.price for id, p in RULES.perks.items() if id not in perks):
                yield build


def build_wins(builds: Sequence[Build], races: range, track: str) -> list[int]:
    def wins(build: Build, race: int) -> bool:
        rivals = [athlete for n, athlete in enumerate(RULES.athletes) if n != race % 5]
        match = played(Setup(codex()[track], (build, *rivals)), f"{track}/{race}")
        return any(row.won and row.seat == 0 for row in match.standings)

    return [sum(wins(build, race) for race in races) for build in builds]


def builds(pool: ProcessPoolExecutor, given: argparse.Namespace) -> bool:
    """A build races on, twice as long each time, until its interval is clear of the limit."""
    wins, races = Counter[Build](), Counter[Build]()
    unsettled, each = list(full_builds()), range(40)
    print(f"{len(unsettled)} builds", flush=True)
    while unsettled and each.start * len(codex()) < (given.races or 2000):
        for column in pool.map(partial(build_wins, unsettled, each), codex()):
            wins.update(dict(zip(unsettled, column, strict=True)))
            races.update(dict.fromkeys(unsettled, len(each)))
        unsettled = [b for b in unsettled if _spans(wilson(wins[b], races[b]), MOST_BUILD_WINS)]
        each = range(each.stop, 2 * each.stop)
    for build in sorted(races, key=lambda build: -wins[build] / races[build]):
        low, high = wilson(wins[build], races[build])
        what = ", ".join([build.ride, *build.perks])
        share = wins[build] / races[build]
        print(f"{share:6.1%} ({low:.1%} to {high:.1%}) of {races[build]}: {what}")
    return all(wins[build] <= MOST_BUILD_WINS * races[build] for build in races)


def _spans(interval: tuple[float, float], limit: float) -> bool:
    return interval[0] <= limit <= interval[1]


def solo_times(runs: int, cell: tuple[str, str]) -> dict[str, tuple[float, float]]:
    """An athlete's mean time on a stage, and that mean's variance, with each upgrade or none."""
    athlete, stage = cell
    plain = Meet(tracks=(laid(codex()[stage]),), athletes=(athlete,))
    meets = {name: replace(plain, upgrades={0: (name,)}) for name in RULES.upgrades}
    meets |= {"": plain, INJURY: replace(plain, injuries={0: 4})}
    game, pro, found = PLUGIN.game, Pro(), {}
    for name, meet in meets.items():
        times = []
        for run in range(runs):
            chance = RandomChance(f"{athlete}/{stage}/{run}")
            race = set_up(meet, RULES, chance)
            while actions := game.actions(race, 0):
                action = (
                    actions[0]
                    if len(actions) == 1
                    else pro.choose(game.view(race, 0), actions, Random(0))
                )
                race, _ = game.apply(race, 0, action, chance)
            times += [row.time for row in game.standings(race) if row.time is not None]
        found[name] = fmean(times), variance(times) / len(times)
    return found


def upgrades(pool: ProcessPoolExecutor, given: argparse.Namespace) -> bool:
    """A situation is an athlete in one of the three breaks, with the later stages to ride."""
    stages = CUP_STAGES[1:]
    cells = list(product(RULES.athletes, stages))
    times = dict(zip(cells, pool.map(partial(solo_times, given.races or 1200), cells), strict=True))

    def saved(name: str, athlete: str) -> list[float]:
        return [times[athlete, s][""][0] - times[athlete, s][name][0] for s in stages]

    situations = list(product(RULES.athletes, range(len(stages))))
    best = Counter(max(RULES.upgrades, key=lambda u: sum(saved(u, a)[n:])) for a, n in situations)

    def could_be_best(name: str, athlete: str, first: int) -> bool:
        """Whether no other upgrade beats it beyond noise."""
        rows = [times[athlete, stage] for stage in stages[first:]]
        return all(
            sum(it[name][0] - it[other][0] for it in rows)
            <= 1.96 * sqrt(sum(it[name][1] + it[other][1] for it in rows))
            for other in RULES.upgrades
        )

    level = Counter(u for u in RULES.upgrades for each in situations if could_be_best(u, *each))
    for name in (*RULES.upgrades, INJURY):
        mean = fmean(fmean(saved(name, athlete)) for athlete in RULES.athletes)
        error = 1.96 * sqrt(sum(it[name][1] + it[""][1] for it in times.values())) / len(cells)
        top = f"best in {best[name]} of {len(situations)}, and within noise of it in {level[name]}"
        print(f"{name:16}saves {mean:4.1f} ± {error:.1f} s a stage, {top}")
    if given.write:
        lines = ["# Seconds saved in stages 2, 3 and 4. From: benchmarks/modes.py upgrades --write"]
        for name in RULES.upgrades:
            lines += ["", f"[{name}]"]
            lines += [f"{a} = {[round(s, 1) for s in saved(name, a)]}" for a in RULES.athletes]
        (DATA / "upgrade-worth.toml").write_text("\n".join(lines) + "\n", encoding="utf-8")
    return all(0 < best[name] < len(situations) for name in RULES.upgrades)


def cup(number: int) -> tuple[bool, list[str]]:
    """Whether the first stage's winner took it, and what was chosen in its breaks."""
    setup = PLUGIN.setup_from_request(Request(5, mode="world-cup"), Random(number))
    match = played(setup, f"cup {number}")
    actions = [entry.action for entry in match.entries]
    chosen = [getattr(it, "name", "heal") for it in actions if isinstance(it, Upgrade | Heal)]
    return match.state.meet.results[0][0].seat == match.standings[0].seat, chosen


def cups(pool: ProcessPoolExecutor, given: argparse.Namespace) -> bool:
    results = list(pool.map(cup, range(count := given.races or 600), chunksize=10))
    wins = sum(won for won, _ in results)
    low, high = wilson(wins, count)
    print(f"Stage 1's winner takes {wins / count:.1%} of {count} cups ({low:.1%} to {high:.1%})")
    chosen = Counter(name for _, names in results for name in names)
    print(", ".join(f"{name} {n / chosen.total():.0%}" for name, n in chosen.most_common()))
    return wins < MOST_EARLY_WINS * count


def main() -> int:
    parts = {"builds": builds, "upgrades": upgrades, "cups": cups}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("part", choices=parts)
    parser.add_argument("--races", type=int, help="for each figure")
    parser.add_argument("--write", action="store_true", help="save upgrades' worth for the bots")
    given = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        met = parts[given.part](pool, given)
    print("Met" if met else "MISSED")
    return not met


if __name__ == "__main__":
    sys.exit(main())
