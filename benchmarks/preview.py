"""How long the page waits for every line of a move, with its odds, encoded as JSON.

Positions come from five-rider races on the Codex. Each is measured as it was played, and again at
Velocity 12 with an Anchor, Lines and a Bunny Hop in hand and every token face down.

    python benchmarks/preview.py
"""

import argparse
import time
from collections.abc import Iterator
from random import Random
from statistics import quantiles

import msgspec

from downhill.engine.bots import play_out
from downhill.engine.chance import RandomChance
from downhill.engine.match import Match
from downhill.engine.record import Player
from downhill.games import PLUGINS
from downhill.games.downhill.modes.arranging import deal_athletes
from downhill.games.downhill.rules.events import MoveBegan
from downhill.games.downhill.rules.setup import Setup
from downhill.games.downhill.rules.state import Race

PLUGIN = PLUGINS["downhill"]
TARGET_MS = 100


def move_starts(races: int) -> Iterator[Race]:
    tracks = PLUGIN.tracks.listing()
    for seed in range(races):
        rng = Random(seed)
        setup = Setup(PLUGIN.tracks.find(tracks[seed % len(tracks)].id, rng), deal_athletes(5, rng))
        match = Match(PLUGIN.game, setup, [Player("Bot")] * 5, RandomChance(seed))
        play_out(match, [PLUGIN.bots["rookie"].make()] * 5, seed)
        for race, events in match.history:
            if race.move.left and any(isinstance(event, MoveBegan) for event in events):
                yield race


def flat_out(race: Race, *, face_down: bool) -> Race:
    race = race.copy()
    race.riders[race.move.seat].velocity = race.move.left = 12
    race.hands[race.move.seat] = ("anchor", "bunny-hop", "line", "line")
    if face_down:
        race.tokens = {}
    return race


def milliseconds(race: Race) -> float:
    start = time.perf_counter()
    msgspec.json.encode(PLUGIN.presenter.prompt(PLUGIN.game.view(race, race.move.seat)))
    return (time.perf_counter() - start) * 1000


def main() -> None:
    parser = argparse.ArgumentParser(description="The speed of the line preview.")
    parser.add_argument("--races", type=int, default=6)
    races = list(move_starts(parser.parse_args().races))
    cases = {
        "as played": races,
        "Velocity 12": [flat_out(race, face_down=False) for race in races],
        "Velocity 12, face down": [flat_out(race, face_down=True) for race in races],
    }
    print(f"{'':24}{'Moves':>6}{'Median':>8}{'p95':>7}{'Most':>7}  ms (p95 target {TARGET_MS})")
    for name, positions in cases.items():
        times = [milliseconds(race) for race in positions]
        cuts = quantiles(times, n=20)
        print(f"{name:24}{len(times):6}{cuts[9]:8.1f}{cuts[18]:7.1f}{max(times):7.1f}")


if __name__ == "__main__":
    main()
