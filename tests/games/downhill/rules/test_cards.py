import pytest

from downhill.games.downhill.rules.actions import Play, Step, Trick
from downhill.games.downhill.rules.events import Discarded, Reshuffled
from tests.games.downhill.rules.rig import AHEAD, GAME, LEFT, RIGHT, Table, at_cards, moving, rider


@pytest.mark.parametrize(
    ("cards", "before", "after"),
    [
        ("tuck", 5, 6),
        ("pump", 5, 7),
        ("power-slide", 5, 3),
        ("tuck tuck", 5, 7),
        ("pump tuck", 11, 12),
        ("power-slide", 1, 0),
        ("power-slide tuck", 12, 11),
    ],
)
def test_cards_change_velocity_with_no_heat_and_whatever_the_gear(cards, before, after):
    table = at_cards(rider(velocity=before, hand=cards))
    assert table.do(Play(tuple(cards.split()))) == {"velocity": after}


def after_playing(cards, at="H2", *, velocity, **layout):
    table = at_cards(rider(at, velocity=velocity, gear=3, hand=cards), **layout)
    table.do(Play(tuple(cards.split())))
    table.do(Play())
    return table


@pytest.mark.parametrize(
    ("cards", "velocity", "need"),
    [("lean", 8, 3), ("lean lean", 8, 2), ("pump", 6, 5), ("lean pump", 6, 4)],
)
def test_lean_and_pump_change_every_control_check_this_round(cards, velocity, need):
    table = after_playing(cards, velocity=velocity)
    for step in (LEFT, RIGHT):
        table.do(step, need)
        assert (table.rolls, table.mishaps) == ([("blue", need)], [])


def test_lean_does_not_help_with_muds_blue_die():
    table = after_playing("lean", velocity=5, tokens={"H3": "mud"})
    table.do(AHEAD, 1)
    assert table.mishaps == ["bogged"]


def test_apex_cut_makes_only_the_first_corner_green():
    table = after_playing("apex-cut", "I2", velocity=6, corners=[(3,), (4,)], bend=-120)
    assert table.do(AHEAD) == {}
    assert table.do(AHEAD) == {"stamina": 9, "velocity": 5}


def test_apex_cut_does_not_help_a_lane_shift():
    assert after_playing("apex-cut", velocity=6, corners=[(3,)]).do(LEFT) == {"stamina": 9}


def test_stunt_makes_tricks_easier():
    table = after_playing("stunt", velocity=5, tokens={"H3": "ramp"})
    table.do(AHEAD)
    assert table.do(Trick("backflip"), 2)["trick_seconds"] == 7


def test_two_may_be_played_and_one_more_discarded_face_up():
    table = at_cards(rider(hand="lean stunt save line"))
    table.do(Play(("stunt", "lean"), "save"))
    assert (table.hand, table.seen(Discarded)) == (("line",), [Discarded(0, "save")])
    assert GAME.view(table.race, None).discards == {"save": 1}


def test_cards_played_in_the_move_are_not_limited_to_two():
    table = moving(rider(velocity=5, hand="line line", played=("lean", "stunt")))
    table.do(Step("left", line=True))
    assert table.do(Step("right", line=True)) == {}


@pytest.mark.parametrize(
    ("hand", "play", "reason"),
    [
        ("lean lean tuck", Play(("lean", "lean", "tuck")), "At most 2"),
        ("lean", Play(("tuck",)), "short of: tuck"),
        ("lean", Play(("lean", "lean")), "short of: lean"),
        ("lean", Play(("lean",), "lean"), "short of: lean"),
        *(
            (card, Play((card,)), "during the move")
            for card in ("line", "bunny-hop", "anchor", "save")
        ),
    ],
)
def test_an_illegal_play_is_refused(hand, play, reason):
    assert reason in at_cards(rider(hand=hand)).refusal(play)


def test_an_empty_deck_is_made_again_from_the_discards():
    table = Table(rider(hand="line line"))
    table.race.deck, table.race.discards = {"tuck": 1}, {"save": 2}
    table.end_round("tuck", "save")
    assert (table.hand, len(table.seen(Reshuffled))) == (("line", "line", "save", "tuck"), 1)
    assert (table.race.deck, table.race.discards) == ({"save": 1}, {})


def test_with_no_cards_anywhere_the_hand_stays_short():
    table = Table(rider(hand="line"))
    table.race.deck = {}
    table.end_round()
    assert table.hand == ("line",)
