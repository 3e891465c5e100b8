"""The public API's speed under random play, beside Catanatron and OpenSpiel's backgammon.

A decision is: list the legal actions, pick one, apply it. Set-up and chance are timed but not
counted, and only whole games are played. The engines take short turns, since a shared machine's
speed drifts. Copies and samples are taken at every tenth decision of a race between rookies.

    pip install catanatron==3.2.1 open_spiel
    python benchmarks/engine.py
"""

import argparse
import sys
import time
from collections.abc import Callable
from functools import partial
from random import Random
from statistics import median, quantiles

import downhill
from downhill.games import PLUGINS

TARGET, CLONE_TARGET, SAMPLE_TARGET = 2.5, 50, 200
SEATS = 4
"""As Catanatron always has."""
TRACKS = [track.id for track in PLUGINS["downhill"].tracks.listing()]


def downhill_game(rng: Random) -> int:
    game = downhill.start(track=rng.choice(TRACKS), seats=SEATS, seed=rng.getrandbits(32))
    decisions = 0
    while seats := game.deciders:
        game.apply(seats[0], rng.choice(game.actions(seats[0])))
        decisions += 1
    return decisions


def catanatron_game(rng: Random) -> int:
    from catanatron import Color, Game, RandomPlayer
    from catanatron.game import TURNS_LIMIT

    game = Game([RandomPlayer(color) for color in Color], seed=1 + rng.getrandbits(30))
    decisions = 0
    while game.winning_color() is None and game.state.num_turns < TURNS_LIMIT:
        # The peer is spared the legality check that Downhill always makes.
        game.execute(rng.choice(game.state.playable_actions), validate_action=False)
        decisions += 1
    return decisions


def backgammon_game(rules, rng: Random) -> int:
    state, decisions = rules.new_initial_state(), 0
    while not state.is_terminal():
        if state.is_chance_node():
            outcomes, weights = zip(*state.chance_outcomes(), strict=True)
            state.apply_action(rng.choices(outcomes, weights)[0])
        else:
            state.apply_action(rng.choice(state.legal_actions()))
            decisions += 1
    return decisions


def rate(work: Callable[[], int], seconds: float) -> float:
    """Return how many things a CPU-second the work does. Each call returns its count."""
    done, start = 0, time.process_time()
    while (spent := time.process_time() - start) < seconds:
        done += work()
    return done / spent


def compare(seconds: float, turns: int) -> None:
    try:
        import catanatron  # noqa: F401
        import pyspiel
    except ImportError:
        sys.exit("This benchmark needs its peers: pip install catanatron==3.2.1 open_spiel")
    engines = [
        partial(downhill_game, Random(0)),
        partial(catanatron_game, Random(0)),
        partial(backgammon_game, pyspiel.load_game("backgammon"), Random(0)),
    ]
    for engine in engines:
        rate(engine, 2)  # Warm up.
    print(f"Decisions a CPU-second\n{'Downhill':>12}{'Catanatron':>12}{'Backgammon':>12}")
    rows = [[rate(engine, seconds) for engine in engines] for _ in range(turns)]
    print("".join(f"{median(column):12,.0f}" for column in zip(*rows, strict=True)))
    for column, name in (1, f"Catanatron (target {TARGET})"), (2, "backgammon"):
        low, middle, high = quantiles([row[0] / row[column] for row in rows])
        print(f"{middle:.2f} times {name}; the middle half of turns, {low:.2f} to {high:.2f}")


def positions(id: str) -> list[downhill.Game]:
    game, bot, rng = downhill.start(id, seats=SEATS, seed=0), downhill.bot("rookie", id), Random(0)
    found = []
    while seats := game.deciders:
        found.append(game.clone())
        game.apply(seats[0], bot.choose(game.view(seats[0]), game.actions(seats[0]), rng))
    return found[::10]


def microseconds(call: Callable[..., object], things: list[object], seconds: float) -> float:
    """Return the mean time of a seeded call, which costs more than an unseeded one."""

    def each() -> int:
        return len([call(thing, seed) for seed, thing in enumerate(things)])

    return 1e6 / rate(each, seconds)


def copies(seconds: float) -> None:
    print(f"\nMicroseconds (targets {CLONE_TARGET} and {SAMPLE_TARGET})")
    print(f"{'':10}{'clone':>8}{'sample':>8}")
    for id in ("downhill", "toboggan", "road"):
        games = positions(id)
        views = [game.view(game.deciders[0]) for game in games]
        clone = microseconds(downhill.Game.clone, games, seconds)
        print(f"{id:10}{clone:8.1f}{microseconds(downhill.sample, views, seconds):8.1f}")


def main() -> None:
    parser = argparse.ArgumentParser(description="The public API's speed beside its peers'.")
    parser.add_argument("--seconds", type=float, default=0.3, help="CPU time a turn")
    parser.add_argument("--turns", type=int, default=41)
    args = parser.parse_args()
    compare(args.seconds, args.turns)
    copies(2 * args.seconds)


if __name__ == "__main__":
    main()
