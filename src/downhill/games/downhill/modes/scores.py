"""Time Attack on a leaderboard."""

from downhill.core.match import AnyMatch
from downhill.core.title import Json, Score
from downhill.games.downhill.modes.conditions import leaderboard_of
from downhill.games.downhill.rules.athletes import look_up
from downhill.games.downhill.rules.results import TrialResult
from downhill.games.downhill.rules.setup import Setup
from downhill.games.downhill.rules.time_attack import medal_times


def leaderboard(setup: Setup) -> Json | None:
    if setup.trial is None:
        return None
    [weather, *_] = setup.rules.weathers.values()
    return {
        "id": leaderboard_of(setup.track, setup.rules),
        "name": setup.track.name,
        "weather": weather.name,
        "medals": medal_times(setup.rules, setup.trial),
    }


def score(match: AnyMatch) -> Score | None:
    setup, [row, *_] = match.setup, match.standings
    if not isinstance(row, TrialResult) or row.time is None:
        return None
    athlete = look_up(setup.rules, setup.athletes[0]).name
    return Score(leaderboard_of(setup.track, setup.rules), row.time, row.style, athlete)
