from random import Random

import pytest
from msgspec.structs import replace

from downhill.engine.bots import play_out
from downhill.engine.chance import RandomChance
from downhill.engine.errors import DownhillError, SetupError, TrackError
from downhill.engine.match import Match
from downhill.engine.record import Player, dumps
from downhill.games import PLUGINS
from downhill.games.downhill.modes import conditions
from downhill.games.downhill.modes.arranging import deal_athletes
from downhill.games.downhill.rules.events import Split, WeatherSet
from downhill.games.downhill.rules.meet import Trial
from downhill.games.downhill.rules.ruleset import standard_rules
from downhill.games.downhill.rules.setup import Setup

PLUGIN = PLUGINS["downhill"]


def trial(**options):
    return PLUGIN.setup_from_lobby(1, {"mode": "time-attack", **options}, Random(0), ["trickster"])


def ridden(setup, seed=0, bot="pro"):
    match = Match(PLUGIN.game, setup, [Player("Ann")], RandomChance(seed))
    play_out(match, [PLUGIN.bots[bot].make()], seed)
    return match


def events(match, kind):
    return [event for _, events in match.history for event in events if isinstance(event, kind)]


@pytest.fixture(scope="module")
def setup():
    return trial()


@pytest.fixture(scope="module")
def run(setup):
    return ridden(setup)


def test_every_run_has_the_same_tokens_face_up_and_one_weather(setup, run):
    other = ridden(setup, seed=1)
    start = run.history[0][0]
    assert start.tokens == other.history[0][0].tokens == run.state.tokens
    assert set(start.tokens) == {hex.index for hex in start.track.hexes if hex.spot}
    assert all(start.tokens.values())
    assert events(run, WeatherSet) == events(other, WeatherSet) == [WeatherSet("pouring-rain")]


@pytest.mark.parametrize(
    ("edition", "name", "weather"),
    [(1, "The Gauntlet", "high-winds"), (2, "The King's Run", "pouring-rain")],
)
def test_each_edition_has_a_set_track_of_its_own(edition, name, weather):
    setup = trial(edition=edition)
    assert (setup.track.name, list(setup.rules.weathers)) == (name, [weather])


def test_the_par_run_is_a_real_run_near_par(setup):
    ghost = setup.trial.ghost
    assert abs(ghost.time - setup.trial.par) <= 10
    assert len(ghost.splits) == len(setup.track.sectors) - 1


def test_a_run_chasing_its_own_ghost_is_level_at_every_sector(run):
    again = ridden(trial(ghost=dumps(run.record())))
    assert [split.gap for split in events(again, Split)] == [0] * 5
    scenes = (PLUGIN.presenter.scene(PLUGIN.game.view(race, None)) for race, _ in again.history)
    at_the_dials = [scene for scene in scenes if scene.phase in ("dial", "over")]
    assert all(scene.meet.ghost_hex == scene.riders[0].hex for scene in at_the_dials)


@pytest.mark.parametrize(
    ("slower", "medal"), [(0, "gold"), (1, "silver"), (15, "silver"), (30, "bronze"), (31, None)]
)
def test_medals_are_counted_from_par_and_style_is_trick_seconds(setup, run, slower, medal):
    [row] = ridden(replace(setup, trial=Trial(run.standings[0].time - slower))).standings
    assert (row.medal, row.style) == (medal, row.trick_seconds)


def test_a_ghost_from_another_track_is_refused(run):
    with pytest.raises(SetupError, match="rode The King's Run, and this run is on Glacier Pass"):
        trial(track="glacier-pass", ghost=dumps(run.record()))


def test_a_ghost_must_be_a_finished_time_attack_under_the_same_rules(setup, run):
    race = ridden(Setup(setup.track, deal_athletes(1, Random(0))), bot="random")
    for options, message in [
        ({"ghost": dumps(race.record())}, "isn't a Time Attack run"),
        ({"ghost": dumps(ridden(setup, bot="random").record())}, "never reached the finish"),
        ({"ghost": dumps(run.record()), "rules_file": "heat.cooling = 3"}, "under other rules"),
        ({"ghost": "{"}, "the ghost's record"),
    ]:
        with pytest.raises(DownhillError, match=message):
            trial(**options)


def test_a_date_always_gives_the_same_mountain():
    track, rules = conditions.fixed(conditions.own_track("daily-2027-01-31"), standard_rules())
    assert [side.name.removeprefix("The ") for side in track.sectors] == [
        "Knife Edge", "Pine Gates", "Serac", "Cornice", "Grandstand",
    ]  # fmt: skip
    assert list(rules.weathers) == ["ice-patch"]
    assert conditions.own_track("daily-2027-02-01").sectors != track.sectors
    assert conditions.own_track("daily") == conditions.own_track(conditions.todays_id())
    with pytest.raises(TrackError, match="Write a daily mountain like daily-"):
        conditions.own_track("daily-2027-02-30")
