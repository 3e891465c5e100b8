from collections import Counter
from random import Random

import pytest

from downhill.engine.bots import play_out
from downhill.engine.chance import RandomChance
from downhill.engine.errors import SetupError
from downhill.engine.match import Match
from downhill.engine.record import Player
from downhill.games import PLUGINS
from downhill.games.downhill.rules.events import MoveBegan, RoundBegan
from downhill.games.downhill.rules.velocity import band

PLUGIN = PLUGINS["downhill"]
ANALYST = PLUGIN.analyst
RULES = PLUGIN.standard_rules()


def start(order, seed=0):
    setup = ANALYST.setup(PLUGIN.tracks.find(None, Random(0)), RULES, [*RULES.athletes][:3], order)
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
        band(RULES, event.distance - race.riders[event.seat].drafting * RULES.draft.slingshot)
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
