"""Ghosts: from a saved run, or the par run that a bot rides."""

from itertools import cycle

from msgspec.structs import replace

from downhill.engine.bots import play_out
from downhill.engine.chance import RandomChance
from downhill.engine.errors import SetupError
from downhill.engine.match import AnyMatch, Match
from downhill.engine.record import Player
from downhill.engine.replay import loads
from downhill.games.downhill.bots.pro import Pro
from downhill.games.downhill.game import Downhill
from downhill.games.downhill.modes.conditions import leaderboard_of
from downhill.games.downhill.rules.events import Moved, RoundBegan
from downhill.games.downhill.rules.meet import Ghost
from downhill.games.downhill.rules.setup import Setup
from downhill.games.downhill.solver.timetable import par_athletes

_GAME = Downhill()
_TRIES = 20


def par_ghost(setup: Setup) -> Ghost | None:
    """Return the nearest to par of a few runs by the pro, as each athlete in turn."""
    assert setup.trial is not None
    par, ghosts = setup.trial.par, []
    for seed, athlete in zip(range(_TRIES), cycle(par_athletes(setup.rules))):
        run = replace(setup, athletes=(athlete,))
        match = Match(_GAME, run, [Player("Par")], RandomChance(seed))
        play_out(match, [Pro()], seed)
        if ghost := _ghost(match):
            ghosts.append(ghost)
    return min(ghosts, key=lambda ghost: abs(ghost.time - par), default=None)


def ghost_edition(text: str) -> int:
    """Return the edition under which a saved run was ridden."""
    setup: Setup = _open(text).setup
    return setup.rules.edition


def recorded_ghost(text: str, setup: Setup) -> tuple[Ghost, Setup]:
    """Return a saved run's ghost, and the set-up under that run's revision of the rules."""
    match = _open(text)
    theirs: Setup = match.setup
    setup = _GAME.with_revision(setup, _GAME.revision_of(theirs))
    if theirs.mode != "time-attack":
        raise SetupError("That record can't be a ghost, because it isn't a Time Attack run.")
    if theirs.track.sectors != setup.track.sectors:
        same_name = theirs.track.name == setup.track.name
        where = f"another version of {theirs.track.name}" if same_name else theirs.track.name
        raise SetupError(f"That ghost rode {where}, and this run is on {setup.track.name}.")
    if leaderboard_of(theirs.track, theirs.rules) != leaderboard_of(setup.track, setup.rules):
        raise SetupError("That ghost rode under other rules, so the times can't compare.")
    if (ghost := _ghost(match)) is None:
        raise SetupError("That run can't be a ghost, because it never reached the finish.")
    return ghost, setup


def _open(text: str) -> AnyMatch:
    return loads(text, {_GAME.id: _GAME}, "the ghost's record")


def _ghost(match: AnyMatch) -> Ghost | None:
    time = getattr(next(iter(match.standings), None), "time", None)
    if time is None:
        return None
    hex = match.history[0][0].riders[0].hex
    rounds: list[tuple[int, ...]] = []
    for event in (event for _, events in match.history for event in events):
        if isinstance(event, RoundBegan):
            rounds.append((hex,))
        elif isinstance(event, Moved):
            hex = event.hex
            rounds[-1] += (hex,)
    return Ghost(match.players[0].name[:80], time, tuple(rounds), match.state.meet.splits)
