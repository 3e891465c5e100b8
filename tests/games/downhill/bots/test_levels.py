"""Each habit shows in a rival's riding. `benchmarks/ladder.py` measures their strength."""

from collections import Counter
from functools import cache
from random import Random

import pytest

from downhill.engine.bots import play_out
from downhill.engine.chance import RandomChance
from downhill.engine.match import Match
from downhill.engine.record import Player
from downhill.games import PLUGINS
from downhill.games.downhill.bots.levels import Habits, Rival, levels
from downhill.games.downhill.bots.pro import Pro
from downhill.games.downhill.rules.actions import Contact, Dial, Play, Step, Trick
from downhill.games.downhill.rules.ruleset import standard_rules
from downhill.games.downhill.rules.setup import Setup

PLUGIN = PLUGINS["downhill"]


def raced(bot, seed, edition=2):
    track = PLUGIN.tracks.find("alpine-sprint", Random(seed))
    setup = Setup(track, ("speed-demon",) * 3, standard_rules(edition))
    match = Match(PLUGIN.game, setup, [Player("Bot")] * 3, RandomChance(seed))
    play_out(match, [bot] * 3, seed, safely=False)
    return match


def actions(bot):
    return [entry.action for seed in range(3) for entry in raced(bot, seed).entries]


@cache
def counted(**habits):
    counts = Counter()
    for action in actions(Rival(Habits(**habits))):
        match action:
            case Dial(effort=effort):
                counts[effort] += 1
            case Play(cards=cards):
                counts["cards"] += len(cards)
            case Step(way="left" | "right"):
                counts["shifts"] += 1
            case Trick():
                counts["tricks"] += 1
            case Contact(pay=True):
                counts["braces"] += 1
    return counts


def test_a_rival_with_no_habits_rides_as_the_pro_does():
    assert actions(Rival(Habits())) == actions(Pro())


@pytest.mark.parametrize(
    ("habit", "seconds", "fewer"),
    [
        ("haste", 5, "brake"),
        ("nerves", 10, "shifts"),
        ("sticks_to_lane", 10, "shifts"),
        ("hoards_cards", 10, "cards"),
        ("misses_drafts", 20, "draft"),
        ("trick_greed", -20, "tricks"),
        ("barges", 30, "braces"),
    ],
)
def test_a_habit_shows(habit, seconds, fewer):
    assert counted(**{habit: seconds})[fewer] < counted()[fewer]


def test_a_rival_with_less_haste_brakes_more():
    assert counted(haste=-5)["brake"] > counted()["brake"]


@pytest.mark.parametrize("edition", [1, 2])
@pytest.mark.parametrize("id", [id for id, level in levels().items() if level.habits])
def test_every_level_gets_down(id, edition):
    match = raced(PLUGIN.bots[id].make(), 1, edition)
    assert match.standings[0].time is not None
    assert levels()[id].athlete in standard_rules(edition).athletes
