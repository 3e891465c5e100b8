"""The bots, the coach, the modes and the pictures meet content that they have never seen."""

from collections import Counter
from random import Random
from typing import get_args

import pytest
from msgspec.structs import replace

from downhill.engine.bots import play_out
from downhill.engine.chance import RandomChance
from downhill.engine.match import Match
from downhill.engine.record import Player
from downhill.formats.tunables import open_tables, tuned
from downhill.games.downhill.coach.review import review
from downhill.games.downhill.drawing.pictures import PREFIXES, icons_of, picture_of, symbol_of
from downhill.games.downhill.modes.arranging import deal_athletes, find_track
from downhill.games.downhill.modes.conditions import fixed, leaderboard_of, set_track
from downhill.games.downhill.rules.actions import Play
from downhill.games.downhill.rules.events import Discarded, Played
from downhill.games.downhill.rules.meet import Trial
from downhill.games.downhill.rules.ruleset import standard_rules
from downhill.games.downhill.rules.setup import Setup
from downhill.games.downhill.rules.vocabulary import Icon
from tests.games.downhill.positions import GAME, PLUGIN
from tests.games.downhill.rules.rig import at_cards, rider

STANDARD = standard_rules()
CARDS = {
    "rocket": {"name": "Rocket", "count": 30, "velocity": 2, "control": 3, "stamina": 3},
    "dud": {"name": "Dud", "count": 15, "integrity": -5},
    "stick": {"name": "Stick", "count": 1, "ahead": {"velocity": -4, "stamina": -4}},
}
RULES = tuned(STANDARD, {"cards": CARDS, "hazards.tar": {"name": "Tar", "failure": "stumble"}})


@pytest.mark.usefixtures("short_tracks")
@pytest.mark.parametrize("bot", ["pro", "ace"])
def test_a_bot_plays_a_strong_card_throws_a_bad_one_away_and_is_reviewed(bot):
    setup = Setup(find_track("alpine-sprint", Random(0)), ("trickster",) * 2, RULES)
    seen = Counter()
    for seed in range(4):
        match = Match(GAME, setup, [Player(bot, bot)] * 2, RandomChance(seed))
        play_out(match, [PLUGIN.bots[bot].make()] * 2, seed)
        events = (event for _, events in match.history for event in events)
        seen.update((type(it), it.card) for it in events if isinstance(it, Played | Discarded))
    assert seen[Played, "rocket"] >= 8
    assert seen[Discarded, "dud"] >= 3
    assert seen[Discarded, "rocket"] == seen[Played, "dud"] == 0
    assert review(match, 0).rounds


@pytest.mark.parametrize("bot", ["pro", "ace"])
def test_a_bot_plays_a_card_for_what_it_does_to_a_rival(bot):
    me = rider(hand="stick", athlete="trickster", velocity=4)
    table = at_cards(
        me,
        rider("G4", athlete="trickster", velocity=8),
        rules=tuned(RULES, {"athletes.plain.name": "Plain"}),
        rows=16,
    )
    chosen = PLUGIN.bots[bot].make().choose(GAME.view(table.race, 0), table.actions, Random(0))
    assert chosen == Play(("stick",))


def test_riders_share_athletes_when_there_are_too_few():
    gone = {f"athletes.{id}": False for id in STANDARD.athletes if id != "trickster"}
    rules = tuned(STANDARD, gone | {"athletes.owl.name": "Owl"})
    assert sorted(Counter(deal_athletes(5, Random(0), rules=rules)).values()) == [2, 3]


def test_time_attack_has_the_same_tokens_in_every_run_and_a_leaderboard_of_its_own():
    track, rules = fixed(set_track("kings-run"), tuned(RULES, {"weathers.pouring-rain": False}))
    setup = Setup(track, ("trickster",), rules, mode="time-attack", trial=Trial(100))
    first, second = (GAME.start(setup, RandomChance(seed))[0].tokens for seed in (1, 2))
    assert first == second
    assert "tar" in first.values()
    assert leaderboard_of(track, rules) != leaderboard_of(*fixed(set_track("kings-run"), STANDARD))


@pytest.mark.parametrize(
    ("edition", "id"), [(1, "0eac0220e61c8f3a6441"), (2, "7bc988c66dded07e713f")]
)
def test_a_standard_leaderboard_keeps_its_id(edition, id):
    assert leaderboard_of(*fixed(set_track("kings-run"), standard_rules(edition))) == id


def test_a_picture_suits_the_effects():
    assert icons_of(RULES, "cards", "rocket") == ["pump", "lean", "stamina"]
    assert icons_of(
        tuned(RULES, {"weathers.hail": {"name": "Hail", "sight": -3}}), "weathers", "hail"
    ) == ["heavy-snow"]


@pytest.mark.parametrize("table", PREFIXES)
def test_every_icon_gives_a_picture_of_its_own(table):
    icons = get_args(Icon)[1:]
    rules = tuned(STANDARD, {f"{table}.new.name": "New"})
    entries = (replace(getattr(rules, table)["new"], icon=icon) for icon in icons)
    pictures = {picture_of(replace(rules, **{table: {"new": it}}), table, "new") for it in entries}
    assert len(pictures) == len(icons)


@pytest.mark.parametrize("table", PREFIXES)
@pytest.mark.parametrize("icon", ["auto", "tuck", "trickster"])
def test_a_full_table_of_like_entries_has_no_picture_twice(table, icon):
    first, *_ = usual = getattr(STANDARD, table)
    most = open_tables(STANDARD)[table].most
    new = {f"new-{n}": {"name": "New", "icon": icon} for n in range(most - len(usual))}
    rules = tuned(STANDARD, {table: {**new, first: {"icon": icon}}})
    assert len({picture_of(rules, table, id) for id in getattr(rules, table)}) == most


def test_a_new_card_never_has_a_built_in_cards_bare_picture():
    rules = tuned(STANDARD, {"cards.gust": {"name": "Gust", "velocity": 1}})
    assert icons_of(rules, "cards", "gust") == ["tuck"]
    gust, tuck = (list(symbol_of(rules, "cards", id).iter("path")) for id in ("gust", "tuck"))
    assert len(gust) == len(tuck) + 1
