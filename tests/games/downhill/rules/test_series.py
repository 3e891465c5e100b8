"""Heats, the World Cup and the paddock."""

import pytest
from msgspec.structs import replace

from downhill.engine.chance import RandomChance
from downhill.games.downhill.rules import series
from downhill.games.downhill.rules.actions import Heal, Ready, Upgrade
from downhill.games.downhill.rules.events import Injured, Placed
from downhill.games.downhill.rules.meet import Meet
from downhill.games.downhill.rules.results import Result
from downhill.games.downhill.rules.ruleset import Perk, Talents
from tests.games.downhill.rules.rig import AHEAD, GAME, RULES, Table, moving, rider

UPGRADES = {
    "holeshot": Perk("Holeshot", Talents(start_velocity=2, start_adrenaline=3)),
    "pockets": Perk("Pockets", Talents(cards=1)),
    "plate": Perk("Plate", Talents(wall_integrity=-1)),
}
CUP = replace(RULES, upgrades=UPGRADES)


def table_after(mode, *legs):
    """Each leg gives the seats' times, in the order that they placed."""
    line = {"status": "finished", "won": False, "athlete": "plain", "rounds": 1, "clean": False}
    results = tuple(
        tuple(Result(seat=s, time=t, wipeouts=0, trick_seconds=0, **line) for s, t in leg.items())
        for leg in legs
    )
    return series.standings(Meet(mode=mode, results=results), RULES)


def test_heats_rank_by_runs_finished_then_total_time():
    rows = table_after("heats", {0: 90, 1: 100, 2: 130}, {2: 95, 1: 130, 0: None})
    assert [(row.seat, row.time, row.times) for row in rows] == [
        (2, 225, (130, 95)),
        (1, 230, (100, 130)),
        (0, 90, (90, None)),
    ]


def test_a_tie_in_heats_goes_to_the_better_last_run():
    assert [row.seat for row in table_after("heats", {0: 90, 1: 100}, {1: 90, 0: 100})] == [1, 0]


def test_a_stage_scores_ten_seven_five_three_one():
    rows = table_after("world-cup", {4: 90, 3: 91, 2: 92, 1: 93, 0: 94})
    assert [row.points for row in rows] == [10, 7, 5, 3, 1]


def test_several_dnfs_score_nothing():
    rows = table_after("world-cup", {2: 90, 0: None, 1: None})
    assert [(row.points, row.status) for row in rows] == [(10, "finished"), (0, "dnf"), (0, "dnf")]


def test_a_tie_on_points_goes_to_the_lower_total_time():
    rows = table_after("world-cup", {0: 90, 1: 120}, {1: 90, 0: 100})
    assert [(row.seat, row.points, row.won) for row in rows] == [(0, 17, True), (1, 17, False)]


@pytest.mark.parametrize("mode", ["heats", "world-cup"])
def test_if_nobody_ever_finishes_nobody_wins(mode):
    assert not any(row.won for row in table_after(mode, {0: None, 1: None}, {0: None, 1: None}))


def paddock(mode="world-cup", legs=4, **second):
    """Seat 0 has won the first leg, and seat 2 was last."""
    field = rider("H39", velocity=3), rider("G30", velocity=1, **second), rider("I2", velocity=1)
    table = Table(*field, mode=mode, legs=legs, rules=CUP)
    table.end_round()
    return table


def choose(table, *choices):
    for choice in choices:
        table.race, _ = GAME.apply(table.race, table.deciders[0], choice, RandomChance(0))


def test_the_last_placed_chooses_first_and_an_upgrade_goes_once_a_break():
    table = paddock()
    assert [(event.seat, event.points) for event in table.seen(Placed)] == [(0, 10), (1, 7), (2, 5)]
    assert (table.deciders, table.actions) == ([2], [*map(Upgrade, UPGRADES)])
    choose(table, Upgrade("plate"))
    assert table.deciders == [1]
    assert "rival has taken it" in table.refusal(Upgrade("plate"), seat=1)
    assert "no injury" in table.refusal(Heal(), seat=1)
    assert "Did you mean 'pockets'" in table.refusal(Upgrade("pocket"), seat=1)


def test_upgrades_carry_over_to_a_fresh_race():
    table = paddock(stamina=2, heat=5)
    choose(table, Upgrade("plate"), Upgrade("pockets"), Upgrade("holeshot"))
    race = table.race
    assert (race.meet.leg, race.round, race.phase) == (1, 1, "dial")
    assert [len(hand) for hand in race.hands] == [4, 5, 4]
    assert [(r.velocity, r.adrenaline, r.stamina, r.heat) for r in race.riders[:2]] == [
        (2, 3, 10, 0),
        (0, 0, 10, 0),
    ]


@pytest.mark.parametrize(("velocity", "hard_falls"), [(6, 0), (7, 1)])
def test_only_a_wipeout_at_high_or_above_is_a_hard_fall(velocity, hard_falls):
    table = moving(rider(velocity=velocity), tokens={"H3": "log"})
    table.do(AHEAD, 1)
    assert (table.me.wipeouts, table.me.hard_falls) == (1, hard_falls)


@pytest.mark.parametrize(("falls", "stamina"), [(1, 9), (4, 6), (5, 6)])
def test_each_hard_fall_costs_a_starting_stamina_down_to_six(falls, stamina):
    table = paddock(hard_falls=falls)
    assert table.seen(Injured) == [Injured(1, stamina)]
    choose(table, *map(Upgrade, UPGRADES))
    assert table.riders[1].stamina == stamina


def test_healing_takes_the_place_of_an_upgrade():
    table = paddock(hard_falls=3)
    choose(table, Upgrade("plate"), Heal(), Upgrade("pockets"))
    assert (table.riders[1].stamina, table.race.meet.upgrades.get(1)) == (10, None)


def test_armour_keeps_the_clean_line_through_a_wall_hit():
    table = moving(
        rider("I2", velocity=7, gear=3, talents=UPGRADES["plate"].talents), corners=[(3,)]
    )
    table.do(AHEAD, 1)
    assert (table.me.wall_hits, table.me.integrity, table.me.clean) == (1, 10, True)


def test_between_heats_everyone_gets_ready_at_once_and_nobody_is_injured():
    table = paddock("heats", legs=2, hard_falls=2)
    assert (sorted(table.deciders), table.actions, table.seen(Injured)) == (
        [0, 1, 2],
        [Ready()],
        [],
    )
    choose(table, Ready(), Ready(), Ready())
    assert (table.race.meet.leg, table.riders[1].stamina) == (1, 10)


def test_there_is_no_paddock_after_the_last_leg():
    table = paddock(legs=1)
    assert [row.points for row in GAME.standings(table.race)] == [10, 7, 5]
