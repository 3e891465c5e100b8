"""Today's ace against an earlier commit's, head to head over the Codex in the first edition.

The earlier one runs in a process of its own, which plays the same seeded race alongside. Each deal
is raced twice, with the bots swapping seats. It needs a clone with its history.

    python benchmarks/earlier_ace.py
"""

import argparse
import json
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from math import sqrt
from pathlib import Path
from random import Random
from statistics import fmean, stdev
from typing import Any

import msgspec
from released import BASELINE, importing, sources_of

import downhill


def turn(game: downhill.Game) -> Any:
    """Return the ace's choice for the first seat that has one to make."""
    seat = game.deciders[0]
    choice = downhill.bot("ace").choose(game.view(seat), game.actions(seat), Random(0))
    return json.loads(msgspec.json.encode(choice))


def play(game: downhill.Game, seat: int, action: Any) -> None:
    legal = game.actions(seat)
    game.apply(seat, legal[json.loads(msgspec.json.encode(legal)).index(action)])


def follow() -> None:
    """Be the earlier ace: start each race that comes in, and swap actions until it ends."""
    for line in sys.stdin:
        track, seed, own = json.loads(line)
        game = downhill.start(track=track, seats=2, seed=seed)
        while game.deciders:
            if (seat := game.deciders[0]) == own:
                print(json.dumps(action := turn(game)), flush=True)
            else:
                action = json.loads(sys.stdin.readline())
            play(game, seat, action)


def duels(sources: Path, track: str, seeds: range) -> list[tuple[bool, float | None]]:
    """Return whether today's ace won each race, and its lead in seconds if both have a time."""
    command, pipe, results = [sys.executable, __file__, "--follow"], subprocess.PIPE, []
    with subprocess.Popen(
        command, env=importing(sources), stdin=pipe, stdout=pipe, text=True
    ) as old:
        for seed, theirs in ((seed, seat) for seed in seeds for seat in (0, 1)):
            print(json.dumps([track, seed, theirs]), file=old.stdin, flush=True)
            game = downhill.start(track=track, seats=2, seed=seed, edition=1)
            while game.deciders:
                if (seat := game.deciders[0]) == theirs:
                    action = json.loads(old.stdout.readline())
                else:
                    print(json.dumps(action := turn(game)), file=old.stdin, flush=True)
                play(game, seat, action)
            new, earlier = sorted(game.standings, key=lambda row: row.seat == theirs)
            timed = None not in (new.time, earlier.time)
            results.append((new.won, earlier.time - new.time if timed else None))
    return results


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--deals", type=int, default=25, help="on each track")
    parser.add_argument("--follow", action="store_true", help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.follow:
        return follow()
    # The earlier commit has no such module.
    from downhill.games.downhill.mountain.codex import codex

    with sources_of() as sources, ProcessPoolExecutor() as pool:
        jobs = [
            pool.submit(duels, sources, track, range(n * args.deals, (n + 1) * args.deals))
            for n, track in enumerate(codex())
        ]
        results = [result for job in jobs for result in job.result()]
    wins = [float(won) for won, _ in results]
    leads = [lead for _, lead in results if lead is not None]
    win_error, lead_error = (1.96 * stdev(it) / sqrt(len(it)) for it in (wins, leads))
    print(f"Against {BASELINE}'s ace, it wins {fmean(wins):.1%} ± {win_error:.1%} of {len(wins)}")
    print(f"and is {fmean(leads):.1f} ± {lead_error:.1f} s quicker (target: no weaker)")
    return None


if __name__ == "__main__":
    main()
