"""The example tree search against `rookie`, over the Codex. Each deal is raced from both seats.

python benchmarks/ismcts.py
"""

import argparse
import runpy
import time
from pathlib import Path
from random import Random
from statistics import mean

import downhill
from downhill.games import PLUGINS
from downhill.lab.statistics import wilson

Search = runpy.run_path(str(Path(__file__).parents[1] / "examples" / "ismcts.py"))["Search"]
TRACKS = [track.id for track in PLUGINS["downhill"].tracks.listing()]


def race(deal: int, ours: int) -> tuple:
    """Return the search's row of the standings, and the rookie's."""
    game, rng = downhill.start(track=TRACKS[deal % len(TRACKS)], seats=2, seed=deal), Random(deal)
    bots = {ours: Search(), 1 - ours: downhill.bot("rookie")}
    while game.deciders:
        actions = game.actions(seat := game.deciders[0])
        is_forced = len(actions) == 1
        game.apply(
            seat, actions[0] if is_forced else bots[seat].choose(game.view(seat), actions, rng)
        )
    return tuple(sorted(game.standings, key=lambda row: row.seat != ours))


def main() -> None:
    parser = argparse.ArgumentParser(description="The example tree search against the rookie.")
    parser.add_argument("--deals", type=int, default=14)
    parser.add_argument("--seed", type=int, default=0, help="the first deal")
    args = parser.parse_args()
    began = time.process_time()
    deals = range(args.seed, args.seed + args.deals)
    rows = [race(deal, seat) for deal in deals for seat in (0, 1)]
    wins = sum(ours.won for ours, _ in rows)
    share, low, high, *_ = wilson(wins / len(rows), len(rows))
    print(f"It wins {wins} of {len(rows)}: {share:.1%} ({low:.1%} to {high:.1%}; target over 50%)")
    for name, side in zip(("search", "rookie"), zip(*rows, strict=True), strict=True):
        times = [row.time for row in side if row.time is not None]
        print(f"{name}: {len(times)} times, {mean(times):.0f} s on average")
    print(f"{(time.process_time() - began) / len(rows):.1f} CPU-seconds a race")


if __name__ == "__main__":
    main()
