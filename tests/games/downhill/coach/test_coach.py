from random import Random

import pytest

from downhill.engine.errors import IllegalActionError
from downhill.games.downhill.coach.hints import hint
from downhill.games.downhill.coach.review import review
from downhill.games.downhill.rules.events import Rolled
from tests.games.downhill.adapter import DownhillAdapter
from tests.games.downhill.positions import GAME, race
from tests.games.downhill.rules.rig import Table, moving, rider


@pytest.fixture(scope="module")
def match():
    return race(1, ("ace", "rookie", "random"), "alpine-sprint")


def test_hints_are_legal_ranked_and_blind_to_secrets(match):
    rng = Random(0)
    for state, _ in match.history[::5]:
        for seat in GAME.deciders(state)[:1]:
            advice = hint(GAME.view(state, seat))
            other = DownhillAdapter().with_other_secrets(state, {seat}, rng)
            assert hint(GAME.view(other, seat)) == advice
            costs = [choice.seconds for choice in advice.choices]
            assert costs[0] == 0
            assert costs == sorted(costs)
            assert all(
                c.reason and c.actions[0] in GAME.actions(state, seat) for c in advice.choices
            )


def test_a_hint_says_what_is_wrong_with_a_worse_line():
    advice = hint(GAME.view(moving(rider(velocity=1), tokens={"H3": "log"}).race, 0))
    assert "no risk" in advice.choices[0].reason
    assert advice.choices[-1].name == "Gain 1, ending on Green (1H3)"
    assert "Risks a wipeout (50%)" in advice.choices[-1].reason
    assert advice.choices[-1].seconds > 10


def test_there_is_no_hint_without_a_decision():
    with pytest.raises(IllegalActionError, match="nothing to decide"):
        hint(GAME.view(moving(rider(velocity=3), rider("G2")).race, 1))
    assert hint(GAME.view(Table(rider(), rider("G2")).race, 1)).choices


def test_a_review_tells_good_play_from_bad(match):
    ace, rookie, random = (review(match, seat) for seat in range(3))
    assert ace.decisions < rookie.decisions < random.decisions
    assert ace.expected + ace.decisions + ace.dice + ace.other == pytest.approx(ace.time)
    assert sum(round.decisions for round in rookie.rounds) == pytest.approx(rookie.decisions)
    blunders = [moment for moment in random.moments if moment.verdict == "blunder"]
    assert any(moment.better and moment.better_path != moment.path for moment in blunders)


def test_dice_only_count_in_rounds_with_a_roll(match):
    rolled = {
        before.round
        for (before, _), (_, events) in zip(match.history, match.history[1:], strict=False)
        if any(isinstance(event, Rolled) and event.seat == 0 for event in events)
    }
    assert set() < {round.round for round in review(match, 0).rounds if round.dice} <= rolled
