from random import Random

from downhill.engine.bots import play_out
from downhill.engine.chance import RandomChance
from downhill.engine.match import Match
from downhill.engine.record import Player
from downhill.games import PLUGINS
from downhill.games.downhill.modes.arranging import deal_athletes
from downhill.games.downhill.rules.setup import Setup

PLUGIN = PLUGINS["downhill"]


def race(bots, seed=1, track="alpine-sprint"):
    rng = Random(seed)
    setup = Setup(PLUGIN.tracks.find(track, rng), deal_athletes(len(bots), rng))
    match = Match(PLUGIN.game, setup, [Player("Ann")] * len(bots), RandomChance(seed))
    play_out(match, bots, seed)
    return match
