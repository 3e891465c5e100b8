from collections import Counter

import pytest

from downhill.engine.odds import outcomes
from downhill.games.downhill.rules.events import (
    TurnedUp,
)
from tests.games.downhill.rules.rig import (
    AHEAD,
    GAME,
    Table,
    moving,
    rider,
)


def test_a_round_begins_by_turning_up_what_lies_within_ten_hexes_ahead():
    spots = {"H1": "mud", "G5": "mud ice", "H12": "log", "H13": "log"}
    table = Table(rider(hand="line line line line"), spots=spots)
    table.end_round("ice", "log")
    assert table.race.tokens == {table.index("G5"): "ice", table.index("H12"): "log"}
    assert table.race.bag == {"mud": 6, "scree": 6, "roots": 6, "ice": 5, "log": 5}


def test_any_rider_still_riding_turns_tokens_up_for_all():
    table = Table(
        rider(), rider("H15"), rider("H30", status="dnf"), spots={"H20": "mud", "H35": "mud"}
    )
    table.end_round()
    assert GAME.view(table.race, 0).tokens == {table.index("H20"): "mud"}


def test_a_token_is_turned_up_once():
    table = Table(rider(), rider(), spots={"H5": "mud"})
    table.end_round()
    table.end_round()
    assert table.race.bag["mud"] == 5


def test_a_token_entered_face_down_is_turned_up_and_checked():
    table = moving(rider(velocity=6), spots={"H3": "log mud"})
    assert table.do(AHEAD, "mud", 6) == {"velocity": 3}
    assert table.seen(TurnedUp) == [TurnedUp(table.index("H3"), "mud")]


def test_a_spot_draws_its_own_kinds_by_what_is_left_in_the_bag():
    table = moving(rider(velocity=3), spots={"H3": "log mud ice"})
    table.race.bag |= {"log": 1, "mud": 3, "ice": 0}
    odds = Counter()
    for p, (race, _) in outcomes(lambda chance: GAME.apply(table.race, 0, AHEAD, chance)):
        odds[race.tokens[table.index("H3")]] += p
    assert odds == pytest.approx({"log": 0.25, "mud": 0.75})


def test_a_spot_whose_kinds_have_run_out_stays_empty():
    table = moving(rider(velocity=3), spots={"H3": "log"})
    table.race.bag["log"] = 0
    assert table.do(AHEAD) == {}
    assert table.race.tokens == {table.index("H3"): None}


def test_a_ramp_spot_holds_a_ramp_and_takes_nothing_from_the_bag():
    table = moving(rider(velocity=5), spots={"H3": "ramp"})
    assert table.do(AHEAD) == {"velocity": 7}
    assert sum(table.race.bag.values()) == 30
