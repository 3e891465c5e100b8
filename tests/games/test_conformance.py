"""What every game promises, tested through the game protocol alone.

A new game writes an `Adapter`, and adds it to `ADAPTERS`.
"""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from functools import cache, partial
from itertools import permutations, product
from math import sqrt
from random import Random
from typing import Protocol

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from downhill.engine.chance import RandomChance, ScriptedChance
from downhill.engine.errors import IllegalActionError
from downhill.engine.game import AnyGame
from downhill.engine.match import Match
from downhill.engine.odds import outcomes
from downhill.engine.record import Player, dumps
from downhill.engine.replay import loads
from downhill.games import PLUGINS
from tests.games.downhill.adapter import DownhillAdapter
from tests.games.road.adapter import RoadAdapter
from tests.games.toboggan.adapter import TobogganAdapter


class Adapter(Protocol):
    game: AnyGame
    seat_counts: Sequence[int]
    policies: Sequence[Callable]
    """Ways to play: each picks an action, given a view, the legal actions and a generator."""
    most_decisions: int
    landmarks: Collection[str]
    """What the policies must run into between them, or the suite would prove little."""

    def setup(self, seats, rng):
        """Any set-up for that many seats."""

    def check(self, state):
        """Assert what holds in every state: nothing is lost, and numbers stay in range."""

    def with_other_secrets(self, state, knowers, rng):
        """The same state, but for everything that those seats may not know."""

    def is_simultaneous(self, action):
        """Whether it is chosen in secret, and revealed with the other seats' choices."""

    def landmark(self, event):
        """A word for what the event shows."""


ADAPTERS: list[Adapter] = [DownhillAdapter(), TobogganAdapter(), RoadAdapter()]

pytestmark = pytest.mark.parametrize("adapter", ADAPTERS, ids=lambda adapter: adapter.game.id)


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


def snapshot(value):
    """Deep and quick. What isn't plain data, such as a track, goes by identity."""
    return msgspec.msgpack.encode(value, enc_hook=id)


@settings(max_examples=40)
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


def test_the_games_played_here_reach_the_rare_rules(adapter):
    history = [step for match in games(adapter) for step in match.history]
    seen = {adapter.landmark(event) for _, events in history for event in events}
    assert set(adapter.landmarks) <= seen


def test_a_seed_gives_one_game(adapter):
    again = partial(play, adapter, max(adapter.seat_counts), adapter.policies[0])
    assert dumps(again(1).record()) == dumps(again(1).record()) != dumps(again(2).record())


def test_only_deciders_have_actions_and_nobody_has_won_yet(adapter):
    game = adapter.game
    for seats, state, _ in decisions(adapter, 1000):
        assert [seat for seat in seats if game.actions(state, seat)] == sorted(game.deciders(state))
        assert not game.standings(state)


def test_every_legal_action_can_be_sent_as_json_and_played(adapter):
    game, chance = adapter.game, RandomChance(0)
    for _, state, entry in decisions(adapter, 500):
        actions, before = game.actions(state, entry.seat), snapshot(state)
        assert len(set(actions)) == len(actions)
        for action in actions:
            assert msgspec.json.decode(msgspec.json.encode(action), type=game.action_type) == action
            adapter.check(game.apply(state, entry.seat, action, chance)[0])
        assert snapshot(state) == before


def test_any_other_action_is_refused_and_changes_nothing(adapter):
    game, rng = adapter.game, Random(0)
    known = list(dict.fromkeys(entry.action for _, _, entry in decisions(adapter, 3000)))
    for seats, state, entry in decisions(adapter, 500):
        before = snapshot(state)
        for seat in (entry.seat, rng.choice(seats), -1, len(seats)):
            for action in {entry.action, *rng.sample(known, 5)} - set(game.actions(state, seat)):
                with pytest.raises(IllegalActionError, match=r"\w"):
                    game.apply(state, seat, action, ScriptedChance([]))
        assert snapshot(state) == before


def test_a_view_and_its_actions_hold_no_secret(adapter):
    game, rng = adapter.game, Random(0)
    for seats, state, _ in decisions(adapter, 600):
        for seat in (None, *seats):
            other = adapter.with_other_secrets(state, {seat}, rng)
            assert snapshot(game.view(other, seat)) == snapshot(game.view(state, seat))
            if seat is not None:
                assert game.actions(other, seat) == game.actions(state, seat)


def test_events_and_whose_turn_comes_next_hold_no_secret(adapter):
    game, rng = adapter.game, Random(0)
    in_turn = [it for it in decisions(adapter, 3000) if not adapter.is_simultaneous(it[2].action)]
    assert len(in_turn) >= 100
    for seed, (_, state, entry) in enumerate(in_turn):
        other = adapter.with_other_secrets(state, {entry.seat}, rng)
        after, events = game.apply(state, entry.seat, entry.action, RandomChance(seed))
        other, other_events = game.apply(other, entry.seat, entry.action, RandomChance(seed))
        assert other_events == events
        assert snapshot(game.view(other, None)) == snapshot(game.view(after, None))
        assert game.deciders(other) == game.deciders(after)


def test_an_early_simultaneous_choice_shows_others_nothing_of_itself(adapter):
    game, sample = adapter.game, decisions(adapter, 600)
    early = [each for each in sample if len(game.deciders(each[1])) > 1]
    # Only a game that has no simultaneous choice may leave nothing to test.
    assert bool(early) == any(adapter.is_simultaneous(entry.action) for _, _, entry in sample)
    for seats, state, entry in early:
        others = [None, *(seat for seat in seats if seat != entry.seat)]
        shown = set()
        for action in game.actions(state, entry.seat):
            after, events = game.apply(state, entry.seat, action, RandomChance(0))
            shown.add(snapshot([events, [game.view(after, seat) for seat in others]]))
        assert len(shown) == 1


def test_simultaneous_choices_land_in_any_order(adapter):
    game, rng = adapter.game, Random(0)
    for _, state, _ in decisions(adapter, 600):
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
    return tuple(filter(None, map(PLUGINS[adapter.game.id].odds.gist, events)))


def foreseen(adapter, state, entry):
    """The probability of each run of events."""
    game, odds = adapter.game, Counter()
    foresee = partial(PLUGINS[game.id].odds.foresee, game.view(state, entry.seat), entry.action)
    for probability, events in outcomes(foresee):
        odds[gists_of(adapter, events)] += probability
    return odds


def test_the_odds_of_an_action_sum_to_one(adapter):
    for _, state, entry in decisions(adapter, 2000):
        before = snapshot(state)
        assert foreseen(adapter, state, entry).total() == pytest.approx(1)
        assert snapshot(state) == before


def test_the_odds_agree_with_sampling_the_real_thing(adapter):
    game, chance, samples = adapter.game, RandomChance(0), 400
    # A simultaneous choice is foreseen as if it were the only one, so it is sampled alone.
    alone = [
        (state, entry, odds)
        for seats, state, entry in decisions(adapter, 4000)
        if len(seats) == 1 or not adapter.is_simultaneous(entry.action)
        if len(odds := foreseen(adapter, state, entry)) > 1
    ]
    assert len(alone) >= 60
    for state, entry, odds in alone[:60]:
        counts = Counter()
        for _ in range(samples):
            _, events = game.apply(state, entry.seat, entry.action, chance)
            gists = gists_of(adapter, events)
            # `apply` runs on to the next decision, past what the action itself brings.
            fitting = [run for run in odds if gists[: len(run)] == run]
            assert fitting, "Something happened that wasn't foreseen."
            counts[max(fitting, key=len)] += 1
        for run, p in odds.items():
            assert abs(counts[run] - p * samples) <= 4.5 * sqrt(samples * p * (1 - p)) + 2
