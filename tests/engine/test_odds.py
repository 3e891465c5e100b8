from collections import Counter
from itertools import product

import pytest

from downhill.engine.odds import outcomes


def odds(run):
    total = Counter()
    for probability, result in outcomes(run):
        total[result] += probability
    return dict(total)


def test_without_luck_there_is_one_certain_outcome():
    assert list(outcomes(lambda chance: "sure")) == [(1, "sure")]


@pytest.mark.parametrize(("dice", "sides"), [(1, 6), (2, 6), (3, 6), (4, 3)])
def test_rolls_agree_with_counting_every_way_the_dice_can_fall(dice, sides):
    falls = product(range(1, sides + 1), repeat=dice)
    counts = Counter(tuple(sorted(faces, reverse=True)) for faces in falls)
    expected = {faces: count / sides**dice for faces, count in counts.items()}
    assert odds(lambda chance: chance.roll(dice, sides)) == pytest.approx(expected)


@pytest.mark.parametrize("dice", [1, 2, 3])
@pytest.mark.parametrize("need", range(-1, 9))
def test_the_shortcut_for_pass_or_fail_agrees_with_walking_every_roll(dice, need):
    def shortcut(chance):
        return chance.roll(dice, need=need)[0] >= need

    assert odds(shortcut) == pytest.approx(odds(lambda chance: chance.roll(dice)[0] >= need))
    assert len(list(outcomes(shortcut))) == (2 if 1 < need <= 6 else 1)


def test_a_draw_goes_by_the_counts():
    assert odds(lambda chance: chance.draw({"a": 1, "gone": 0, "b": 3})) == {"a": 0.25, "b": 0.75}


def test_later_luck_may_depend_on_earlier():
    def run(chance):
        if chance.roll(1)[0] > 2:
            return "clear"
        return chance.draw({"mud": 1, "ice": 1}) if chance.roll(2, need=4)[0] < 4 else "saved"

    assert odds(run) == pytest.approx(
        {"clear": 2 / 3, "saved": 1 / 4, "mud": 1 / 24, "ice": 1 / 24}
    )
