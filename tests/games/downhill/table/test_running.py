"""Who is winning. On the rig's trail, H31 is 10 hexes from the line."""

from random import Random

import pytest
from msgspec.structs import replace

from downhill.engine.bots import play_out
from downhill.engine.chance import RandomChance
from downhill.engine.match import Match
from downhill.engine.record import Player
from downhill.games.downhill.rules import events as ev
from downhill.games.downhill.rules.ledger import standings
from downhill.games.downhill.table.last_round import last_round
from downhill.games.downhill.table.running import running
from tests.games.downhill.positions import GAME, PLUGIN
from tests.games.downhill.rules.rig import AHEAD, RULES, SECOND, Table, moving, rider, tuned


def labels(race):
    return [(row.seat, row.label) for row in running(race)]


def ridden(riders, seed=1, **options):
    setup = PLUGIN.setup_from_lobby(riders, options, Random(seed), [None] * riders)
    match = Match(GAME, setup, [Player("Bot")] * riders, RandomChance(seed))
    play_out(match, [PLUGIN.bots["rookie"].make() for _ in range(riders)], seed)
    return match


def test_a_rider_one_hex_off_the_lead_can_be_far_down_on_time():
    fallen = rider("H10", wipeouts=1, clean=False)
    race = Table(fallen, rider("H11", trick_seconds=13), rider("H5"), rules=SECOND).race
    first, second, third = running(race)
    assert labels(race) == [(1, "Leads"), (2, "+23 s"), (0, "+40 s")]
    assert (third.trail_place, third.hexes_behind, third.penalties) == (2, 1, 15)
    assert (first.tricks, second.clean_line, third.clean_line) == (13, 10, 0)
    assert PLUGIN.presenter.public_view(GAME.view(race, 0)).running == running(race)


def test_a_round_on_the_ground_is_counted_before_it_is_lost():
    assert labels(Table(rider("H10"), rider("H10", down=1)).race)[1] == (1, "+10 s")


def test_the_lead_does_not_change_hands_just_because_riders_move_in_turn():
    table = moving(rider("H5", velocity=3), rider("G7", velocity=3), rules=SECOND)
    before = labels(table.race)
    for _ in range(4):
        table.do(AHEAD)
        assert labels(table.race) == before
    assert before[0] == (1, "Leads")


@pytest.mark.parametrize("rules", [RULES, SECOND], ids=["first", "second"])
def test_the_last_round_is_charged_as_the_ledger_will_charge_it(rules):
    chaser = rider("2G34", velocity=3, trick_seconds=5)
    table = moving(rider("2H38", velocity=3), chaser, rules=rules, sectors=2)
    before = running(table.race)
    table.end_round()
    first, second, _ = standings(table.race)
    assert before[1].gap == second.time - first.time > 0
    assert (before[1].clean, before[1].clean_line) == (True, 0)


def test_nobody_is_charged_for_being_short_when_all_ride_out():
    rules = tuned("race", SECOND, ride_out=True)
    table = moving(rider("H38", velocity=3), rider("H32", velocity=3), rules=rules)
    assert labels(table.race)[1] == (1, "+10 s")
    assert last_round(table.race) is None


@pytest.mark.parametrize(
    ("me", "spots", "need"),
    [
        ({"trick_seconds": 7}, {}, "To win: reach the line"),
        ({"trick_seconds": 23}, {}, "To win: get within 2 hexes of the line"),
        ({}, {"G37": "ramp"}, "To win: reach the line and land 7 s of tricks"),
        ({"trick_seconds": 5}, {"G37": "ramp"}, "To win: reach the line and land a trick"),
        ({}, {}, "For 2nd: stay upright"),
    ],
)
def test_the_last_round_says_what_wins(me, spots, need):
    leader = rider("2H38", velocity=3, trick_seconds=6)
    table = moving(leader, rider("2G35", velocity=6, **me), rules=SECOND, sectors=2, spots=spots)
    last = last_round(table.race)
    assert (last.flag, last.seat, last.needs[1]) == (False, 0, need)
    for _ in range(3):
        table.do(AHEAD)
    last = last_round(table.race)
    assert (last.flag, last.needs[1], 0 in last.needs) == (True, need, False)


def test_the_dial_warns_that_a_rival_can_finish():
    assert last_round(Table(rider("H5"), rider("H20", velocity=6, gear=2)).race) is None
    assert last_round(Table(rider("H5"), rider("H34", velocity=6, gear=2)).race).seat == 1


def after_a_leg(mode):
    """Seat 1 won the first leg by 20 s, and seat 0 leads the second by 5 s."""
    first = Table(rider("H10"), rider("H10", trick_seconds=20)).race
    race = Table(rider("H10"), rider("H7"), mode=mode, legs=2).race
    race.meet = replace(race.meet, leg=1, results=(tuple(standings(first)),))
    return race


def test_heats_count_the_earlier_runs():
    assert labels(after_a_leg("heats")) == [(1, "Leads"), (0, "+15 s")]


def test_the_cup_shows_the_points_as_they_would_stand():
    rows = running(after_a_leg("world-cup"))
    both = sum(RULES.cup.points[:2])
    assert [(it.seat, it.gap, it.points, it.cup_place) for it in rows] == [
        (0, 0, both, 2),
        (1, 5, both, 1),
    ]


def test_elimination_goes_by_ground():
    riders = rider("H4", trick_seconds=30), rider("H7", wipeouts=2), rider("H9", status="dnf")
    assert labels(Table(*riders, mode="elimination").race)[:2] == [(1, "Leads"), (0, "3 back")]


@pytest.mark.parametrize("edition", [1, 2])
@pytest.mark.parametrize("mode", ["race", "heats", "world-cup", "elimination"])
def test_the_live_order_ends_as_the_results(mode, edition):
    match = ridden(3, mode=mode, edition=edition)
    orders = [PLUGIN.presenter.scene(GAME.view(state, None)).running for state, _ in match.history]
    assert all(sorted(row.seat for row in order) == [0, 1, 2] for order in orders)
    assert all(row.gap is None or row.gap >= 0 for order in orders for row in order)
    assert [row.seat for row in orders[-1]] == [row.seat for row in match.standings]


def test_a_time_attack_follows_the_splits_and_ends_on_the_difference():
    match = ridden(1, mode="time-attack")
    ghost, clean_line = match.setup.trial.ghost, match.setup.rules.ledger.clean_line
    assert running(match.state)[0].gap == match.standings[0].time - ghost.time
    splits = [
        (state, it) for state, told in match.history for it in told if isinstance(it, ev.Split)
    ]
    assert splits
    for state, split in splits:
        assert abs(running(state)[0].gap - split.gap) <= clean_line + 3


def test_the_log_leads_with_what_happened():
    view = GAME.view(Table(rider()).race, None)
    roll, wall, fall = (
        PLUGIN.presenter.tell(event, view, ["Mara"])
        for event in (
            ev.Rolled(0, "hairpin", "blue", (3, 1), 4),
            ev.Mishap(0, "wall-hit", "hairpin"),
            ev.Mishap(0, "wipeout", "roots"),
        )
    )
    assert (roll.tone, wall.text) == ("detail", "hits the wall in the hairpin")
    assert (fall.text, fall.sums) == ("wipes out on the roots", "+15 s and a lost round")


@pytest.mark.parametrize(
    ("ramp", "need"),
    [
        ({"free_air": True}, "To win: reach the line and land a trick"),
        ({}, "For 2nd: stay upright"),
        ({"free_air": True, "under_the_flag": 5}, "For 2nd: stay upright"),
    ],
)
def test_a_trick_that_can_land_counts_with_its_free_air(ramp, need):
    me, rules = rider("2G32", velocity=7, trick_seconds=5), tuned("ramp", SECOND, **ramp)
    leader = rider("2H40", velocity=3, trick_seconds=6)
    table = moving(leader, me, rules=rules, sectors=2, spots={"G34": "ramp"})
    table.do(AHEAD)
    assert last_round(table.race).needs[1] == need
