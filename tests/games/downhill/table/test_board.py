"""The page is sent the figures of the rules in force, so that it works out none itself."""

import re
from importlib.resources import files
from random import Random

import pytest
from msgspec.structs import astuple, replace

from downhill.engine.chance import RandomChance
from downhill.engine.errors import SetupError
from downhill.games.downhill.modes.arranging import CUP_STAGES
from downhill.games.downhill.mountain.codex import codex
from downhill.games.downhill.rules.actions import Dial
from tests.games.downhill.positions import GAME, PLUGIN
from tests.games.downhill.rules.rig import Table, rider, tuned


def board_of(setup):
    return PLUGIN.presenter.board(GAME.view(GAME.start(setup, RandomChance(0))[0], None))


def setup_with(**options):
    return PLUGIN.setup_from_lobby(2, options, Random(0))


def test_the_speedometer_has_only_the_bands_that_a_rider_can_reach():
    standard = [("low", 0, 3), ("medium", 4, 6), ("high", 7, 9), ("terminal", 10, 12)]
    assert list(map(astuple, board_of(setup_with()).bands)) == standard
    slow = board_of(setup_with(rules_file="speed.top = 8"))
    assert list(map(astuple, slow.bands)) == [*standard[:2], ("high", 7, 8)]


@pytest.mark.parametrize("steepest", [0, 1])
def test_a_slope_adds_no_more_than_the_rules_allow(steepest):
    board = board_of(setup_with(rules_file=f"speed.steepest_slope = {steepest}"))
    assert max(hex.slope for hex in board.mountain.hexes) == steepest


def test_a_cup_that_ends_on_an_earlier_stages_mountain_shows_it_again():
    cup = setup_with(mode="world-cup")
    board = board_of(replace(cup, later_stages=(*cup.later_stages[:-1], codex()[CUP_STAGES[1]])))
    assert [it.name for it in (board.mountain, *board.later_mountains)] == board.legs


def test_a_dial_names_its_gears_control_dice_only_at_a_speed_that_needs_them():
    rules = tuned("steering", high=6)
    race = Table(rider("H2", velocity=6, gear=2), rules=rules).race
    dials = {it.action: it for it in PLUGIN.presenter.prompt(GAME.view(race, 0)).dials}
    assert dials[Dial(3, "coast")].control_dice == rules.gears[2].control_dice
    assert dials[Dial(3, "brake", 1)].control_dice is None


def test_the_roster_follows_a_file_of_house_rules():
    roster, lobby = PLUGIN.tools["roster"], PLUGIN.presenter.lobby()
    standard = roster(b"", "none.toml")
    assert (standard.perks, standard.budget) == (lobby.perks, lobby.budget)
    house = roster(b"builds.budget = 17\nperks.flow.price = 11", "mine.toml")
    assert (house.budget, house.perks["flow"].price) == (17, 11)
    with pytest.raises(SetupError, match=r"mine\.toml.*Did you mean 'builds\.budget'"):
        roster(b"builds.bugdet = 17", "mine.toml")


def test_the_pages_types_leave_nothing_unchecked():
    types = (files("downhill") / "web/games/downhill/messages.d.ts").read_text(encoding="utf-8")
    assert not re.search(r"\b(any|unknown)\b", types)
