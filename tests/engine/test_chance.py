from collections import Counter

import pytest

from downhill.engine.chance import RandomChance, RecordingChance, ScriptedChance, ScriptError


def some_luck(chance):
    return [chance.roll(3) for _ in range(20)] + [chance.draw({"a": 1, "b": 2}) for _ in range(20)]


def test_a_seed_fixes_the_luck():
    assert some_luck(RandomChance(1)) == some_luck(RandomChance(1)) != some_luck(RandomChance(2))


def test_zero_is_a_seed_too():
    assert some_luck(RandomChance(0)) == some_luck(RandomChance("0"))


def test_without_a_seed_the_luck_differs():
    assert some_luck(RandomChance()) != some_luck(RandomChance())


def test_faces_come_highest_first():
    faces = RandomChance(1).roll(50)
    assert list(faces) == sorted(faces, reverse=True)


@pytest.mark.parametrize("sides", [6, 20])
def test_a_die_is_fair(sides):
    counts = Counter(RandomChance(1).roll(1000 * sides, sides))
    assert counts == pytest.approx(dict.fromkeys(range(1, sides + 1), 1000), rel=0.15)


def test_a_draw_goes_by_the_counts_and_leaves_the_pile_alone():
    chance, pile = RandomChance(1), {"gone": 0, "rare": 1, "common": 3}
    counts = Counter(chance.draw(pile) for _ in range(4000))
    assert counts == pytest.approx({"rare": 1000, "common": 3000}, rel=0.1)
    assert pile == {"gone": 0, "rare": 1, "common": 3}


def test_an_empty_pile_cannot_be_drawn_from():
    with pytest.raises(ValueError, match="empty"):
        RandomChance(1).draw({"gone": 0})


def test_a_script_is_used_in_order():
    chance = ScriptedChance([(1, 4), "a", (6,)])
    assert (chance.roll(2), chance.draw({"a": 1}), chance.unused) == ((4, 1), "a", [(6,)])


@pytest.mark.parametrize("script", [[], [(1,)], [(1, 2, 3)], [(0, 1)], [(7, 1)], ["ab"]])
def test_a_script_that_does_not_fit_a_roll_says_what_was_wanted(script):
    with pytest.raises(ScriptError, match="2d6"):
        ScriptedChance(script).roll(2)


@pytest.mark.parametrize("script", [[], ["gone"], ["unheard of"], [(1,)]])
def test_a_script_cannot_draw_what_is_not_there(script):
    with pytest.raises(ScriptError, match="draw"):
        ScriptedChance(script).draw({"a": 1, "gone": 0})


def test_recorded_luck_plays_back():
    recording = RecordingChance(RandomChance(1))
    assert some_luck(recording) == some_luck(ScriptedChance(recording.luck))
