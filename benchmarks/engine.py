"""Decisions per CPU-second under random play, against Catanatron in the same run.

A decision is: list the legal actions, pick one, apply it. Set-up and chance are timed but not
counted, and only whole games are played. The two engines take turns, since a shared machine's
speed drifts.

    pip install catanatron==3.2.1
    python benchmarks/engine.py
"""

import argparse
import sys
import time
from collections.abc import Callable
from random import Random
from statistics import median

from downhill.engine.chance import RandomChance
from downhill.games import PLUGINS
from downhill.games.downhill.modes.arranging import deal_athletes
from downhill.games.downhill.rules.setup import Setup

TARGET = 2.0


def downhill_game(rng: Random, riders: int) -> Callable[[], int]:
    plugin = PLUGINS["downhill"]
    game = plugin.game
    tracks = [plugin.tracks.find(track.id, rng) for track in plugin.tracks.listing()]

    def play() -> int:
        chance = RandomChance(rng.getrandbits(32))
        state, _ = game.start(Setup(rng.choice(tracks), deal_athletes(riders, rng)), chance)
        decisions = 0
        while seats := game.deciders(state):
            state, _ = game.apply(
                state, seats[0], rng.choice(game.actions(state, seats[0])), chance
            )
            decisions += 1
        return decisions

    return play


def catanatron_game(rng: Random) -> Callable[[], int]:
    from catanatron import Color, Game, RandomPlayer
    from catanatron.game import TURNS_LIMIT

    def play() -> int:
        game = Game([RandomPlayer(color) for color in Color], seed=1 + rng.getrandbits(30))
        decisions = 0
        while game.winning_color() is None and game.state.num_turns < TURNS_LIMIT:
            # The peer is spared the legality check that Downhill always makes.
            game.execute(rng.choice(game.state.playable_actions), validate_action=False)
            decisions += 1
        return decisions

    return play


def rate(play: Callable[[], int], seconds: float) -> float:
    decisions, start = 0, time.process_time()
    while (spent := time.process_time() - start) < seconds:
        decisions += play()
    return decisions / spent


def main() -> None:
    parser = argparse.ArgumentParser(description="Engine speed against Catanatron.")
    parser.add_argument("--seconds", type=float, default=2.0, help="CPU time a turn")
    parser.add_argument("--turns", type=int, default=7)
    parser.add_argument("--riders", type=int, default=4, help="Catanatron always has four")
    args = parser.parse_args()
    try:
        peer = catanatron_game(Random(0))
    except ImportError:
        sys.exit("This benchmark needs its peer: pip install catanatron==3.2.1")
    ours = downhill_game(Random(0), args.riders)
    rate(ours, 0.5), rate(peer, 0.5)  # Warm up.

    ratios = []
    print(f"{'Downhill':>10}{'Catanatron':>12}{'Ratio':>7}")
    for _ in range(args.turns):
        our_rate, peer_rate = rate(ours, args.seconds), rate(peer, args.seconds)
        ratios.append(our_rate / peer_rate)
        print(f"{our_rate:10,.0f}{peer_rate:12,.0f}{ratios[-1]:7.2f}")
    print(f"Median ratio {median(ratios):.2f} (target {TARGET} or more)")


if __name__ == "__main__":
    main()
