"""Time Attack's mountains, with tokens and weather fixed so that runs compare on a leaderboard."""

from collections import Counter
from collections.abc import Mapping
from datetime import UTC, date, datetime
from functools import cache
from hashlib import sha256
from random import Random

import msgspec
from msgspec.structs import replace

from downhill.engine.chance import RandomChance
from downhill.engine.errors import TrackError
from downhill.engine.match import AnyMatch
from downhill.games.downhill.mountain.blueprint import Blueprint
from downhill.games.downhill.mountain.codex import random_mountain
from downhill.games.downhill.mountain.sides import DATA
from downhill.games.downhill.mountain.trackfile import parse_track
from downhill.games.downhill.rules.athletes import look_up
from downhill.games.downhill.rules.results import Medal, TrialResult
from downhill.games.downhill.rules.revisions import REVISIONS
from downhill.games.downhill.rules.ruleset import Ruleset, tersest
from downhill.games.downhill.rules.setup import Setup
from downhill.games.downhill.rules.time_attack import medal_times
from downhill.plugin.leaderboard import BaseContest, Score

SET_TRACKS = {1: "gauntlet", 2: "kings-run"}
"""Each edition's set track, on which its best bot beats 2:00 more often than not."""
DAILY = "daily"
_DAILY_NAME = "Daily Mountain"
_SET_WEATHERS = {"gauntlet": "high-winds", "kings-run": "pouring-rain"}
_UNLIMITED = 200


@cache
def set_track(id: str) -> Blueprint:
    text = (DATA / "time-attack" / f"{id}.toml").read_text(encoding="utf-8")
    return parse_track(text, "the set track")


def todays_id() -> str:
    """Return the daily mountain's id. It changes at midnight UTC, for everyone at once."""
    return f"{DAILY}-{datetime.now(UTC).date()}"


def own_track(name: str) -> Blueprint | None:
    """Return a set track by its id, `daily` or `daily-2027-01-31`, and otherwise None."""
    name = name.strip().lower()
    if name in _SET_WEATHERS:
        return set_track(name)
    if name == DAILY:
        name = todays_id()
    if not name.startswith(f"{DAILY}-") or name.endswith(".toml"):
        return None
    try:
        day = date.fromisoformat(name.removeprefix(f"{DAILY}-"))
    except ValueError:
        raise TrackError(f"Write a daily mountain like {todays_id()}, not {name[:80]!r}.") from None
    return replace(random_mountain(Random(str(day))), name=f"{_DAILY_NAME} {day}")


def fixed(track: Blueprint, rules: Ruleset) -> tuple[Blueprint, Ruleset]:
    """Return both with a face-up token on each spot and one weather, seeded by the track's name."""
    chance, laid = RandomChance(track.name), Counter[str]()

    def token(kinds: str) -> str:
        # As from the bag: the more of a kind that lie on the mountain, the rarer it gets.
        bag = {kind: max(rules.race.tokens_of_each - laid[kind], 1) for kind in kinds.split()}
        drawn = chance.draw(bag)
        laid[drawn] += 1
        return drawn

    sectors = tuple(
        replace(sector, spots={hex: token(kinds) for hex, kinds in sorted(sector.spots.items())})
        for sector in track.sectors
    )
    own = (weather for id, weather in _SET_WEATHERS.items() if track == set_track(id))
    weather = next(it for it in (*own, *rules.weathers) if it in rules.weathers)
    if track.name.startswith(_DAILY_NAME):
        weather = chance.draw(dict.fromkeys(rules.weathers, 1))
    race = replace(rules.race, sight=_UNLIMITED, tokens_of_each=_UNLIMITED, ride_out=False)
    weathers = {weather: rules.weathers[weather]}
    return replace(track, sectors=sectors), replace(rules, race=race, weathers=weathers)


def leaderboard_of(track: Blueprint, rules: Ruleset) -> str:
    """Return the id that runs share if their mountain, numbers and rule logic are the same."""
    # Stored ids outlive the newest revision, so each is spelled out, but for the first.
    revision = REVISIONS.number(rules.revision)
    rules = replace(rules, revision=msgspec.UNSET if revision == 1 else revision)
    content = msgspec.json.encode([track.sectors, tersest(rules)], order="sorted")
    return sha256(content).hexdigest()[:20]


class Contest(BaseContest, frozen=True):
    edition: int
    weather: str
    medals: Mapping[Medal, int]


def contest(setup: Setup) -> Contest | None:
    if setup.trial is None:
        return None
    [weather, *_] = setup.rules.weathers.values()
    id = leaderboard_of(setup.track, setup.rules)
    medals = medal_times(setup.rules, setup.trial)
    return Contest(id, setup.track.name, setup.rules.edition, weather.name, medals)


def score(match: AnyMatch) -> Score | None:
    setup, [row, *_] = match.setup, match.standings
    if not isinstance(row, TrialResult) or row.time is None:
        return None
    athlete = look_up(setup.rules, setup.athletes[0]).name
    return Score(leaderboard_of(setup.track, setup.rules), row.time, row.style, athlete)
