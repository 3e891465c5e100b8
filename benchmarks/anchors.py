"""What is each bot's rating? The figures go into each game's `results.py`.

Seeded races on the ready-made tracks, between fields of every size drawn from all the offered bots.
Each pair in a race counts as a game, and a Bradley-Terry fit turns those into points, 100 of which
win 64 times in 100. Downhill's fit also has the duels of `ladder.py`. The intervals are 95 %, from
resampling whole races.

    python benchmarks/anchors.py
"""

import argparse
import time
from collections.abc import Sequence
from itertools import pairwise
from random import Random

import numpy as np
from numpy.typing import NDArray

from downhill.engine.bots import play_out
from downhill.engine.chance import RandomChance
from downhill.engine.match import Match
from downhill.engine.record import Player
from downhill.games import PLUGINS
from downhill.plugin.plugin import AnyPlugin
from downhill.server.results.ratings import FIRST_POINTS

RACES = {"downhill": 840, "road": 600, "toboggan": 700}
NEWCOMERS_MATCH = {"downhill": "level-3", "road": "rookie", "toboggan": "rookie"}
"""The bot that is given a newcomer's rating."""
TWINS = {"level-8": "ace"}
"""One bot under two names."""
LADDER = (0.692, 0.585, 0.613, 0.712, 0.723, 0.667, 0.585)
"""How often each level from the second beats the one below, as `ladder.py` prints it."""
LADDER_DUELS = 600
POINTS_A_LOGIT = 100 / np.log(64 / 36)
RESAMPLES = 200

Figures = NDArray[np.float64]


def race(plugin: AnyPlugin, bots: list[str], number: int) -> Figures:
    """Return what each bot scored against each other in one race: 1 for ahead, a half for a tie."""
    rng, tracks = Random(number), plugin.tracks.listing()
    field = rng.sample(bots, rng.randint(2, min(len(bots), plugin.game.seat_counts[-1])))
    setup = plugin.setup_from_lobby(len(field), {"track": tracks[number % len(tracks)].id}, rng)
    match = Match(plugin.game, setup, [Player(bot, bot) for bot in field], RandomChance(number))
    play_out(match, [plugin.bots[bot].make() for bot in field], number, safely=False)
    placings = plugin.results.placings(match)
    places, rows = np.array([it.place for it in placings]), [field[it.seat] for it in placings]
    scores, among = np.zeros((len(bots), len(bots))), [bots.index(bot) for bot in rows]
    scores[np.ix_(among, among)] = (1 + np.sign(places - places[:, None])) / 2
    np.fill_diagonal(scores, 0)
    return scores


def duels(bots: list[str], shares: Sequence[float]) -> Figures:
    """Return the scores of the ladder's duels, in a game that has its levels."""
    scores = np.zeros((len(bots), len(bots)))
    levels = [TWINS.get(id, id) for id in (f"level-{n + 1}" for n in range(len(shares) + 1))]
    if set(levels) <= set(bots):
        for (weaker, stronger), share in zip(
            pairwise(map(bots.index, levels)), shares, strict=True
        ):
            scores[stronger, weaker], scores[weaker, stronger] = share, 1 - share
    return LADDER_DUELS * scores


def fit(scores: Figures, fixed: int) -> Figures:
    """Return the likeliest points, by Newton's method, with one bot's held at a newcomer's."""
    # A tenth of a win for each side keeps a bot that never scores at a finite rating.
    scores = scores + 0.1 * (1 - np.eye(len(scores)))
    games, logits = scores + scores.T, np.zeros(len(scores))
    for _ in range(30):
        chances = 1 / (1 + np.exp(logits - logits[:, None]))
        weights = games * chances * chances.T
        curvature = np.diag(weights.sum(axis=1)) - weights
        logits += np.linalg.pinv(curvature) @ (scores - games * chances).sum(axis=1)
    return FIRST_POINTS + POINTS_A_LOGIT * (logits - logits[fixed])


def measure(game: str, races: int) -> None:
    plugin, began = PLUGINS[game], time.process_time()
    bots = [id for id, kind in plugin.bots.items() if kind.offered and id not in TWINS]
    scores = np.array([race(plugin, bots, number) for number in range(races)])
    fixed, rng = bots.index(NEWCOMERS_MATCH[game]), np.random.default_rng(0)

    def resampled() -> Figures:
        shares = rng.binomial(LADDER_DUELS, LADDER) / LADDER_DUELS
        return fit(rng.choice(scores, races).sum(axis=0) + duels(bots, shares), fixed)

    errors = 1.96 * np.std([resampled() for _ in range(RESAMPLES)], axis=0)
    total = scores.sum(axis=0)
    rows = zip(
        fit(total + duels(bots, LADDER), fixed), errors, fit(total, fixed), bots, strict=True
    )
    print(f"{plugin.name}: {races} races in {time.process_time() - began:.0f} CPU-seconds")
    for points, error, alone, bot in sorted(rows):
        checks = f"from these races alone {alone:.0f}, stored {plugin.results.anchors.get(bot)}"
        print(f"  {bot:8} {points:5.0f} ± {error:3.0f}   ({checks})", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--only", action="append", choices=RACES, metavar="GAME")
    parser.add_argument("--races", type=int, help="for each game")
    args = parser.parse_args()
    for game in args.only or RACES:
        measure(game, args.races or RACES[game])


if __name__ == "__main__":
    main()
