"""What every game promises, tested through the game protocol alone.

A new game writes an `Adapter`, and adds it to `ADAPTERS`.
"""

from collections import Counter
from functools import cache, partial
from itertools import islice, permutations, product
from math import sqrt
from random import Random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from downhill.engine.chance import RandomChance, ScriptedChance
from downhill.engine.errors import IllegalActionError
from downhill.engine.match import Match
from downhill.engine.odds import outcomes
from downhill.engine.record import Player, dumps
from downhill.engine.replay import loads
from downhill.games import EXAMPLES, OFFERED
from downhill.games.downhill.rules.ruleset import EDITIONS
from tests.games.downhill.adapter import DownhillAdapter
from tests.games.example.adapter import ExampleAdapter
from tests.games.road.adapter import RoadAdapter
from tests.games.toboggan.adapter import TobogganAdapter

ADAPTERS = [*map(DownhillAdapter, EDITIONS), TobogganAdapter(), RoadAdapter(), ExampleAdapter()]


def for_games(having=lambda adapter: True):
    """Run a test on each game that has what it tests."""
    adapters = filter(having, ADAPTERS)
    return pytest.mark.parametrize("adapter", list(adapters), ids=lambda adapter: adapter.id)


every_game = for_games()
with_secrets = for_games(lambda adapter: adapter.with_other_secrets)
without_secrets = for_games(lambda adapter: not adapter.with_other_secrets)
with_simultaneous_choices = for_games(lambda adapter: adapter.simultaneous)
with_odds = for_games(lambda adapter: adapter.plugin.odds)


def play(adapter, seats, policy, seed):
    game, rng = adapter.game, Random(seed)
    players = [Player(f"Seat {seat}") for seat in range(seats)]
    match = Match(game, adapter.setup(seats, rng), players, RandomChance(seed))
    while match.deciders:
        assert len(match.entries) < adapter.most_decisions, "The game doesn't end."
        seat = rng.choice(match.deciders)
        actions = match.actions(seat)
        assert actions, "A decider has no legal action."
        before = snapshot(match.state)
        match.play(seat, policy(match.view(seat), actions, rng))
        assert snapshot(match.history[-2][0]) == before, "`apply` changed the state it was given."
        adapter.check(match.state)
    return match


@cache
def games(adapter):
    """A game for each policy and number of seats, and more at a full table."""
    tables = [*adapter.seat_counts, *[max(adapter.seat_counts)] * 4]
    return [
        play(adapter, seats, policy, seed)
        for seed, (policy, seats) in enumerate(product(adapter.policies, tables))
    ]


def decisions(adapter, count):
    """A sample of the games' decisions: the seats, the state before, and the entry."""
    every = [
        (range(len(match.players)), state, entry)
        for match in games(adapter)
        for (state, _), entry in zip(match.history, match.entries, strict=False)
    ]
    return Random(0).sample(every, min(count, len(every)))


def early_decisions(adapter):
    """A sample of the decisions made while other seats had one open too."""
    early = [each for each in decisions(adapter, 600) if len(adapter.game.deciders(each[1])) > 1]
    assert early, "The policies never met a simultaneous choice."
    return early


def snapshot(value):
    """Deep and quick. What isn't plain data, such as a track, goes by identity."""
    return msgspec.msgpack.encode(value, enc_hook=_identity)


def _identity(value):
    return (value.func, value.args) if isinstance(value, partial) else id(value)


def test_every_game_has_an_adapter():
    assert {adapter.game.id for adapter in ADAPTERS} == {*OFFERED, *EXAMPLES}


@every_game
@settings(max_examples=20)
@given(data=st.data(), seed=st.integers(0, 2**32))
def test_any_game_ends_soundly_and_its_record_replays(adapter, data, seed):
    seats = data.draw(st.sampled_from(adapter.seat_counts))
    match = play(adapter, seats, data.draw(st.sampled_from(adapter.policies)), seed)
    assert sorted(line.seat for line in match.standings) == list(range(seats))
    assert not any(match.actions(seat) for seat in range(seats))

    text = dumps(match.record())
    opened = loads(text, {adapter.game.id: adapter.game})
    assert opened.standings == match.standings
    assert [events for _, events in opened.history] == [events for _, events in match.history]
    assert dumps(opened.record()) == text


@every_game
def test_the_games_played_here_reach_the_rare_rules(adapter):
    history = [step for match in games(adapter) for step in match.history]
    seen = {adapter.landmark(event) for _, events in history for event in events}
    assert set() < set(adapter.landmarks) <= seen


@every_game
def test_a_seed_gives_one_game(adapter):
    again = partial(play, adapter, max(adapter.seat_counts), adapter.policies[0])
    assert dumps(again(1).record()) == dumps(again(1).record()) != dumps(again(2).record())


@every_game
def test_only_deciders_have_actions_and_nobody_has_won_yet(adapter):
    game = adapter.game
    for seats, state, _ in decisions(adapter, 1000):
        assert [seat for seat in seats if game.actions(state, seat)] == sorted(game.deciders(state))
        assert not game.standings(state)
        assert adapter.simultaneous or len(game.deciders(state)) == 1


@every_game
def test_every_legal_action_can_be_sent_as_json_and_played(adapter):
    game, chance = adapter.game, RandomChance(0)
    for _, state, entry in decisions(adapter, 500):
        actions, before = game.actions(state, entry.seat), snapshot(state)
        assert len(set(actions)) == len(actions)
        for action in actions:
            assert msgspec.json.decode(msgspec.json.encode(action), type=game.action_type) == action
            adapter.check(game.apply(state, entry.seat, action, chance)[0])
        assert snapshot(state) == before


@every_game
def test_any_other_action_is_refused_and_changes_nothing(adapter):
    game, rng = adapter.game, Random(0)
    known = list(dict.fromkeys(entry.action for _, _, entry in decisions(adapter, 3000)))
    for seats, state, entry in decisions(adapter, 500):
        before = snapshot(state)
        for seat in (entry.seat, rng.choice(seats), -1, len(seats)):
            some = rng.sample(known, min(len(known), 5))
            for action in {entry.action, *some} - set(game.actions(state, seat)):
                with pytest.raises(IllegalActionError, match=r"\w"):
                    game.apply(state, seat, action, ScriptedChance([]))
        assert snapshot(state) == before


@without_secrets
def test_a_game_without_secrets_has_views_that_differ_only_in_whose_they_are(adapter):
    def fields(state, seat):
        return msgspec.msgpack.decode(snapshot(adapter.game.view(state, seat)))

    for _, state, entry in decisions(adapter, 200):
        public, own = fields(state, None), fields(state, entry.seat)
        assert [own[name] for name in own if own[name] != public[name]] in ([], [entry.seat])


@with_secrets
def test_a_view_and_its_actions_hold_no_secret(adapter):
    game, rng, changed = adapter.game, Random(0), False
    for seats, state, _ in decisions(adapter, 600):
        for seat in (None, *seats):
            other = adapter.with_other_secrets(state, {seat}, rng)
            changed = changed or snapshot(other) != snapshot(state)
            assert snapshot(game.view(other, seat)) == snapshot(game.view(state, seat))
            if seat is not None:
                assert game.actions(other, seat) == game.actions(state, seat)
    assert changed, "`with_other_secrets` changed nothing."


@with_secrets
def test_events_and_whose_turn_comes_next_hold_no_secret(adapter):
    game, rng = adapter.game, Random(0)
    in_turn = [
        it for it in decisions(adapter, 3000) if not isinstance(it[2].action, adapter.simultaneous)
    ]
    assert len(in_turn) >= 100
    for seed, (_, state, entry) in enumerate(in_turn):
        other = adapter.with_other_secrets(state, {entry.seat}, rng)
        after, events = game.apply(state, entry.seat, entry.action, RandomChance(seed))
        other, other_events = game.apply(other, entry.seat, entry.action, RandomChance(seed))
        assert other_events == events
        assert snapshot(game.view(other, None)) == snapshot(game.view(after, None))
        assert game.deciders(other) == game.deciders(after)


@with_simultaneous_choices
def test_an_early_simultaneous_choice_shows_others_nothing_of_itself(adapter):
    game = adapter.game
    for seats, state, entry in early_decisions(adapter):
        others = [None, *(seat for seat in seats if seat != entry.seat)]
        shown = set()
        for action in game.actions(state, entry.seat):
            after, events = game.apply(state, entry.seat, action, RandomChance(0))
            shown.add(snapshot([events, [game.view(after, seat) for seat in others]]))
        assert len(shown) == 1


@with_simultaneous_choices
def test_simultaneous_choices_land_in_any_order(adapter):
    game, rng = adapter.game, Random(0)
    for _, state, _ in early_decisions(adapter):
        choices = [(seat, rng.choice(game.actions(state, seat))) for seat in game.deciders(state)]
        orders = list(permutations(choices))
        ends = set()
        for order in rng.sample(orders, min(len(orders), 6)):
            after, chance = state, RandomChance(0)
            for seat, action in order:
                after, _ = game.apply(after, seat, action, chance)
            ends.add(snapshot(after))
        assert len(ends) == 1


def gists_of(adapter, events):
    """The events as `downhill.odds` reports them."""
    return tuple(filter(None, map(adapter.plugin.odds.gist, events)))


def foreseen(adapter, state, entry):
    """The probability of each run of events."""
    game, odds = adapter.game, Counter()
    foresee = partial(adapter.plugin.odds.foresee, game.view(state, entry.seat), entry.action)
    for probability, events in outcomes(foresee):
        odds[gists_of(adapter, events)] += probability
    return odds


@with_odds
def test_the_odds_of_an_action_sum_to_one(adapter):
    for _, state, entry in decisions(adapter, 2000):
        before = snapshot(state)
        assert foreseen(adapter, state, entry).total() == pytest.approx(1)
        assert snapshot(state) == before


@with_odds
def test_the_odds_agree_with_sampling_the_real_thing(adapter):
    game, chance, samples = adapter.game, RandomChance(0), 400
    # A simultaneous choice is foreseen as if it were the only one, so it is sampled alone.
    alone = (
        (state, entry, odds)
        for seats, state, entry in decisions(adapter, 4000)
        if len(seats) == 1 or not isinstance(entry.action, adapter.simultaneous)
        if len(odds := foreseen(adapter, state, entry)) > 1
    )
    sampled = list(islice(alone, 60))
    assert len(sampled) == 60
    for state, entry, odds in sampled:
        counts = Counter()
        for _ in range(samples):
            then, events = game.apply(state, entry.seat, entry.action, chance)
            gists = gists_of(adapter, events)
            # `apply` runs on to the next decision, past what the action itself brings.
            fitting = [run for run in odds if gists[: len(run)] == run]
            if adapter.stops_for_a_secret(then, entry.seat):
                fitting += [run for run in odds if run[: len(gists)] == gists]
            assert fitting, "Something happened that wasn't foreseen."
            counts[max(fitting, key=len)] += 1
        for run, p in odds.items():
            assert abs(counts[run] - p * samples) <= 4.5 * sqrt(samples * p * (1 - p)) + 2
