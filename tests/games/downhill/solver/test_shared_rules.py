"""A rule that is changed in its one function changes for everything that uses it."""

from downhill.games.downhill.kit.reference import reference
from downhill.games.downhill.mountain.codex import codex, par_times
from downhill.games.downhill.mountain.track import build
from downhill.games.downhill.rules import steering
from downhill.games.downhill.rules.ruleset import standard_rules
from downhill.games.downhill.solver import timetable
from downhill.games.downhill.table.forecast import forecast
from tests.games.downhill.rules.rig import AHEAD, moving, rider


def test_a_dearer_hairpin_reaches_the_engine_par_the_forecast_and_the_reference(
    monkeypatch, tmp_path
):
    def two_for_everyone(rules, *, apex=False, on_ice=False):
        return 2

    # Its callers hold the function itself, so it is the body that must change.
    monkeypatch.setattr(steering.hairpin_loss, "__code__", two_for_everyone.__code__)
    monkeypatch.setattr(timetable, "_kept", ())
    monkeypatch.setenv("DOWNHILL_CACHE", str(tmp_path))
    rules = standard_rules()

    table = moving(rider("H2", velocity=6), corners=[(3, 4)], bend=120)
    assert len(forecast(table.race, 0).path) == 4
    assert table.do(AHEAD) == {"velocity": 4}
    par = timetable.par_time(build(codex()["forest-slalom"]), rules)
    assert par >= par_times()["forest-slalom"] + 10
    assert "lose 2 Velocity" in repr(reference(rules))
