"""A ruling changes what it names and nothing else, or says what else went with it."""

import pytest

from downhill.engine.errors import IllegalActionError
from downhill.games.toboggan.rules.actions import (
    Abandon,
    Amend,
    Correct,
    Enter,
    Favour,
    Speed,
    TakeBack,
)
from downhill.games.toboggan.table.presenter import PRESENTER
from tests.games.toboggan.hill import Hill

OPEN = "/".join([". ."] * 9)


def told(hill):
    return PRESENTER.tell(hill.events[0], hill.chase, ["Kim", "Lou"]).text


def test_a_modifier_adds_to_the_one_before_if_it_says_so():
    hill = Hill(OPEN).rule(Favour(0, 3)).rule(Favour(0, -1, add=True))
    assert told(hill) == "The game master adds −1 to Kim's next check"
    assert hill.turn(1, "1").need == 4
    hill.rule(Favour(0, 3)).rule(Favour(0, -1))
    assert told(hill) == "The game master sets the modifier for Kim's next check to −1"
    assert hill.turn(1, "A").need == 7


def test_the_limit_is_on_the_sum_of_the_modifiers():
    with pytest.raises(IllegalActionError, match="from -40 to 40, not 41"):
        Hill(OPEN).rule(Favour(0, 40)).rule(Favour(0, 1, add=True))


def test_settings_that_only_fit_together_are_changed_together():
    hill = Hill(OPEN).rule(Amend("bad_miss", 12, {"awful_miss": 15}))
    assert (hill.chase.settings.bad_miss, hill.chase.settings.awful_miss) == (12, 15)
    assert told(hill).endswith("“A bad miss fails by” to 12 and “An awful miss fails by” to 15")
    hill.rule(Amend("awful_miss", 3, {"bad_miss": 2}))
    assert (hill.chase.settings.bad_miss, hill.chase.settings.awful_miss) == (2, 3)
    with pytest.raises(IllegalActionError, match="can't be smaller"):
        hill.rule(Amend("bad_miss", 12, {"awful_miss": 11}))


def test_a_correction_leaves_alone_what_it_does_not_name():
    hill = Hill(OPEN).turn(1, "2").turn(2, "AA").rule(Correct(0, skill=5))
    assert (hill.place, hill.me.speed, hill.me.skill) == ("lane 2, row 3", 2, 5)
    assert told(hill) == "The game master corrects Kim: skill +5"
    assert hill.rule(Correct(0, lane=1)).place == "lane 1, row 3"
    assert hill.rule(Correct(0, row=6)).place == "lane 1, row 6"
    assert hill.rule(Correct(0, row=0)).place == "the start line"


def test_a_route_that_is_begun_outlasts_all_but_a_new_place_or_speed():
    hill = Hill(OPEN).do(Speed(1), Enter(2)).rule(Correct(0, structure=2))
    assert hill.chase.route.moves
    assert hill.rule(Correct(0, speed=2)).chase.route is None


def test_a_sled_that_made_it_stays_finished_until_it_is_given_a_place():
    hill = Hill(OPEN, at=(1, 9)).turn(1, "A").rule(Correct(0, structure=2))
    assert (hill.me.status, hill.me.structure, hill.chase.up) == ("finished", 2, None)
    with pytest.raises(IllegalActionError, match="at the finish, so give both a lane and a row"):
        hill.rule(Correct(0, row=8))
    hill.rule(Correct(0, lane=2, row=8))
    assert (hill.me.status, hill.chase.up) == ("running", 0)


def test_a_sled_that_gave_up_stays_out_when_its_numbers_change():
    assert Hill(OPEN).do(Abandon()).rule(Correct(0, structure=6)).me.status == "abandoned"


@pytest.mark.parametrize(("row", "status"), [(3, "running"), (9, "finished")])
def test_structure_mends_a_wreck_where_it_lies(row, status):
    hill = Hill(OPEN, at=(1, row), structure=1).turn(1, "A", 1)
    assert hill.rule(Correct(0, skill=4)).me.status == "wrecked"
    assert hill.rule(Correct(0, structure=1)).me.status == status
    assert hill.rule(Correct(0, structure=0)).me.status == "wrecked"


def test_an_empty_correction_is_refused():
    with pytest.raises(IllegalActionError, match="needs a place or a number"):
        Hill(OPEN).rule(Correct(0))


def test_taking_back_names_the_rulings_that_it_undoes_before_and_after():
    hill = Hill(OPEN, sleds=2).rule(Favour(0, 1)).turn(1, "1")
    hill.rule(Correct(1, skill=5)).turn(1, "1").rule(Favour(0, 2)).rule(Amend("dc", 12))
    assert PRESENTER.scene(hill.chase).ruled_since == [
        ((1, "correction"), (0, "modifier")),
        ((0, "modifier"),),
    ]
    hill.rule(TakeBack(1))
    assert told(hill).endswith("Lou's last turn, which undoes Kim's modifier")
    assert (hill.me.favour, hill.chase.sleds[1].skill) == (0, 5)
    hill.rule(TakeBack(0))
    assert told(hill).endswith("Kim's last turn, which undoes Lou's correction")
    assert (hill.me.favour, hill.chase.sleds[1].skill) == (1, 2)
    assert told(hill.turn(1, "1").rule(TakeBack(0))).endswith("Kim's last turn")
