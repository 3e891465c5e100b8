from itertools import pairwise

import pytest
from msgspec.structs import replace

from benchmarks.optimum import aces_action, every_action, expected_time, short_run
from downhill.games.downhill.mountain.codex import codex, par_times
from downhill.games.downhill.mountain.track import build
from downhill.games.downhill.rules.athletes import talents_of
from downhill.games.downhill.rules.ruleset import Talents, standard_rules
from downhill.games.downhill.solver.axes import Axes
from downhill.games.downhill.solver.model import Model
from downhill.games.downhill.solver.timetable import par_time, timetable
from tests.games.downhill.rules.rig import RULES, trail, tuned


@pytest.mark.parametrize("track", list(codex()))
def test_the_listed_par_is_the_solvers(track):
    assert par_times()[track] == par_time(build(codex()[track]), standard_rules())


def test_the_first_edition_keeps_its_par():
    assert par_time(build(codex()["alpine-sprint"]), standard_rules(1)) == 60


def test_a_straight_can_be_worked_by_hand():
    track = trail(rows=20)
    table = timetable(track, tuned("hand", size=0), Talents())
    hex = track.named("1H2").index
    # 19 hexes are left: 12 now and 7 next round, less the clean line.
    assert table.to_go(hex, 12, 12, 3, (0, 10, 0, True)) == 0
    assert table.to_go(hex, 12, 12, 3, (0, 10, 0, False)) == pytest.approx(10, abs=1)
    # Standing in gear 1 with no Stamina to push: 3, 5, 7 and 8 hexes, less the same.
    assert table.to_go(hex, 0, 0, 1, (0, 1, 0, True)) == 30


def test_tables_are_kept():
    track = trail(rows=8)
    assert timetable(track, RULES, Talents()) is timetable(track, replace(RULES), Talents())
    assert timetable(track, RULES, Talents()) is not timetable(track, RULES, Talents(tolerance=1))


def test_the_largest_gauges_make_a_table_no_larger():
    roomy = replace(tuned("dashboard", stamina=20), heat=replace(RULES.heat, tolerance=20))
    usual = Model(RULES, Talents(tolerance=1))
    assert Axes(Model(roomy, Talents())).shape == Axes(usual).shape


def test_adrenaline_is_worth_seconds():
    track, rules = build(codex()["alpine-sprint"]), standard_rules()
    table = timetable(track, rules, talents_of(rules, "trickster"))
    times = [table.to_go(track.stalls[0], 0, 0, 1, (0, 10, n, True)) for n in range(6)]
    assert all(more < less - 0.5 for less, more in pairwise(times))


@pytest.mark.parametrize("side", ["forest-gates", "glacier-serac"])
def test_the_ace_is_near_the_exact_optimum(side):
    race = short_run(side, "speed-demon", "dry-hardpack", 9, velocity=4, gear=2)
    optimum = expected_time(race, every_action)
    assert optimum - 1e-9 <= expected_time(race, aces_action) <= optimum + 1


# The Serac is a gamble of four checks, worth 10 to 40 s, so the model's simplifications show. Its
# worst, counting part of a re-roll's price as part of a re-roll, is 3 s more there.
@pytest.mark.parametrize(
    ("side", "within"),
    [("forest-gates", 0.5), ("glacier-serac", 1), ("peak-cornice", 0.5), ("ridge-wallow", 0.5)],
)
def test_the_timetable_is_near_the_exact_time_of_a_short_run(side, within):
    race = short_run(side, "speed-demon", "dry-hardpack", 13, velocity=4, gear=2)
    race.rules = tuned("adrenaline", race.rules, per_check=0)
    me = race.riders[0]
    table = timetable(race.track, race.rules, me.talents)
    estimate = table.to_go(me.hex, me.velocity, 0, me.gear, (me.heat, me.stamina, 0, me.clean))
    assert estimate == pytest.approx(expected_time(race, aces_action), abs=within)
