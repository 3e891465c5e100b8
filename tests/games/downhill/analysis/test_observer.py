from collections import Counter
from itertools import pairwise
from random import Random

import pytest
from msgspec.structs import replace

from downhill.engine.bots import play_out
from downhill.engine.chance import RandomChance
from downhill.engine.errors import SetupError
from downhill.engine.match import Match
from downhill.engine.record import Player
from downhill.games import PLUGINS
from downhill.games.downhill.bots.rookie import Rookie
from downhill.games.downhill.rules.events import Changed, MoveBegan, Moved, RoundBegan, Slung
from downhill.games.downhill.rules.ruleset import EDITIONS, standard_rules
from downhill.games.downhill.rules.velocity import band
from tests.games.downhill.adapter import flat_out

PLUGIN = PLUGINS["downhill"]
ANALYST = PLUGIN.analyst
RULES = PLUGIN.standard_rules()


def start(order, seed=0, rules=RULES):
    setup = ANALYST.setup(PLUGIN.tracks.find(None, Random(0)), rules, [*rules.athletes][:3], order)
    return Match(PLUGIN.game, setup, [Player("Kim")] * 3, RandomChance(seed))


def test_a_starting_order_can_be_fixed():
    assert [rider.start for rider in start([2, 0, 1]).state.riders] == [1, 2, 0]
    with pytest.raises(SetupError, match="each seat from 0 to 2 once"):
        start([0, 0, 1])


@pytest.mark.parametrize("seed", range(4))
def test_the_counts_agree_with_the_states(seed):
    match = start([0, 1, 2], seed)
    play_out(match, [PLUGIN.bots[bot].make() for bot in ("rookie", "rookie", "random")], seed)
    seen, riders = ANALYST.observe(match), match.state.riders
    assert set(seen.ratios) == {measure.key for measure in ANALYST.measures(RULES)}

    for subject, field in (("wall hits", "wall_hits"), ("wipeouts", "wipeouts")):
        mapped = sum(n for (of, _), n in seen.counts.items() if of == subject)
        assert mapped == seen.ratios[field][0] == sum(getattr(rider, field) for rider in riders)

    bands = Counter(
        band(RULES, event.distance - race.riders[event.seat].slingshot)
        for race, events in match.history
        for event in events
        if isinstance(event, MoveBegan)
    )
    for speed, moves in bands.items():
        assert seen.ratios[f"bands.{speed.name.lower()}"] == (moves, bands.total())

    track = match.state.track
    ends = [race for race, events in match.history if RoundBegan in map(type, events)]
    leaders = [
        min((track.hexes_left[r.hex], r.seat) for r in race.riders if r.status != "dnf")
        for race in ends
    ]
    leader = next(seat for left, seat in leaders if left < track.length / 2)
    assert seen.ratios["half_leader_wins"] == (
        any(s.won and s.seat == leader for s in match.standings),
        1,
    )


def recount(match):
    """The measures of rivalry, from the states on either side of each action."""
    found, met = Counter(), {}
    for (before, _), (after, events) in pairwise(match.history):
        if before.question and before.question.about == "contact":
            found["contacts"] += 1
            found["contacts_paid"] += type(events[0]) is Changed
        for event in events:
            if isinstance(event, Slung):
                found[f"slingshots.{event.cause}"] += 1
            elif isinstance(event, Moved) and after.tokens.get(event.hex):
                met.setdefault(event.hex, event.hex not in before.tokens)
    found["met_face_down"] = sum(met.values())
    found["first_over_wins"] = match.state.riders[match.standings[0].seat].crossed == 1
    return found


@pytest.mark.parametrize("edition", EDITIONS)
def test_the_measures_of_rivalry(edition):
    rules, total = standard_rules(edition), Counter()
    rules = replace(rules, race=replace(rules.race, sight=3))
    for seed in range(12):
        match, rng = start([0, 1, 2], seed, rules), Random(seed)
        while match.deciders:
            seat = match.deciders[0]
            choose = Rookie().choose if seat == 0 and seed % 3 == 0 else flat_out
            match.play(seat, choose(match.view(seat), match.actions(seat), rng))
        ratios, found = ANALYST.observe(match).ratios, recount(match)
        assert set(ratios) == {measure.key for measure in ANALYST.measures(rules)}
        assert {key: ratios[key][0] for key in found} == found
        assert (ratios["contacts"][1], ratios["contacts_paid"][1]) == (3, found["contacts"])
        total += found
    assert {"contacts_paid", "slingshots.draft", "met_face_down", "first_over_wins"} <= set(total)
    assert ({"slingshots.chase", "slingshots.cards"} <= set(total)) == (edition > 1)
