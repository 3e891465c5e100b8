"""Do rivals matter? Races of five aces, and as many again in which one is blind to the others.

python benchmarks/balance.py --only rivals
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import inf
from random import Random
from statistics import fmean

from msgspec.structs import replace
from rivalry_counts import SIGNATURES, Counts, counts_of
from targets import Line, Target

from downhill.engine.bots import Bot, play_out
from downhill.engine.chance import RandomChance
from downhill.engine.match import AnyMatch, Match
from downhill.engine.record import Player
from downhill.games import PLUGINS
from downhill.games.downhill.bots.ace import Ace
from downhill.games.downhill.rules.actions import Action, Dial
from downhill.games.downhill.rules.ruleset import MOST_RIDERS, Ruleset
from downhill.games.downhill.rules.setup import Setup
from downhill.games.downhill.rules.view import View

PLUGIN = PLUGINS["downhill"]

# Each is what is counted, what it is out of, and the target for that ratio.
RATIOS = {
    "An ace that is blind to its rivals wins": ("blind wins", "blind races", Target(most=0.14)),
    "Contact decisions a rider": ("contacts", "riders", Target(1, 3, "")),
    "Of those, paid": ("contacts paid", "contacts", Target(0.25, 0.75)),
    "Dials that are Draft": ("drafts", "dials", Target(0.12, 0.25)),
    "Top two after one wipeout in the first third": ("comebacks", "early falls", Target(0.15)),
    "Jumps with a trick": ("tricks", "jumps", Target(0.5, 0.85)),
    "Tricks that land": ("tricks landed", "tricks", Target(0.85, 0.95)),
    "The winner's tricks, of their rounds' seconds": ("prizes", "seconds", Target(0.06, 0.15)),
    "The first over the line wins": ("first wins", "finishes", Target(0.7, 0.88)),
    "Tokens first met face down": ("tokens met face down", "tokens met", Target(0.1, 0.3)),
}


class BlindAce:
    """Rides as if alone on the mountain, until it is asked about a rival that it has run into."""

    def choose(self, view: View, actions: Sequence[Action], rng: Random) -> Action:
        if not view.question:
            gone = (replace(rider, status="dnf", crossed=0) for rider in view.riders)
            riders = (view.me if rider.seat == view.seat else rider for rider in gone)
            view = replace(view, riders=tuple(riders))
            actions = [it for it in actions if not (isinstance(it, Dial) and it.effort == "draft")]
        return Ace().choose(view, actions, rng)


def raced(rules: Ruleset, track: str, seed: str, bots: Sequence[Bot]) -> AnyMatch:
    rng = Random(seed)
    athletes = rng.sample(list(rules.athletes), MOST_RIDERS)
    setup = Setup(PLUGIN.tracks.find(track, rng), tuple(athletes), rules)
    match = Match(PLUGIN.game, setup, [Player("Ace")] * MOST_RIDERS, RandomChance(seed))
    play_out(match, bots, rng.getrandbits(32), safely=False)
    return match


def two_races(rules: Ruleset, track: str, seed: str) -> Counts:
    """Return the counts of a race of aces, and whether a blind one wins the same deal."""
    counts = counts_of(raced(rules, track, seed, [Ace()] * MOST_RIDERS))
    best = raced(rules, track, seed, [BlindAce(), *[Ace()] * (MOST_RIDERS - 1)]).standings[0]
    counts.update({"blind races": 1, "blind wins": best.won and best.seat == 0})
    return counts


def rivalry(rules: Ruleset, tracks: Sequence[str], races: int, seed: int) -> Iterator[Line]:
    """Yield each measure over that many races in all, shared among the tracks."""
    # Track by track, so that each process keeps its timetables.
    where = [tracks[number * len(tracks) // races] for number in range(races)]
    seeds = [f"{seed}/{number}" for number in range(races)]
    counts: Counts = Counter()
    with ProcessPoolExecutor() as pool:
        for each in pool.map(partial(two_races, rules), where, seeds):
            counts.update(each)

    def line(what: str, target: Target, count: float, out_of: float) -> Line:
        return Line(what, target, {"aces": count / out_of if out_of else inf})

    for what, (count, out_of, target) in RATIOS.items():
        yield line(what, target, counts[count], counts[out_of])
    for id, card in rules.cards.items():
        useful, drawn = counts["useful", id], counts["drawn", id]
        yield line(f"Played with an effect: {card.name}", Target(0.2, 0.85), useful, drawn)
    for id, signature in SIGNATURES.items():
        others = fmean(counts[signature, other] for other in SIGNATURES if other != id)
        what = f"{rules.athletes[id].name}, against the rest: {signature}"
        yield line(what, Target(1.5, unit="times"), counts[signature, id], others)
