"""Thin Ice's rules, and the odds on its buttons."""

import pytest

from downhill.engine.chance import ScriptedChance
from downhill.games.example.plugin import GAME, Steady, prompt
from downhill.games.example.rules import SHORE, Lake, Rest, Skate

LAKE = Lake(holes=(4, 12, 35), flags=(3, 0), square=8)


def after(lake, *faces):
    return GAME.apply(lake, lake.turn, Skate(len(faces)), ScriptedChance([faces]))[0]


def test_a_safe_roll_moves_the_skater_but_not_the_flag():
    assert after(LAKE, 5, 2) == Lake(LAKE.holes, (3, 0), square=15)


@pytest.mark.parametrize("faces", [(4,), (3, 1), (1, 1), (6, 2, 2)])
def test_a_hole_or_two_dice_alike_lose_the_turns_gain(faces):
    assert after(LAKE, *faces) == Lake(LAKE.holes, (3, 0), turn=1)


def test_a_rest_plants_the_flag_and_needs_a_move_first():
    lake, _ = GAME.apply(LAKE, 0, Rest(), ScriptedChance([]))
    assert lake == Lake(LAKE.holes, (8, 0), turn=1)
    assert Rest() not in GAME.actions(lake, 1)


def test_the_first_to_the_shore_wins_with_no_exact_roll():
    lake = after(Lake((), (20, 30), turn=1, square=34), 6)
    rows = [(row.seat, row.won, row.square) for row in GAME.standings(lake)]
    assert rows == [(1, True, SHORE), (0, False, 20)]


def test_the_bot_rests_once_it_has_gained_ten_squares():
    lakes = [Lake((), (3, 0), square=square) for square in (12, 13)]
    assert [Steady().choose(lake, [], None) for lake in lakes] == [Skate(2), Rest()]


def test_the_odds_are_those_counted_by_hand():
    # The hole is 4 ahead: 3 + 1 joins the six doubles, and three unlike dice always clear it.
    splashes = [choice.splash for choice in prompt(GAME.view(LAKE, 0))]
    assert splashes == pytest.approx([1 / 6, 8 / 36, 96 / 216, 0])
    assert prompt(GAME.view(LAKE, 1)) == []
