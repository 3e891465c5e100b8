"""Positions from real races on the Codex."""

from random import Random

from downhill.core.bots import play_out
from downhill.core.chance import RandomChance
from downhill.core.match import Match
from downhill.core.record import Player
from downhill.games import TITLES

TITLE = TITLES["downhill"]
GAME = TITLE.game
TRACKS = [track["id"] for track in TITLE.tracks()]


def race(seed, bots=("rookie", "rookie"), track=None):
    rng = Random(seed)
    blueprint = TITLE.find_track(track or TRACKS[seed % len(TRACKS)], rng)
    players = [Player(bot, bot) for bot in bots]
    match = Match(GAME, TITLE.setup(len(bots), blueprint, rng), players, RandomChance(seed))
    play_out(match, [TITLE.bots[bot].make() for bot in bots], seed)
    return match


def move_starts(match):
    """Each state in which a rider is about to set off."""
    for state, events in match.history:
        began = any(type(event).__name__ == "MoveBegan" for event in events)
        if began and state.phase == "move" and state.move.left:
            yield state
