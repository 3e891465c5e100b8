from random import Random
from statistics import fmean

import pytest
from msgspec.structs import replace

from downhill.engine.bots import RandomBot, play_out
from downhill.engine.chance import RandomChance
from downhill.engine.errors import IllegalActionError
from downhill.engine.match import Match
from downhill.engine.record import Player
from downhill.formats.tunables import tuned
from downhill.games.downhill.bots.ace import Ace
from downhill.games.downhill.coach.hints import hint
from downhill.games.downhill.coach.review import review
from downhill.games.downhill.mountain.codex import codex
from downhill.games.downhill.rules.actions import Contact
from downhill.games.downhill.rules.events import Rolled
from downhill.games.downhill.rules.ruleset import standard_rules
from downhill.games.downhill.rules.setup import Setup
from tests.games.downhill.adapter import DownhillAdapter
from tests.games.downhill.positions import GAME, race
from tests.games.downhill.rules.rig import AHEAD, RULES, Table, moving, rider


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


def test_a_hint_never_rounds_a_risk_away():
    rules = replace(RULES, contact=replace(RULES.contact, need=2))
    table = moving(rider(velocity=6), rider("H3", velocity=6), rules=rules)
    table.do(AHEAD)
    reasons = {choice.name: choice.reason for choice in hint(GAME.view(table.race, 0)).choices}
    assert reasons["Roll for it"].endswith("It works >99% of the time.")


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


def solo_run(rules, seed=1, athlete="trickster"):
    setup = Setup(codex()["alpine-sprint"], (athlete,), rules=rules)
    match = Match(GAME, setup, [Player("Ace")], RandomChance(seed))
    play_out(match, [Ace()], seed)
    rolled = {
        before.round
        for (before, _), (_, events) in zip(match.history, match.history[1:], strict=False)
        if any(isinstance(event, Rolled) and event.seat == 0 for event in events)
    }
    return review(match, 0), rolled


def test_with_nothing_to_draw_luck_only_counts_in_rounds_with_a_roll():
    rules = standard_rules()
    found, rolled = solo_run(
        replace(
            rules,
            race=replace(rules.race, sight=200),
            hand=replace(rules.hand, size=0),
            weathers={"dry-hardpack": rules.weathers["dry-hardpack"]},
        ),
        athlete="speed-demon",  # The Trickster would still hold a card.
    )
    assert set() < {round.round for round in found.rounds if abs(round.dice) > 1e-6} <= rolled


def test_the_draw_is_luck_even_in_a_round_with_no_roll():
    found, rolled = solo_run(tuned(standard_rules(), {"speed.top": 6, "speed.max_push": 0}))
    assert {round.round for round in found.rounds if abs(round.dice) > 0.1} - rolled


@pytest.mark.parametrize(
    ("edition", "athletes"), [(1, ["trickster"] * 4), (2, list(standard_rules(2).athletes))]
)
def test_little_of_a_solo_run_is_left_unexplained_on_average(edition, athletes):
    """The second edition's athletes differ so much that its average is over all of them."""
    reviews = [solo_run(standard_rules(edition), *run)[0] for run in enumerate(athletes, 1)]
    assert max(found.decisions for found in reviews) < 1
    unexplained = fmean(abs(found.other) for found in reviews)
    if edition == 2 and unexplained >= 5:
        pytest.xfail("A known miss: see 'Par and the review' in docs/benchmarks.md.")
    assert unexplained < 5


def test_a_rider_who_is_run_into_before_their_turn_still_has_their_move_to_come():
    table = moving(rider(velocity=7, gear=2), rider("H3", velocity=6, gear=2), rows=24)
    table.do(AHEAD)
    table.do(Contact(pay=True))
    asked = hint(GAME.view(table.race, 1)).time
    table.do(Contact(pay=True))
    while table.race.move.seat == 0:
        table.do(AHEAD)
    assert asked == pytest.approx(hint(GAME.view(table.race, 1)).time, abs=2)


def test_a_review_holds_when_a_rivals_answer_leads_to_more_dice():
    changes = {"dashboard.stamina": 3, "contact.velocity": 1, "race.last_round": 3}
    setup = Setup(codex()["alpine-sprint"], ("trickster",) * 5, tuned(standard_rules(), changes))
    pile_up = Match(GAME, setup, [Player("Bot")] * 5, RandomChance(15))
    play_out(pile_up, [RandomBot()] * 5, 15)
    assert [each.round for each in review(pile_up, 3).rounds][:2] == [1, 2]
