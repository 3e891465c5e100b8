"""Positions from real races on the Codex."""

from random import Random

from downhill.engine.bots import play_out
from downhill.engine.chance import RandomChance
from downhill.engine.match import Match
from downhill.engine.record import Player
from downhill.games import PLUGINS
from downhill.games.downhill.modes.arranging import deal_athletes
from downhill.games.downhill.rules.setup import Setup

PLUGIN = PLUGINS["downhill"]
GAME = PLUGIN.game
TRACKS = [track.id for track in PLUGIN.tracks.listing()]


def race(seed, bots=("rookie", "rookie"), track=None):
    rng = Random(seed)
    blueprint = PLUGIN.tracks.find(track or TRACKS[seed % len(TRACKS)], rng)
    players = [Player(bot, bot) for bot in bots]
    setup = Setup(blueprint, deal_athletes(len(bots), rng))
    match = Match(GAME, setup, players, RandomChance(seed))
    play_out(match, [PLUGIN.bots[bot].make() for bot in bots], seed)
    return match


def move_starts(match):
    """Each state in which a rider is about to set off."""
    for state, events in match.history:
        began = any(type(event).__name__ == "MoveBegan" for event in events)
        if began and state.phase == "move" and state.move.left:
            yield state
