from random import Random

from downhill.core.bots import play_out
from downhill.core.chance import RandomChance
from downhill.core.match import Match
from downhill.core.record import Player
from downhill.games import TITLES

TITLE = TITLES["downhill"]


def race(bots, seed=1, track="alpine-sprint"):
    rng = Random(seed)
    setup = TITLE.setup(len(bots), TITLE.find_track(track, rng), rng)
    match = Match(TITLE.game, setup, [Player("Ann")] * len(bots), RandomChance(seed))
    play_out(match, bots, seed)
    return match
