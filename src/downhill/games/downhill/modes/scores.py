"""Time Attack on a leaderboard."""

from collections.abc import Mapping

from downhill.engine.match import AnyMatch
from downhill.games.downhill.modes.conditions import leaderboard_of
from downhill.games.downhill.rules.athletes import look_up
from downhill.games.downhill.rules.results import Medal, TrialResult
from downhill.games.downhill.rules.setup import Setup
from downhill.games.downhill.rules.time_attack import medal_times
from downhill.plugin.leaderboard import BaseContest, Score


class Contest(BaseContest, frozen=True):
    weather: str
    medals: Mapping[Medal, int]


def contest(setup: Setup) -> Contest | None:
    if setup.trial is None:
        return None
    [weather, *_] = setup.rules.weathers.values()
    id = leaderboard_of(setup.track, setup.rules)
    return Contest(id, setup.track.name, weather.name, medal_times(setup.rules, setup.trial))


def score(match: AnyMatch) -> Score | None:
    setup, [row, *_] = match.setup, match.standings
    if not isinstance(row, TrialResult) or row.time is None:
        return None
    athlete = look_up(setup.rules, setup.athletes[0]).name
    return Score(leaderboard_of(setup.track, setup.rules), row.time, row.style, athlete)
